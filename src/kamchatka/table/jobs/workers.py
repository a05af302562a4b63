"""Worker processes. Compiled code holds the GIL, so only these keep the server responsive."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from kamchatka.messages import Message
from kamchatka.processes import end_with_parent
from kamchatka.table.errors import TooSlow, WorkerError

Result = TypeVar("Result")


class Workers:
    """A pool of `size` processes, which start when first needed, with a bounded queue.

    A job may take `seconds`. If its caller is cancelled, a waiting job is dropped and a running
    one gets `grace` seconds, since a new process costs more than a short job. With a higher
    `niceness` the pool yields the processor to the games. `name` selects a full queue's message.

    Give work that must not wait for other work a pool of its own.
    """

    def __init__(
        self,
        size: int,
        *,
        seconds: float,
        most_jobs: int = 16,
        niceness: int = 0,
        grace: float = 1,
        name: str = "server",
    ) -> None:
        self._all = [_Worker(niceness, seconds, grace) for _ in range(size)]
        self._idle = self._all.copy()
        self._turns = asyncio.Semaphore(size)
        self._most_jobs, self._name = most_jobs, name
        self._jobs = 0

    async def run(self, job: Callable[..., Result], *args: Any) -> Result:
        """Run `job(*args)` in a worker. What it raises is raised here.

        If the worker dies, the job is tried once more, so it must be safe to repeat.
        """
        if self._jobs >= self._most_jobs:
            raise WorkerError(Message("table-workers-busy", who=self._name))
        self._jobs += 1
        unwanted = asyncio.get_running_loop().create_future()
        try:
            await self._turns.acquire()
            worker = self._idle.pop()
            task = asyncio.create_task(worker.run(partial(job, *args), unwanted))
            task.add_done_callback(partial(self._release, worker))
            # Not `wait_for`, which in Python 3.11 can swallow the caller's cancellation.
            return await asyncio.shield(task)
        finally:
            self._jobs -= 1
            unwanted.cancel()

    def notify(self, job: Callable[..., object], *args: Any) -> None:
        """Have each process that is running do a very short job, without waiting for it."""
        for worker in self._all:
            worker.notify(partial(job, *args))

    def close(self) -> None:
        for worker in self._all:
            worker.close()

    def _release(self, worker: "_Worker", task: asyncio.Task[Any]) -> None:
        if not task.cancelled():
            task.exception()  # or asyncio would log the failure of a job that nobody wanted
        self._idle.append(worker)
        self._turns.release()


class _Worker:
    """One process, so that ending it harms no job but the one at fault."""

    def __init__(self, niceness: int, seconds: float, grace: float) -> None:
        self._niceness, self._seconds, self._grace = niceness, seconds, grace
        self._executor: ProcessPoolExecutor | None = None
        self._pid: int | None = None
        self._is_closed = False

    async def run(self, job: Callable[[], Result], unwanted: asyncio.Future[None]) -> Result:
        for _ in range(2):
            if self._is_closed:
                break
            try:
                return await self._try(job, unwanted)
            except BrokenProcessPool:
                self._pid = None
                self._stop()
        raise WorkerError(Message("table-worker-died"))

    def notify(self, job: Callable[[], object]) -> None:
        if self._executor:
            with suppress(BrokenProcessPool):
                self._executor.submit(job)

    def close(self) -> None:
        self._is_closed = True
        self._stop(wait=True)

    async def _try(self, job: Callable[[], Result], unwanted: asyncio.Future[None]) -> Result:
        executor = await self._started()
        if unwanted.done() or self._is_closed:
            raise WorkerError(Message("table-job-withdrawn"))
        result = asyncio.wrap_future(executor.submit(job))
        either: list[asyncio.Future[Any]] = [result, unwanted]
        await asyncio.wait(either, timeout=self._seconds, return_when=asyncio.FIRST_COMPLETED)
        if unwanted.done():
            await asyncio.wait([result], timeout=self._grace)
        if result.cancel():
            self._stop()
            raise TooSlow(Message("table-job-too-slow", seconds=f"{self._seconds:g}"))
        return result.result()

    async def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(1, context, _prepare, (self._niceness,))
        executor = self._executor
        if self._pid is None:
            self._pid = await asyncio.wrap_future(executor.submit(os.getpid))
        return executor

    def _stop(self, *, wait: bool = False) -> None:
        if self._pid is not None:
            with suppress(OSError):
                os.kill(self._pid, signal.SIGTERM)
        if self._executor is not None:
            self._executor.shutdown(wait, cancel_futures=True)
        self._executor = self._pid = None


def _prepare(niceness: int) -> None:
    """Leave Ctrl-C to the server, and do not outlive it, however it ends."""
    if sys.platform != "win32":
        os.nice(niceness)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
