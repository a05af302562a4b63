import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest
from web.serving import front

from kamchatka import Game
from kamchatka.table.bots.pool import BotPool
from kamchatka.table.errors import WorkerError
from kamchatka.table.jobs.shared_jobs import SharedJobs
from kamchatka.table.jobs.workers import Workers


@pytest.fixture
def workers():
    with closing(Workers(1, seconds=600, most_jobs=3, grace=0.05)) as workers:
        yield workers


@pytest.mark.parametrize(
    ("job", "argument", "seconds", "cause"),
    [(time.sleep, 600, 1, "longer than the limit of 1 s"), (os._exit, 1, 60, "died")],
)
def test_a_job_that_hangs_or_crashes_harms_no_other(run, job, argument, seconds, cause):
    async def both(workers):
        jobs = workers.run(job, argument), workers.run(abs, -3)
        return await asyncio.gather(*jobs, return_exceptions=True)

    before = set(multiprocessing.active_children())
    with closing(Workers(1, seconds=seconds)) as workers:
        failure, answer = run(both(workers))
    assert isinstance(failure, WorkerError)
    assert cause in str(failure)
    assert answer == 3
    for process in set(multiprocessing.active_children()) - before:
        process.join(60)
        assert not process.is_alive()


def test_the_death_of_an_idle_worker_costs_no_job(run, workers):
    first = run(workers.run(os.getpid))
    os.kill(first, signal.SIGTERM)
    assert run(workers.run(os.getpid)) != first


def test_a_full_queue_refuses_and_abandoned_jobs_leave_it(run, workers, tmp_path):
    async def scenario():
        first = await workers.run(os.getpid)
        jobs = [(time.sleep, 600), (os.mkdir, tmp_path / "made"), (time.sleep, 600)]
        tasks = [asyncio.create_task(workers.run(*job)) for job in jobs]
        await asyncio.sleep(0.01)
        with pytest.raises(WorkerError, match="busy"):
            await workers.run(os.getpid)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        assert await workers.run(os.getpid) != first

    run(scenario())
    assert not (tmp_path / "made").exists()


def test_a_cancellation_is_never_swallowed(run, workers):
    """It comes at each turn of the event loop from when the result has reached this process."""

    async def scenario():
        await workers.run(os.getpid)
        cancelled = []
        for turns in range(20):
            task = asyncio.create_task(workers.run(abs, -3))
            for _ in range(3):
                await asyncio.sleep(0)
            time.sleep(0.02)
            for _ in range(turns):
                await asyncio.sleep(0)
            if task.cancel():
                await asyncio.wait([task])
                cancelled.append(task.cancelled())
        return cancelled

    assert set(run(scenario())) == {True}


def test_workers_do_not_outlive_a_killed_server():
    script = """
import asyncio, os
from kamchatka.table.jobs.workers import Workers
workers = Workers(1, seconds=60)
print(asyncio.run(workers.run(os.getpid)) != os.getpid(), flush=True)
os._exit(9)
"""
    # The worker shares the pipe, so this returns only once the worker has gone too.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert done.stdout.strip() == b"True"


def test_a_shared_job_outlasts_a_reload_and_not_the_last_who_wanted_it(run):
    started, jobs = [], SharedJobs(grace=0.05)

    async def job():
        started.append(asyncio.current_task())
        await asyncio.sleep(600)

    async def scenario():
        for _ in range(2):
            asker = asyncio.create_task(jobs.run("key", job))
            await asyncio.sleep(0)
            asker.cancel()
        await asyncio.sleep(0)
        await asyncio.wait(started, timeout=60)

    run(scenario())
    assert [task.cancelled() for task in started] == [True]


def test_a_tables_bots_are_freed(run):
    view = Game.from_position(front()).view("Ann")
    tables = f"sorted(__import__('sys').modules['{BotPool.__module__}']._bots)"
    with closing(BotPool(1)) as pool:
        for table in ("left", "playing"):
            run(pool.choose(table, "easy", 1, view))
        pool.forget("left")
        assert run(pool._process_of("playing").run(eval, tables)) == ["playing"]
