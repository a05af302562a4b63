import asyncio
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from web.serving import front, record_of

from kamchatka import Game, IllegalMove, InvalidRecord
from kamchatka.table import hall as halls
from kamchatka.table import table as tables
from kamchatka.table.party import Clock, Member, OverLimit, Party
from kamchatka.table.plan import Plan, Seat
from kamchatka.table.saved import from_record
from kamchatka.table.table import Request

NAMES = ("Ann", "Bo", "Cy")
MEMBERS = tuple(Member(seat, name, name) for seat, name in enumerate(NAMES))
PARTY = Party(Plan([Seat(name) for name in NAMES]), "Ann", Clock(60, 100), members=MEMBERS)


@pytest.fixture
def clock(monkeypatch):
    fake = SimpleNamespace(now=0.0, monotonic=lambda: fake.now)
    monkeypatch.setattr(tables, "time", fake)
    return fake


@pytest.fixture
def table(hall, clock):
    return hall.table(hall.add(from_record(record_of(front(captured=True)), b"secret"), PARTY))


def play(table, move):
    table.play(Request(table.game.to_move, table.version), move)


def test_the_bank_pays_for_a_long_turn_and_is_not_refilled(table, clock):
    clock.now = 50
    table.offer_draw(Request("Bo", 0), True)
    clock.now = 90
    assert table.party_now().time_left("Ann") == (0, 70)
    play(table, "end")
    clock.now = 100
    assert [table.party_now().time_left(name) for name in NAMES] == [(60, 70), (50, 100), (60, 100)]


def test_time_while_the_server_is_down_is_charged_to_nobody(hall, table, clock):
    clock.now = 20
    play(table, "attack alaska kamchatka")
    clock.now = 90_000
    assert hall.table(table.id).party_now().time_left("Ann") == (40, 100)


def test_leaving_wins_no_time_and_frees_the_tables_memory(hall, table, clock):
    async def visit():
        with hall.visit(table.id, Mock()) as room:
            assert hall.table(table.id) is room.table
            clock.now += 25
        assert hall.table(table.id) is not room.table

    asyncio.run(visit())
    assert hall.table(table.id).party_now().time_left("Ann") == (35, 100)


def test_running_out_of_time_still_draws_the_card_and_costs_one_turn_only(hall, table, clock):
    clock.now = 160
    table.time_out()
    table = hall.table(table.id)
    with pytest.raises(IllegalMove, match="A bot is playing"):
        table.check_in_charge("Ann")
    play(table, table.forced_move())
    assert [str(step.move) for step in table.game.steps] == ["note timeout", "end"]
    assert len(table.game.view("Ann").cards) == 1
    table.check_in_charge("Ann")
    assert table.party_now().time_left("Ann") == (60, 0)


def test_an_ended_turn_cannot_be_taken_back_for_new_time(hall, clock):
    table = hall.table(hall.add(from_record(record_of(front()), b"secret"), PARTY))
    play(table, "end")
    with pytest.raises(IllegalMove, match="only in its own turn"):
        table.undo(Request("Ann", table.version))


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


def test_the_limits_on_tables_are_kept(hall, monkeypatch):
    monkeypatch.setattr(halls, "MOST_VISITORS_TABLES", 1)
    monkeypatch.setattr(halls, "MOST_ROOMS", 1)
    first, second = hall.invite(PARTY.but(by_visitor=True)), hall.invite(PARTY)
    with pytest.raises(OverLimit, match="tables for visitors"):
        hall.invite(PARTY.but(by_visitor=True))
    with hall.visit(first, Mock()), pytest.raises(OverLimit), hall.visit(second, Mock()):
        pass
