from collections import Counter

import pytest
from web.serving import front

from kamchatka import IllegalMove, bots, load_board
from kamchatka.table.chance import CountedChance
from kamchatka.table.device import Device, Visibility
from kamchatka.table.errors import StoreError
from kamchatka.table.game_table import ChangeRequest
from kamchatka.table.table_spec import Seat, TableSpec
from kamchatka.table.undo import can_undo, undo

PEOPLE = [Seat("Ann"), Seat("Bo"), Seat("Cy")]


def play(table, move, player=None):
    table.play(ChangeRequest(player or table.game.to_move, table.version), move)


def test_chance_is_even_and_each_purpose_has_its_own_stream():
    chance, other = CountedChance(b"a"), CountedChance(b"a")
    other("deck", 44)
    faces = [chance("dice", 6) for _ in range(6000)]
    assert faces[:50] == [other("dice", 6) for _ in range(50)]
    assert faces[:50] != [CountedChance(b"b", {"dice": n})("dice", 6) for n in range(50)]
    counts = Counter(faces)
    assert sorted(counts) == [0, 1, 2, 3, 4, 5]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # p = 0.001


@pytest.mark.parametrize("goal", ["world", "mission", "capital"])
def test_reloading_never_changes_a_game(registry, reopen, run, goal):
    spec = TableSpec(PEOPLE, {"goal": goal, "first_turn": "reroll", "round_limit": 4})
    steady, reloaded = (
        reopen(run(registry.create(spec, load_board(), b"secret"))) for _ in range(2)
    )
    bot = bots.create("greedy", seed=1)
    while not steady.game.is_over:
        move = bot.choose(steady.game.view(steady.game.to_move))
        if steady.version % 7 == 0:
            reloaded = reopen(reloaded.id)
        play(steady, move)
        play(reloaded, move)
    assert reopen(reloaded.id).game.record() == steady.game.record()


def test_undo_is_saved_keeps_a_standing_order_and_never_crosses_a_roll(reopen, table_at):
    table = table_at(front(phase="start"))
    play(table, "place alaska 2")
    play(table, "defence one", "Bo")
    undo(reopen(table.id), ChangeRequest("Ann", 1))
    table = reopen(table.id)
    assert (table.game.armies("alaska"), table.game.view("Bo").defence) == (30, "one")
    play(table, "place alaska 3")
    play(table, "attack alaska kamchatka")
    with pytest.raises(IllegalMove, match="never crosses a roll"):
        undo(table, ChangeRequest("Ann", table.version))


def test_a_full_disk_loses_nothing_and_changes_no_roll(registry, reopen, table_at):
    huge = front(territories={"alaska": ["Ann", 900], "peru": ["Cy", 1], "*": ["Bo", 800]})
    table, twin, told = table_at(huge), table_at(huge), []
    table.listeners.append(told.append)
    registry.store.database.rows(
        "PRAGMA max_page_count = 1"
    )  # SQLite takes it as the present size.
    with pytest.raises(StoreError, match="disk is full"):
        play(table, "blitz alaska kamchatka")
    assert (table.version, table.game.steps, told) == (0, (), [])
    registry.store.database.rows("PRAGMA max_page_count = 1000000")
    play(table, "blitz alaska kamchatka")
    play(twin, "blitz alaska kamchatka")
    assert reopen(table.id).game.record() == twin.game.record()


def test_two_servers_cannot_overwrite_each_others_moves(reopen, table_at):
    first = table_at(front())
    second = reopen(first.id)
    play(first, "attack alaska kamchatka")
    with pytest.raises(StoreError, match="Another running"):
        play(second, "end")
    assert reopen(first.id).game.record() == first.game.record()


@pytest.mark.parametrize(
    ("move", "target", "armies"),
    [
        ("attack alaska kamchatka = 6 5 2 v 5 5", "kamchatka", (29, 19)),
        ("attack alaska kamchatka 2 = 1 2 v 3", "kamchatka", (29, 20)),
        ("attack alaska northwest-territory 1 = 6 v 1", "northwest-territory", (30, 0)),
    ],
)
def test_real_dice_are_taken_as_typed(reopen, table_at, move, target, armies):
    players = [{"name": seat.name, "defence": "ask"} for seat in PEOPLE]
    table = table_at(front(players=players), dice="real")
    play(table, move)
    game = reopen(table.id).game
    assert (game.armies("alaska"), game.armies(target)) == armies


@pytest.mark.parametrize("defence", ["ask", "most"])
@pytest.mark.parametrize("move", ["attack alaska kamchatka", "attack alberta ontario 2"])
def test_a_mistyped_roll_can_be_taken_back_even_after_a_restart(reopen, table_at, move, defence):
    players = [{"name": name, "defence": defence} for name in ("Ann", "Bo", "Cy")]
    table = table_at(front(players=players), dice="real")
    before = table.game.record()
    play(table, move + (" = 6 6 v 1" if "ontario" in move else " = 1 1 1 v 6 6"))
    table = reopen(table.id)
    undo(table, ChangeRequest("Ann", table.version))
    assert reopen(table.id).game.record() == before


def test_a_roll_of_the_servers_cannot_be_taken_back(table_at):
    table = table_at(front())
    play(table, "attack alaska kamchatka")
    assert not can_undo(table, "Ann")


@pytest.mark.parametrize(
    ("word", "bot"),
    [("bot:expert:500", "expert:500"), ("BOT:Hard", "hard"), ("bot:wizard", "easy")],
)
def test_a_records_bot_is_seated_as_it_is_named(table_at, word, bot):
    assert table_at(front(), seats=f"human {word} human").bots == {"Bo": bot}


@pytest.mark.parametrize(
    ("player", "move"),
    [
        ("Ann", "attack alaska kamchatka"),
        ("Ann", "blitz alaska kamchatka"),
        ("Ann", "attack alaska kamchatka = 6 6 6 v 1 1 1"),
        ("Bo", "attack alaska kamchatka = 1 1 1 v 6 6"),
    ],
)
def test_wrong_real_dice_change_nothing(table_at, player, move):
    players = [{"name": seat.name, "defence": "ask"} for seat in PEOPLE]
    table = table_at(front(players=players), dice="real")
    with pytest.raises(IllegalMove):
        play(table, move, player)
    assert table.game.steps == ()


def test_placing_for_a_player_survives_a_restart_and_ends_with_the_setup(registry, reopen, run):
    table = reopen(run(registry.create(TableSpec(PEOPLE, {"goal": "capital"}), load_board())))
    for seat in PEOPLE:
        table.delegate(ChangeRequest(seat.name, table.version))
    table = reopen(table.id)
    while table.seating.bot_to_move():
        play(table, table.game.legal_moves()[0])
    assert table.game.phase == "capital"


def test_a_records_strange_bot_is_played_by_one_of_ours(table_at):
    assert table_at(front(), seats="human bot:my_bot.py bot:greedy").bots == {
        "Bo": "easy",
        "Cy": "greedy",
    }


def test_a_defender_at_a_shared_screen_answers_in_the_open(table_at):
    table = table_at(front(players=[{"name": seat.name, "defence": "ask"} for seat in PEOPLE]))
    device = Device(table, table.seating.people())
    device.sit("Ann")
    play(table, "attack alaska kamchatka")
    assert device.visibility() == Visibility(seat=None, actor="Bo")
    play(table, "defend 2")
    assert device.visibility() == Visibility(seat="Ann", actor="Ann")
    assert Device(table, ()).visibility() == Visibility()
