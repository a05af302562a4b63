import asyncio

import pytest
from web.serving import record_of

from kamchatka.table.hall import Hall
from kamchatka.table.loader import Loader
from kamchatka.table.saved import from_record
from kamchatka.table.store import Store
from kamchatka.table.workers import Workers


@pytest.fixture
def hall(tmp_path):
    store, workers = Store(tmp_path), Workers(1)
    yield Hall(store, workers)
    workers.close()
    store.close()


@pytest.fixture
def reopen(hall):
    """A table as a server that has just started would find it."""
    return lambda id: asyncio.run(Loader(hall.store).load(id))


@pytest.fixture
def table_at(hall, reopen):
    """A saved table at a position. All of them roll the same dice."""

    def make(position, party=None, **tags):
        return reopen(hall.add(from_record(record_of(position, **tags), b"secret"), party))

    return make
