"""Sharing games out in batches over any executor, and bringing them back in order."""

import time
from collections import deque
from collections.abc import Generator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import nullcontext
from typing import TYPE_CHECKING, Any

from kamchatka.arena.results import GameResult
from kamchatka.arena.workers import local_workers, stopping
from kamchatka.bots.external import pool

if TYPE_CHECKING:
    from kamchatka.arena.contest import Contest

# Long enough to hide the cost of sending it, and short enough to lose little when interrupted.
_BATCH_SECONDS = 0.2
_MAX_BATCH = 1000
_BATCHES_A_WORKER = 4

Batch = tuple[list[GameResult], float]


def play(
    contest: "Contest[Any]", numbers: range, records: bool, workers: int, executor: Executor | None
) -> Generator[GameResult, None, None]:
    workers = min(workers, len(numbers))
    if executor is None and workers == 1:
        yield from _play_here(contest, numbers, records)
        return
    with nullcontext(executor) if executor else local_workers(workers) as pool:
        try:
            if contest._users:
                pool.submit(_try_bots, contest).result()
            yield from _share_out(contest, numbers, records, workers, pool)
        except BrokenExecutor as error:
            raise ChildProcessError(
                "a worker process died: it was killed, ran out of memory, or was started by a "
                "script without an `if __name__ == '__main__':` guard"
            ) from error
        except CancelledError as error:
            raise ConnectionError("the scheduler was lost, or it cancelled the games") from error


def _play_here(
    contest: "Contest[Any]", numbers: range, records: bool
) -> Generator[GameResult, None, None]:
    try:
        _try_bots(contest)
        for number in numbers:
            yield contest.play(number, record=records)
    finally:
        if contest._users:
            pool.dismiss(*contest._users)


def _share_out(
    contest: "Contest[Any]", numbers: range, records: bool, workers: int, pool: Executor
) -> Generator[GameResult, None, None]:
    """Only a few batches are ever under way, so memory does not grow with the run."""
    under_way: deque[Future[Batch]] = deque()
    size = 1
    try:
        while numbers or under_way:
            while numbers and len(under_way) < workers * _BATCHES_A_WORKER:
                # Batches shrink towards the end, so that the workers finish together.
                size = max(1, min(size, len(numbers) // (2 * workers)))
                under_way.append(pool.submit(_play_batch, contest, numbers[:size], records))
                numbers = numbers[size:]
            results, seconds = under_way.popleft().result()
            fitting = int(_BATCH_SECONDS * len(results) / max(seconds, 1e-6))
            size = min(fitting, 4 * len(results), _MAX_BATCH)
            yield from results
    except BrokenExecutor:
        under_way.clear()  # the pool is failing these itself, and trips over cancelled ones
        raise
    finally:
        for future in under_way:
            future.cancel()


def _try_bots(contest: "Contest[Any]") -> None:
    """A bot that cannot even start is refused before any game is played."""
    for spec in contest._users:
        pool.put_back(spec, pool.take(spec, contest.move_timeout))


def _play_batch(contest: "Contest[Any]", numbers: range, records: bool) -> Batch:
    started = time.perf_counter()
    results = []
    for number in numbers:
        results.append(contest.play(number, record=records))
        if stopping.is_set():
            raise BrokenExecutor
    return results, time.perf_counter() - started
