import asyncio

import pytest
from web.serving import record_of

from kamchatka.table.bots.pool import BotPool
from kamchatka.table.jobs.workers import Workers
from kamchatka.table.registry import Registry
from kamchatka.table.storage.saved_game import from_record
from kamchatka.table.storage.store import Store


@pytest.fixture
def registry(tmp_path):
    store, bots, workers = Store(tmp_path), BotPool(1), Workers(1, seconds=60)
    yield Registry(store, bots, workers, {})
    bots.close()
    workers.close()
    store.close()


@pytest.fixture
def run():
    """Runs a coroutine to its end. All of a test's share one event loop, as a server's do."""
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def reopen(registry, run):
    """A table as a server that has just started would find it."""
    return lambda id: run(registry.find(id))


@pytest.fixture
def table_at(registry, reopen, run):
    """A saved table at a position. All of them roll the same dice."""

    def make(position, membership=None, **tags):
        return reopen(
            run(registry.add(from_record(record_of(position, **tags), b"secret"), membership))
        )

    return make
