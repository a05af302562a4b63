"""A map in the first version of our format. Every later release must pass these as they are."""

from pathlib import Path

import pytest

from kamchatka import Game, InvalidBoard, Rules, load_board
from kamchatka.maps import Board, Continent, Territory, read_map

SAMPLE = Path(__file__).with_name("map-1.json")


def test_every_field_is_read():
    board = load_board(SAMPLE)
    assert (board.name, board.wilds) == ("Baie d'Été", 3)
    assert board.missions == ("coast+any", "hold-3", "hold-2x2")
    assert (board.extra_missions, board.fallback_mission) == (("coast+sea",), "hold-3x2")
    assert list(board.continents.values()) == [
        Continent("coast", "The Coast", 2, ("old-port", "dune"), "#e6c35e"),
        Continent("sea", "Sea", 1, ("lagoon", "reef")),
    ]
    port, dune, lagoon, reef = board.territories.values()
    square = (((0, 0), (100, 0), (100, 100), (0, 100)),)
    assert port == Territory(
        "old-port", "Vieux-Port", "coast", ("dune", "reef"), "infantry", (50, 50), square
    )
    assert (dune.name, dune.card, dune.point) == ("Dune", "cavalry", (120.5, 20))
    assert dune.outline[1] == ((160, 20), (240, 20), (240, 80), (160, 80))
    assert (lagoon.card, lagoon.point) == ("artillery", None)
    assert (reef.card, reef.neighbours) == (None, ("dune",))


def test_it_can_be_written_drawn_and_played_on():
    board = load_board(SAMPLE)
    assert Board.from_dict(board.to_dict()) == board
    assert "Vieux-Port" in board.svg()
    game = Game.new(["Ann", "Bo", "Cy"], Rules(setup="auto"), board=SAMPLE, seed=1)
    assert Game.from_record(game.record()).board == board


def test_a_newer_version_is_refused_as_such_whatever_it_holds():
    newer = SAMPLE.read_bytes().replace(b'map/1",', b'map/999", "rivers": [],')
    with pytest.raises(InvalidBoard, match=r"kamchatka\.map/999 is newer than this Kamchatka"):
        read_map(newer)
