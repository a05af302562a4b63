"""A line of questions for one worker process, which is the calculator's alone."""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from functools import cache

from kamchatka.table.workers import WorkerError, Workers
from kamchatka.web.calculator.answers import Json, answer
from kamchatka.web.calculator.questions import Question

MAX_SECONDS = 15
MAX_IN_LINE = 16
# Starting a process again costs more than finishing a short job does.
_GRACE_SECONDS = 1


class Queue:
    """A `background` queue's process gives way to the games for the processor."""

    def __init__(self, background: bool, seconds: float = MAX_SECONDS) -> None:
        self._job = _answer_in_background if background else answer
        self._seconds = seconds
        self._worker = Workers(1)
        self._turn = asyncio.Lock()
        self._in_line = 0

    async def ask(self, question: Question, has_left: Callable[[], Awaitable[bool]]) -> Json | None:
        """The answer; None if the asker has left, as the page does at each keystroke."""
        if self._in_line >= MAX_IN_LINE:
            raise WorkerError("The calculator is busy; try again in a moment")
        self._in_line += 1
        try:
            async with self._turn:
                return None if await has_left() else await self._work(question, has_left)
        finally:
            self._in_line -= 1

    def close(self) -> None:
        self._worker.close()

    async def _work(
        self, question: Question, has_left: Callable[[], Awaitable[bool]]
    ) -> Json | None:
        # Until the process has started, it cannot be ended.
        await self._worker.run(os.getpid, seconds=MAX_SECONDS)
        job = asyncio.create_task(self._worker.run(self._job, question, seconds=self._seconds))
        while not job.done():
            await asyncio.wait([job], timeout=_GRACE_SECONDS)
            if not job.done() and await has_left():
                job.cancel()
                await asyncio.gather(job, return_exceptions=True)
                self.close()
                return None
        return job.result()


def _answer_in_background(question: Question) -> Json:
    _give_way()
    return answer(question)


@cache
def _give_way() -> None:
    if sys.platform != "win32":
        os.nice(5)
