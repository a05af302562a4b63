"""A seat that has been handed to a bot which then hangs or fails."""

import asyncio
from unittest.mock import AsyncMock, Mock

import pytest
from web.serving import PATIENCE, front

from kamchatka.table.bots import runner
from kamchatka.table.bots.runner import BotRunner
from kamchatka.table.errors import WorkerError
from kamchatka.table.game_table import ChangeRequest
from kamchatka.table.jobs.time_slices import TimeSlices
from kamchatka.table.membership import Member, Membership
from kamchatka.table.notes import set_away
from kamchatka.table.table_spec import TableSpec

MEMBERSHIP = Membership(TableSpec([]), "", members=(Member(0, "Ann", "ann's"),))
TOO_LONG = WorkerError("That took longer than the limit of 30 s")


@pytest.fixture
def table(table_at, monkeypatch):
    monkeypatch.setattr(runner, "RETRY_SECONDS", 0)
    table = table_at(front(phase="start"), MEMBERSHIP)
    set_away(table, ChangeRequest("Ann", 0), True)
    return table


def run_bots(table, think):
    """What the table was told, once the runner waits for a person. `think` is the workers."""
    idle = asyncio.Event()

    class Wake(asyncio.Event):
        async def wait(self):
            idle.set()
            await super().wait()

    async def run():
        pool = Mock(choose=AsyncMock(side_effect=think))
        runner = BotRunner(pool, TimeSlices(), {}, table, told.append)
        runner._wake = Wake()
        await asyncio.wait_for(idle.wait(), PATIENCE)
        runner.stop()

    told = []
    asyncio.run(run())
    return told


@pytest.mark.parametrize("outcome", [TOO_LONG, KeyError("no idea"), "attack peru alaska"])
def test_the_turn_is_finished_without_a_bot_that_keeps_failing(table, outcome):
    told = run_bots(table, [outcome] * 9)
    assert [notice.partition(".")[0] for notice in told] == ["Ann could not move"] * 2
    assert [step.move.verb for step in table.game.steps] == ["note", "place", "end"]


@pytest.mark.parametrize("outcome", [TOO_LONG, "place alaska 3"])
def test_the_owner_need_not_wait_for_the_bot_whose_answer_is_then_dropped(table, outcome):
    def think(*_, **__):
        set_away(table, ChangeRequest("Ann", 0), False)
        table.play(ChangeRequest("Ann", table.version), "place alberta 1")
        return Mock(side_effect=[outcome])()

    assert run_bots(table, think) == []
    assert [str(step.move) for step in table.game.steps][1:] == ["note return", "place alberta 1"]
