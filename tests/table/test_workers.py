import asyncio
import os
import subprocess
import sys
import time

import pytest

from kamchatka.table.workers import WorkerError, Workers


@pytest.mark.parametrize(
    ("job", "argument", "seconds", "cause"),
    [(time.sleep, 600, 0.2, "longer than the limit"), (os._exit, 1, 60, "died")],
)
def test_a_job_that_hangs_or_crashes_harms_no_other(job, argument, seconds, cause):
    async def both():
        workers = Workers(1)
        jobs = workers.run(job, argument, seconds=seconds), workers.run(abs, -3, seconds=60)
        results = await asyncio.gather(*jobs, return_exceptions=True)
        workers.close()
        return results

    failure, answer = asyncio.run(both())
    assert isinstance(failure, WorkerError)
    assert cause in str(failure)
    assert answer == 3


def test_workers_do_not_outlive_a_killed_server():
    script = """
import asyncio, os
from kamchatka.table.workers import Workers
workers = Workers(1)
print(asyncio.run(workers.run(os.getpid, seconds=60)) != os.getpid(), flush=True)
os._exit(9)
"""
    # The worker shares the pipe, so this returns only once the worker has gone too.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert done.stdout.strip() == b"True"
