"""A line of jobs for worker processes that are the coach's alone."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, TypeVar

from kamchatka.table.workers import WorkerError, Workers

MAX_IN_LINE = 16

Result = TypeVar("Result")


class Line:
    """Its processes give way to the games for the processor, the more so the `nicer` they are."""

    def __init__(self, size: int, nicer: int, seconds: float) -> None:
        self._workers = Workers(size)
        self._turns = asyncio.Semaphore(size)
        self._nicer, self._seconds = nicer, seconds
        self._in_line = 0

    async def run(
        self, has_left: Callable[[], Awaitable[bool]], job: Callable[..., Result], *args: Any
    ) -> Result:
        """`job(*args)`, unless the asker has left by the time that its turn comes."""
        if self._in_line >= MAX_IN_LINE:
            raise WorkerError("The coach is busy; try again in a moment")
        self._in_line += 1
        try:
            async with self._turns:
                if await has_left():
                    raise WorkerError("The question was withdrawn")
                return await self._workers.run(
                    _in_background, self._nicer, job, *args, seconds=self._seconds
                )
        finally:
            self._in_line -= 1

    def close(self) -> None:
        self._workers.close()


def _in_background(nicer: int, job: Callable[..., Result], *args: Any) -> Result:
    _give_way(nicer)
    return job(*args)


@cache
def _give_way(nicer: int) -> None:
    if sys.platform != "win32":
        os.nice(nicer)
