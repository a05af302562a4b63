import asyncio
import time
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from web.serving import front

from kamchatka import Game, IllegalMove, InvalidRecord, load_board
from kamchatka.table import registry as registries
from kamchatka.table.clock import forced_move, time_left
from kamchatka.table.errors import OverLimit
from kamchatka.table.game_table import ChangeRequest
from kamchatka.table.loader import Loader
from kamchatka.table.membership import Clock, Member, Membership
from kamchatka.table.notes import offer_draw, set_away, time_out
from kamchatka.table.storage import store as stores
from kamchatka.table.table_spec import Seat, TableSpec
from kamchatka.table.undo import undo

NAMES = ("Ann", "Bo", "Cy")
MEMBERS = tuple(Member(seat, name, name) for seat, name in enumerate(NAMES))
MEMBERSHIP = Membership(
    TableSpec([Seat(name) for name in NAMES]), "Ann", Clock(60, 100), members=MEMBERS
)


@pytest.fixture
def clock(registry, monkeypatch):
    fake = SimpleNamespace(now=0.0)
    monkeypatch.setattr(registry.store, "uptime", lambda: fake.now)
    return fake


@pytest.fixture
def table(table_at, clock):
    return table_at(front(captured=True), MEMBERSHIP)


def play(table, move):
    table.play(ChangeRequest(table.game.to_move, table.version), move)


def test_the_bank_pays_for_a_long_turn_and_is_not_refilled(table, clock):
    clock.now = 50
    offer_draw(table, ChangeRequest("Bo", 0), True)
    clock.now = 90
    assert time_left(table.seating, "Ann", clock.now) == (0, 70)
    play(table, "end")
    clock.now = 100
    assert [time_left(table.seating, name, clock.now) for name in NAMES] == [
        (60, 70),
        (50, 100),
        (60, 100),
    ]


def test_time_while_the_server_is_down_is_charged_to_nobody(
    registry, run, table_at, tmp_path, monkeypatch
):
    id, now = table_at(front(), MEMBERSHIP).id, [time.monotonic() + 20]
    monkeypatch.setattr(stores, "time", SimpleNamespace(monotonic=lambda: now[0]))
    registry.store.save_uptime()
    left = time_left(run(registry.find(id)).seating, "Ann", registry.store.uptime())
    now[0] += 90_000
    with closing(stores.Store(tmp_path)) as restarted:
        now[0] += 5
        table = run(Loader(restarted, registry.slices, Mock()).load(id))
        assert left[0] <= 40
        assert time_left(table.seating, "Ann", restarted.uptime()) == pytest.approx(
            (max(left[0] - 5, 0), 100)
        )


def test_a_clock_runs_on_at_an_empty_table_which_leaves_memory(registry, run, table, clock):
    async def visit():
        with registry.connect(await registry.find(table.id), Mock()) as live:
            assert await registry.find(table.id) is live.table
        clock.now += 25
        idle = await registry.find(table.id)
        assert (idle is live.table, time_left(idle.seating, "Ann", clock.now)) == (False, (35, 100))
        clock.now += 90_000
        changes = asyncio.Queue()
        client = Mock(send_change=changes.put_nowait)
        with registry.connect(await registry.find(table.id), client) as live:
            while live.table.game.to_move == "Ann":
                await changes.get()
            return [time_left(live.table.seating, name, clock.now) for name in NAMES]

    assert run(asyncio.wait_for(visit(), 60)) == [(60, 0), (60, 100), (60, 100)]


def test_a_defender_who_is_asked_is_on_their_own_clock(table_at, clock):
    table = table_at(
        front(players=[{"name": name, "defence": "ask"} for name in NAMES]), MEMBERSHIP
    )
    for clock.now, move in [(10, "attack alaska kamchatka"), (40, "defend 2")]:
        play(table, move)
    clock.now = 45
    assert [time_left(table.seating, name, clock.now)[0] for name in NAMES] == [45, 30, 60]


def test_a_draw_takes_two_people_and_a_takeover_ends_the_offer(table):
    offer_draw(table, ChangeRequest("Ann", 0), True)
    set_away(table, ChangeRequest("Bo", 0), True)
    assert table.membership.drawing == set()
    set_away(table, ChangeRequest("Cy", 0), True)
    with pytest.raises(IllegalMove, match="takes two people"):
        offer_draw(table, ChangeRequest("Ann", 0), True)
    assert not table.game.is_over


def test_running_out_of_time_still_draws_the_card_and_costs_one_turn_only(reopen, table, clock):
    clock.now = 160
    time_out(table)
    table = reopen(table.id)
    with pytest.raises(IllegalMove, match="A bot is playing"):
        table.seating.check_in_charge("Ann")
    play(table, forced_move(table.seating))
    assert [str(step.move) for step in table.game.steps] == ["note timeout", "end"]
    assert len(table.game.view("Ann").cards) == 1
    table.seating.check_in_charge("Ann")
    assert time_left(table.seating, "Ann", clock.now) == (60, 0)


def test_an_ended_turn_cannot_be_taken_back_for_new_time(table_at):
    table = table_at(front(), MEMBERSHIP)
    play(table, "end")
    with pytest.raises(IllegalMove, match="only in its own turn"):
        undo(table, ChangeRequest("Ann", table.version))


def test_a_draw_is_read_back_from_the_record_and_the_position():
    game = Game.from_position(front())
    game.play("resign Cy")
    game.note("Bo", "agreed")
    for twin in (Game.from_record(game.record()), Game.from_position(game.position())):
        assert (twin.winners, twin.position()["ending"]) == (("Ann", "Bo"), "agreement")
    with pytest.raises(InvalidRecord, match="no entry 'won'"):
        Game.from_record(game.record().replace("note agreed", "note won"))


def test_no_player_can_play_an_entry_and_no_draw_comes_in_mid_battle():
    game = Game.from_position(front())
    with pytest.raises(IllegalMove):
        game.play("note agreed", by="Ann")
    game.play("attack alaska northwest-territory = 6 6 6 v 1")
    with pytest.raises(IllegalMove, match="battle"):
        game.note("Ann", "agreed")


def test_the_limits_on_tables_are_kept(registry, reopen, run, monkeypatch):
    monkeypatch.setattr(registries, "MOST_VISITORS_TABLES", 1)
    monkeypatch.setattr(registries, "MOST_LIVE_TABLES", 1)
    visitors, board = MEMBERSHIP.but(by_visitor=True), load_board()
    first, second = (run(registry.create_lobby(each, board)) for each in (visitors, MEMBERSHIP))
    with pytest.raises(OverLimit, match="tables for visitors"):
        run(registry.create_lobby(visitors, board))
    first, second = map(reopen, (first, second))
    with (
        registry.connect(first, Mock()),
        pytest.raises(OverLimit),
        registry.connect(second, Mock()),
    ):
        pass
