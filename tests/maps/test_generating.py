"""Invented boards: always the same, playable, and drawn as they are played."""

import json
import re
from functools import cache, reduce
from itertools import combinations

import pytest
import shapely
from click.testing import CliRunner

from kamchatka import Board, Game, Rules, load_board
from kamchatka.cli.map import command
from kamchatka.maps import generate_board, read_map
from kamchatka.maps.bundled import BUNDLED
from kamchatka.maps.internal import data_of

WORLDS = [(0, 12), (1, 13), (2, 25), (7, 42)]
world = cache(generate_board)


def test_a_seed_and_a_size_give_the_same_board_on_every_machine():
    assert data_of(world(7, 42)).digest == "b3abfe59b2231d7928b0d6e7b55e00d3"
    assert world(1, 12).territories.keys() != world(0, 12).territories.keys()


@pytest.mark.parametrize(("seed", "size"), WORLDS)
def test_a_world_is_a_sound_map_with_continents_that_can_be_held_and_broken(seed, size):
    board = world(seed, size)
    report = read_map(json.dumps(board.to_dict()).encode())
    assert (report.board, report.warnings, len(board.territories)) == (board, (), size)
    Game.new(["Ann", "Bo", "Cy"], Rules(goal="mission"), board=board)
    names = [each.name for each in (board, *board.continents.values(), *board.territories.values())]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch("[A-Z][a-z]{3,9}", name) for name in names)
    assert len({len(each.territories) for each in board.continents.values()}) > 1
    for continent in board.continents.values():
        own = set(continent.territories)
        gates = [id for id in own if set(board.territory(id).neighbours) - own]
        assert 2 <= len(gates) <= 3 + len(own) / 3
        assert len(own) / 3 <= continent.bonus <= len(own)


@pytest.mark.parametrize(("seed", "size"), WORLDS)
def test_territories_that_touch_are_neighbours_and_none_overlaps_another(seed, size):
    territories = world(seed, size).territories
    lands = {
        id: reduce(shapely.symmetric_difference, map(shapely.Polygon, each.outline))
        for id, each in territories.items()
    }
    assert all(lands[id].contains(shapely.Point(each.point)) for id, each in territories.items())
    for here, there in combinations(lands, 2):
        if lands[here].dwithin(lands[there], 5):
            assert there in territories[here].neighbours
            assert lands[here].intersection(lands[there]).area == 0


@pytest.mark.parametrize(
    ("seed", "size", "fault"),
    [(-1, 42, "seed"), ("7", 42, "seed"), (1, 11, "size"), (1, 151, "size")],
)
def test_a_bad_seed_or_size_is_named(seed, size, fault):
    with pytest.raises(ValueError, match=f"^{fault}: expected a whole number"):
        generate_board(seed, size)


def test_the_command_tells_the_seed_that_makes_its_board_again():
    result = CliRunner().invoke(command, ["generate", "--size", "12"])
    seed = int(re.search(r"from seed (\d+)", result.stderr)[1])
    assert Board.from_dict(json.loads(result.stdout)) == generate_board(seed, 12)


def test_the_list_has_each_bundled_board_by_the_name_that_plays_it():
    boards = json.loads(CliRunner().invoke(command, ["list", "--json"]).stdout)["boards"]
    assert {each["name"]: each["territories"] for each in boards} == {
        name: len(load_board(name).territories) for name in BUNDLED
    }
    assert re.search(
        r"^classic +42 +6 +3 to 6$", CliRunner().invoke(command, ["list"]).stdout, re.M
    )


@pytest.mark.parametrize(
    ("typed", "help"), [("Clasic", "did you mean classic"), ("isles.map", "kamchatka map list")]
)
def test_an_unknown_board_gets_a_guess_or_the_way_to_the_list(typed, help):
    with pytest.raises(ValueError, match=f"neither a map file nor a bundled board; .*{help}"):
        load_board(typed)
