"""Maps as real authors make them: dead ends, negative bonuses, odd names and odd missions."""

import random
from pathlib import Path

import pytest
from playing import play_out

from kamchatka import Board, Game, IllegalMove, InvalidBoard, Rules, analysis, bots
from kamchatka.maps import read_map
from kamchatka.maps.internal import labelled
from kamchatka.web.socket.updates import describe_board

FENS = (Path(__file__).with_name("samples") / "fens.map").read_bytes()
PLAYERS = ["Ann", "Bo", "Cy"]


def conquest(borders, bonuses="X=2"):
    """A map from `a:bc b:a`, in which a capital letter lies in the continent Y."""
    lines = [
        ",".join([here, "Y" if here.isupper() else "X", *there])
        for here, _, there in (each.partition(":") for each in borders.split())
    ]
    return read_map("\n".join(["[Continents]", *bonuses.split(), "[Territories]", *lines]).encode())


def game_on(board, territories, missions=(), **more):
    players = [{"name": name} for name in PLAYERS]
    for player, mission in zip(players, missions, strict=False):
        player["mission"] = mission
    rules = {"goal": "mission" if missions else "world"}
    position = {"board": board.to_dict(), "rules": rules, "players": players}
    return Game.from_position(position | {"territories": territories} | more, seed=1)


DEAD_ENDS = "a:bcJ b:acd c:abe d:bef e:cdg f:dg g:efh h:gi i:hK J: K:L L:K"


def test_a_dead_end_is_warned_of_and_one_that_outearns_the_rest_more_so():
    trapped = "no route leads back from J, K, L, so armies there are trapped"
    assert conquest(DEAD_ENDS, "X=2 Y=-1").warnings[1] == trapped
    assert conquest(DEAD_ENDS, "X=2 Y=9").warnings[1].startswith(f"{trapped}. They earn as much")
    assert conquest("a:b b:aC C:D D:E E:C", "X=2 Y=1").to_dict()["one_way"] == 4


@pytest.mark.parametrize(
    ("borders", "fault"),
    [
        ("a:b b:c c:a d:a", "no route leads from a to d"),
        ("a:b b:a c:d d:c", "no route leads from (a to c, d|c to a, b)"),
        ("a:be b:a c:de d:c e:", "no route leads from (a to c, d|c to a, b)"),
        ("a:b b:c c:", "no border leads to a"),
    ],
)
def test_a_part_that_cannot_be_entered_is_refused(borders, fault):
    with pytest.raises(InvalidBoard, match=fault):
        conquest(borders)


@pytest.mark.parametrize("name", ["greedy", "easy", "medium", "hard"])
@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(blizzards=2, portals=2), Rules(goal="mission", fog="full")],
    ids=["plain", "blizzards", "missions"],
)
def test_bots_finish_with_dead_ends_and_a_bonus_that_costs_everything(name, rules):
    game = Game.new(PLAYERS, rules, board=conquest(DEAD_ENDS, "X=2 Y=-50").board, seed=3)
    assert str(analysis.advise(game.view(game.to_move)))
    assert play_out(game, {each: bots.create(name, seed=1) for each in PLAYERS}).is_over


def test_blizzards_leave_the_way_into_a_dead_end_and_a_position_keeps_them():
    board = conquest(DEAD_ENDS, "X=2 Y=1").board
    frozen = set()
    for seed in range(40):
        game = Game.new(PLAYERS, Rules(blizzards=2, setup="auto"), board=board, seed=seed)
        assert Game.from_position(game.position()).blizzards == game.blizzards
        frozen |= set(game.blizzards)
    assert frozen == set("bcdefjkl")
    cut = {"rules": {"blizzards": 1}, "blizzards": ["i"]}
    with pytest.raises(ValueError, match="blizzards"):
        game_on(board, {"a": ["Ann", 1], "b": ["Bo", 1], "*": ["Cy", 1]}, **cut)


@pytest.mark.parametrize(("bonus", "income"), [("-1", 2), ("\u22122", 1), ("-40", 1)])
def test_a_negative_bonus_costs_its_holder_but_leaves_an_army(bonus, income):
    report = conquest("a:bC b:a C:aD D:C", f"X=2 Y={bonus}")
    assert "from its holder's income, which is never below 1" in report.warnings[-1]
    game = game_on(report.board, {"a": ["Bo", 1], "b": ["Cy", 1], "*": ["Ann", 1]}, phase="start")
    cost = report.board.continents["y"].bonus
    assert (game.to_place, game.income("Ann")) == (income, (income, 3, {"y": cost}))
    assert f">{cost}<" in game.svg()


def test_a_negative_bonus_in_dominations_format():
    for line in "Swamp -1 green", "Swamp -1", "Swamp -1 7":
        text = f"[continents]\n{line}\n[countries]\n1 a 1\n2 b 1\n[borders]\n1 2\n2 1"
        assert read_map(text.encode()).board.continents["swamp"].bonus == -1


def named(*places):
    """A ring of territories, each given as (name, continent's name)."""
    continents = [*dict.fromkeys(continent for _, continent in places)]
    lines = ["[continents]", *(f"{each} 1 red" for each in continents), "[countries]"]
    lines += (f"{n} {name} {continents.index(c) + 1} 1 1" for n, (name, c) in enumerate(places))
    size = len(places)
    lines += ["[borders]", *(f"{n} {(n + 1) % size} {(n - 1) % size}" for n in range(size))]
    return read_map("\n".join(lines).encode()).board


def test_repeated_and_numeric_names_are_told_apart_wherever_they_are_read():
    places = ("1", "North"), ("2", "North"), ("1", "South"), ("Mill", "South"), ("Mill", "South")
    board = named(*places, ("Ford", "North"), ("Ford", "3"), ("7", "3"))
    shown = [each["name"] for each in describe_board(board)["territories"].values()]
    assert shown == [
        *("North 1", "North 2", "South 1", "Mill", "Mill 2", "Ford (North)", "Ford (#3)", "#7")
    ]
    assert [each.name for each in board.territories.values()][:3] == ["1", "2", "1"]
    held = {"t1": ["Ann", 9], "t2": ["Bo", 1], "*": ["Cy", 9]}
    game = game_on(board, held, phase="start")
    assert "on North 1" in str(analysis.advise(game.view("Ann")))
    with pytest.raises(IllegalMove, match="South 1"):
        game.play("place t1-2 3")
    assert game.play("place North 1 3")[0].describe(board) == "Ann places 3 armies on North 1"
    assert game.play("attack t1 2")


def test_every_label_finds_its_own_territory():
    words, draw = ["1", "01", "a", "A", "a_2", "a_1", "a_(b)", "b", "#1", "wild"], random.Random(1)
    for _ in range(200):
        board = named(*((draw.choice(words), draw.choice(words[:8])) for _ in range(7)))
        for id, territory in labelled(board).territories.items():
            assert board.territory(territory.name).id == id
        assert len({each.name for each in labelled(board).continents.values()}) == len(
            board.continents
        )


def fens_with(*missions):
    report = read_map(FENS, "\n".join(["[cards]", "Infantry 1", "[missions]", *missions]).encode())
    assert not [warning for warning in report.warnings if "mission" in warning]
    return Board.from_dict(report.board.to_dict())


def test_stars_count_continents_as_domination_does():
    board = fens_with("0 0 0 * * 0", "0 0 0 * 2 0", "0 0 0 1 1 0", "0 0 0 1 * 0")
    assert board.missions == ("any+any", "ostfen", "west-fen", "west-fen+any")


@pytest.mark.parametrize(
    ("held", "is_met"),
    [(["reed-bed", "mill", "sluice"], True), (["mill", "asen"], True), (["mill"], False)],
)
def test_continents_or_a_count_on_one_card_each_win(held, is_met):
    board = fens_with("0 2 3 1 0 0 Either.")
    territories = {id: ["Ann", 1 if held[2:] else 3] for id in held}
    territories |= {"t-wild": ["Bo", 1], "*": ["Cy", 1]}
    missions = "west-fen/hold-2x3", "destroy-gold", "destroy-sky"
    game = game_on(board, territories, missions, phase="attack")
    assert game.describe_mission(missions[0]) == (
        "hold West Fen, or hold 2 territories with at least 3 armies on each"
    )
    game.play("end")
    assert game.winners == (("Ann",) if is_met else ())


@pytest.mark.parametrize(
    ("mission", "objective"),
    [("destroy-red", "hold-5"), ("destroy-red/hold-2x9", "hold-2x9")],
)
def test_each_mission_to_destroy_a_seat_keeps_its_own_fallback(mission, objective):
    board = fens_with("1 5 1 0 0 0", "1 2 9 0 0 0", "2 0 0 2 0 0", "9 1 1 0 0 0")
    territories = {"mill": ["Bo", 1], "sluice": ["Cy", 1], "*": ["Ann", 9]}
    game = game_on(board, territories, (mission, "destroy-sky", "destroy-gold"), phase="attack")
    assert [game.view(each).objective for each in PLAYERS] == [objective, "ostfen", "hold-5"]
    assert game.describe_mission(mission) == "destroy Ann (red)"
    game.play("end")
    assert Game.from_record(game.record()).winners == (("Ann",) if "/" in mission else ())


def test_a_given_encoding_reads_the_cards_file_too():
    cards = "[cards]\nInfantry 1\n".encode("utf-16-le")
    report = read_map(FENS.decode().encode("utf-16-le"), cards, encoding="utf-16-le")
    assert report.to_dict()["cards"] == 1
    marked = "[cards]\nInfantry 1\n".encode("utf-8-sig")
    report = read_map(FENS.decode().encode("cp1252"), marked, encoding="cp1252")
    assert report.to_dict()["cards"] == 1
