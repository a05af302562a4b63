"""A real Dask scheduler and real worker processes, on loopback."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client, LocalCluster

from kamchatka.arena import Match, cluster

NAMES = ["easy", "greedy", "greedy"]
# A worker's small web server cannot be switched off, so it is bound to loopback.
WORKER = [sys.executable, "-m", "distributed.cli.dask_worker", "--no-nanny", "--nthreads", "1"]
WORKER += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def scheduler():
    where = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, scheduler_kwargs={"dashboard": False}, **where) as found:
        yield found


@pytest.fixture
def workers(scheduler, request):
    with ExitStack() as stack:
        started = []
        for _ in range(request.param):
            command = [*WORKER, scheduler.scheduler_address]
            started.append(
                stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            )
            stack.callback(started[-1].kill)
        with Client(scheduler, set_as_default=False) as client:
            client.wait_for_workers(request.param, timeout=120)
        yield started


@pytest.mark.parametrize("workers", [2], indirect=True)
def test_a_cluster_plays_the_same_games_though_a_worker_is_killed(
    scheduler, workers, report, in_file
):
    words = "match", in_file("Flaky"), "greedy", "--seed", 2, "--games", 6, "--max-rounds", 3
    assert report(*words, "--scheduler", scheduler.scheduler_address, workers=0) == report(*words)

    def kill_one(result, _):
        if result.number == 100:
            workers[0].kill()

    match = Match(NAMES, seed=1, max_rounds=20)
    with cluster.connect(scheduler.scheduler_address) as (executor, threads):
        shared = match.run(501, executor=executor, workers=threads, on_game=kill_one)
    assert (threads, workers[0].wait(60), workers[1].poll()) == (2, -9, None)
    assert vars(shared) | {"cpu_seconds": 0} == vars(match.run(501)) | {"cpu_seconds": 0}


@pytest.mark.parametrize("workers", [1], indirect=True)
def test_a_lost_scheduler_is_reported_and_the_results_are_kept(scheduler, workers, tmp_path):
    def close_it(result, _):
        if result.number == 20:
            scheduler.close()

    match, results = Match(NAMES, max_rounds=20), tmp_path / "run.jsonl"
    with (
        pytest.raises(ConnectionError, match=r"scheduler .*was lost"),
        cluster.connect(scheduler.scheduler_address) as (executor, threads),
    ):
        match.run(10**6, executor=executor, workers=threads, on_game=close_it, results=results)
    assert results.read_text().count("\n") > 20


def test_a_scheduler_without_workers_is_reported(scheduler, refusal, monkeypatch):
    monkeypatch.setattr(cluster, "WORKER_SECONDS", 0.2)
    assert "has no workers" in refusal("match", *NAMES, "--scheduler", scheduler.scheduler_address)


@pytest.mark.parametrize("form", ["tcp://127.0.0.1:{}", "127.0.0.1:{}"])
def test_an_unreachable_scheduler_is_reported(refusal, monkeypatch, form):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = form.format(deaf.getsockname()[1])
        message = refusal("match", *NAMES, "--scheduler", address)
    assert f"no Dask scheduler answers at {address}" in message


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:99999", "pigeon://127.0.0.1:1"])
def test_a_malformed_address_is_refused(refusal, address):
    assert "address is like tcp://HOST:8786" in refusal("match", *NAMES, "--scheduler", address)


def test_a_missing_extra_is_named(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "kamchatka[cluster]" in refusal("match", *NAMES, "--scheduler", "127.0.0.1:1")
