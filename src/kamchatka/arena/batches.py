"""Sharing games out in batches over any executor, and bringing them back in order."""

import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import nullcontext

from kamchatka.arena.results import GameResult
from kamchatka.arena.workers import local_workers, stopping
from kamchatka.bots.external import pool
from kamchatka.bots.spec import BotSpec

# Long enough to hide the cost of sending it, and short enough to lose little when interrupted.
_BATCH_SECONDS = 0.2
_MAX_BATCH = 1000
_BATCHES_A_WORKER = 4

Batch = tuple[list[GameResult], float]
Results = Generator[GameResult, None, None]


class BatchPlayer:
    """Plays games by their numbers. It is sent to the workers with each batch."""

    def __init__(
        self, play: Callable[[int], GameResult], external_bots: Sequence[BotSpec], timeout: float
    ) -> None:
        self._play, self._external_bots, self._timeout = play, external_bots, timeout

    def results(self, numbers: range, workers: int, executor: Executor | None) -> Results:
        workers = min(workers, len(numbers))
        if executor is None and workers == 1:
            yield from self._play_here(numbers)
            return
        with nullcontext(executor) if executor else local_workers(workers) as executor:
            try:
                if self._external_bots:
                    executor.submit(self._try_bots).result()
                yield from self._share_out(numbers, workers, executor)
            except BrokenExecutor as error:
                raise ChildProcessError(
                    "a worker process died: it was killed, ran out of memory, or was started by a "
                    "script without an `if __name__ == '__main__':` guard"
                ) from error
            except CancelledError as error:
                raise ConnectionError(
                    "the scheduler was lost, or it cancelled the games"
                ) from error

    def _play_here(self, numbers: range) -> Results:
        try:
            self._try_bots()
            yield from map(self._play, numbers)
        finally:
            if self._external_bots:
                pool.dismiss(*self._external_bots)

    def _share_out(self, numbers: range, workers: int, executor: Executor) -> Results:
        """Keep only a few batches under way, so that memory does not grow with the run."""
        under_way: deque[Future[Batch]] = deque()
        size = 1
        try:
            while numbers or under_way:
                while numbers and len(under_way) < workers * _BATCHES_A_WORKER:
                    # Batches shrink towards the end, so that the workers finish together.
                    size = max(1, min(size, len(numbers) // (2 * workers)))
                    under_way.append(executor.submit(self._play_batch, numbers[:size]))
                    numbers = numbers[size:]
                results, seconds = under_way.popleft().result()
                fitting = int(_BATCH_SECONDS * len(results) / max(seconds, 1e-6))
                size = min(fitting, 4 * len(results), _MAX_BATCH)
                yield from results
        except BrokenExecutor:
            under_way.clear()  # the executor is failing these itself, and trips over cancelled ones
            raise
        finally:
            for future in under_way:
                future.cancel()

    def _try_bots(self) -> None:
        """Refuse a bot that cannot even start, before any game is played."""
        for spec in self._external_bots:
            pool.put_back(spec, pool.take(spec, self._timeout))

    def _play_batch(self, numbers: range) -> Batch:
        started, results = time.perf_counter(), []
        for number in numbers:
            results.append(self._play(number))
            if stopping.is_set():
                raise BrokenExecutor
        return results, time.perf_counter() - started
