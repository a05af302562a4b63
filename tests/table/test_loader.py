import asyncio
from unittest.mock import Mock

import pytest

from kamchatka import Game, bots
from kamchatka.table import loader
from kamchatka.table.saved import from_record
from kamchatka.table.store import UnknownGame


@pytest.fixture
def id(hall, monkeypatch):
    """A game of 50 moves, of which one is replayed at a time."""
    monkeypatch.setattr(loader, "WORK_SECONDS", 0)
    game, bot = Game.new(["Ann", "Bo", "Cy"], seed=1), bots.create("random", seed=1)
    for _ in range(50):
        game.play(bot.choose(game.view(game.to_move)))
    return hall.add(from_record(game.record(), b"secret"))


def test_others_run_during_a_replay_and_all_who_wait_share_it(hall, id):
    async def run():
        opening, turns = asyncio.gather(hall.stage(id), hall.stage(id)), 0
        while not opening.done():
            turns += 1
            await asyncio.sleep(0)
        first, second = opening.result()
        assert (turns > 50, first is second, len(first.game.steps)) == (True, True, 50)
        with hall.visit(first, Mock()):
            assert await hall.stage(id) is first

    asyncio.run(run())


def test_a_game_that_is_deleted_during_its_replay_stays_deleted(hall, id):
    async def run():
        opening = asyncio.create_task(hall.stage(id))
        for _ in range(5):
            await asyncio.sleep(0)
        hall.delete(id)
        with pytest.raises(UnknownGame):
            await opening

    asyncio.run(run())
