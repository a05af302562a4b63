import asyncio
from unittest.mock import Mock

import pytest

from kamchatka import Game, bots
from kamchatka.table import loader
from kamchatka.table.errors import UnknownGame
from kamchatka.table.game_table import ChangeRequest
from kamchatka.table.jobs import time_slices
from kamchatka.table.storage import store
from kamchatka.table.storage.saved_game import from_record
from kamchatka.table.undo import undo


def played(moves, bot="random"):
    game, bot = Game.new(["Ann", "Bo", "Cy"], seed=1), bots.create(bot, seed=1)
    while len(game.steps) < moves and not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    return game


@pytest.fixture
def id(registry, run, monkeypatch):
    """A game of 50 moves, of which one is replayed at a time."""
    monkeypatch.setattr(time_slices, "WORK_SECONDS", 0)
    return run(registry.add(from_record(played(50).record(), b"secret")))


def test_others_run_during_a_replay_and_all_who_wait_share_it(registry, run, id):
    async def scenario():
        opening, turns = asyncio.gather(registry.find(id), registry.find(id)), 0
        while not opening.done():
            turns += 1
            await asyncio.sleep(0)
        first, second = opening.result()
        assert (turns > 50, first is second, len(first.game.steps)) == (True, True, 50)
        with registry.connect(first, Mock()):
            assert await registry.find(id) is first

    run(scenario())


def test_a_game_that_is_deleted_during_its_replay_stays_deleted(registry, run, id):
    async def scenario():
        opening = asyncio.create_task(registry.find(id))
        for _ in range(5):
            await asyncio.sleep(0)
        await registry.delete(id)
        with pytest.raises(UnknownGame):
            await opening

    run(scenario())


def test_a_long_game_is_replayed_by_a_worker_and_plays_on_alike(registry, reopen, run, monkeypatch):
    saved = from_record(played(1300).record(), b"secret")
    short = reopen(run(registry.add(saved)))
    monkeypatch.setattr(loader, "MANY_LINES", 100)
    long = reopen(run(registry.add(saved)))
    assert len(long.game.steps) < len(short.game.steps) == 1300
    bot = bots.create("greedy", seed=1)
    for _ in range(60):
        move = bot.choose(short.game.view(short.game.to_move))
        for table in (short, long):
            table.play(ChangeRequest(table.game.to_move, table.version), move)
            if move.verb == "place":
                undo(table, ChangeRequest(table.game.steps[-1].player, table.version))
                table.play(ChangeRequest(table.game.to_move, table.version), move)
    assert registry.store.load(long.id) == registry.store.load(short.id)
    assert reopen(long.id).game.position() == short.game.position()


def test_a_game_that_is_half_written_is_not_there_and_goes_at_the_next_start(registry, monkeypatch):
    monkeypatch.setattr(store, "BATCH_ROWS", 10)
    steps = registry.store.adding("half", from_record(played(50).record(), b"secret"))
    next(steps), next(steps)
    assert registry.store.database.rows("SELECT count(*) FROM lines") == [(10,)]
    assert (registry.store.has("half"), registry.store.summaries(9)) == (False, [])
    registry.store.remove_hidden()
    assert registry.store.database.rows("SELECT count(*) FROM lines") == [(0,)]
