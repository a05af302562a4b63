"""Jobs that run once, however many ask for their result meanwhile."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


@dataclass
class _Job(Generic[Result]):
    task: asyncio.Task[Result]
    waiting: int = 0
    timer: asyncio.TimerHandle | None = None


class SharedJobs(Generic[Result]):
    """Running jobs by key. One that nobody awaits is cancelled, after `grace` for a reload."""

    def __init__(self, grace: float) -> None:
        self._grace = grace
        self._jobs: dict[str, _Job[Result]] = {}

    async def run(self, key: str, start: Callable[[], Coroutine[Any, Any, Result]]) -> Result:
        """The result of the job that is running under this key, or else of a new one."""
        job = self._jobs.get(key)
        if job is None or job.task.done() or job.task.cancelling():
            job = self._jobs[key] = _Job(asyncio.create_task(start()))
            job.task.add_done_callback(lambda _: self._forget(key, job))
        if job.timer:
            job.timer.cancel()
        job.waiting += 1
        try:
            return await asyncio.shield(job.task)
        finally:
            job.waiting -= 1
            if not job.waiting and not job.task.done():
                job.timer = asyncio.get_running_loop().call_later(self._grace, job.task.cancel)

    def _forget(self, key: str, job: _Job[Result]) -> None:
        if not job.task.cancelled():
            job.task.exception()  # or asyncio would log the failure of a job that nobody wanted
        if self._jobs.get(key) is job:
            del self._jobs[key]
