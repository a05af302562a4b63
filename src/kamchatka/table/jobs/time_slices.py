"""Shares the event loop between costly work that cannot leave it, and ordinary games."""

import asyncio
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

Result = TypeVar("Result")

# After this much costly work, ordinary games have the loop to themselves for as long again.
WORK_SECONDS = 0.003


class TimeSlices:
    """Runs short jobs one at a time and in order, so that no crowd of them adds up to a stall."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._worked = 0.0
        self._rested_at = 0.0

    async def run(self, job: Callable[..., Result], *args: Any) -> Result:
        """Run `job(*args)` in its turn. The caller goes on before anything else does."""
        async with self._turn:
            if (rest := self._rested_at - time.perf_counter()) > 0:
                await asyncio.sleep(rest)
            began = time.perf_counter()
            try:
                return job(*args)
            finally:
                now = time.perf_counter()
                self._worked += now - began
                if self._worked >= WORK_SECONDS:
                    self._worked, self._rested_at = 0, now + self._worked

    async def finish(self, steps: Iterator[object]) -> None:
        """Take all the steps of a long job, a few at each turn."""
        while not await self.run(_advance, steps):
            await asyncio.sleep(0)


def _advance(steps: Iterator[object]) -> bool:
    """Take steps for one slice of time. True if none is left."""
    until = time.perf_counter() + WORK_SECONDS
    return all(time.perf_counter() < until for _ in steps)
