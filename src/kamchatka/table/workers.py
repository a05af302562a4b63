"""Worker processes. Compiled code holds the GIL, so only these keep the server responsive."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

Result = TypeVar("Result")


class WorkerError(RuntimeError):
    """A job ran out of time, or its process died. The pool carries on."""


class Workers:
    """A pool whose processes start when first needed, and are ended when a job overruns.

    Give work that must not wait for other work a pool of its own.
    """

    def __init__(self, size: int) -> None:
        self._lanes = [_Lane() for _ in range(size)]

    async def run(
        self, job: Callable[..., Result], *args: Any, seconds: float, key: str | None = None
    ) -> Result:
        """`job(*args)` in a worker, for at most `seconds`. What it raises is raised here.

        Jobs with the same `key` run in the same process, and so can share a cache.
        """
        if key is None:
            lane = min(self._lanes, key=lambda each: each.jobs)
        else:
            lane = self._lanes[hash(key) % len(self._lanes)]
        lane.jobs += 1
        try:
            async with lane.turn:
                return await lane.run(job, args, seconds)
        finally:
            lane.jobs -= 1

    def close(self) -> None:
        for lane in self._lanes:
            lane.stop()


class _Lane:
    """One process, so that ending it harms no job but the one at fault."""

    def __init__(self) -> None:
        self.jobs = 0
        self.turn = asyncio.Lock()
        self._executor: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(
        self, job: Callable[..., Result], args: tuple[Any, ...], seconds: float
    ) -> Result:
        try:
            executor = await self._started()
            return await asyncio.wait_for(asyncio.wrap_future(executor.submit(job, *args)), seconds)
        except TimeoutError:
            self.stop()
            raise WorkerError(f"That took longer than the limit of {seconds:g} s") from None
        except BrokenProcessPool:
            self._pid = None
            self.stop()
            raise WorkerError("A worker process died; try again") from None

    def stop(self) -> None:
        if self._pid is not None:
            with suppress(OSError):
                os.kill(self._pid, signal.SIGTERM)
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)
        self._executor = self._pid = None

    async def _started(self) -> ProcessPoolExecutor:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(1, context, initializer=_serve_parent_only)
        executor = self._executor
        if self._pid is None:
            self._pid = await asyncio.wrap_future(executor.submit(os.getpid))
        return executor


def _serve_parent_only() -> None:
    """Leave Ctrl-C to the server, and do not outlive it, however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
