import json
import pickle
from collections import Counter

import pytest
from playing import CLASSIC, NAMES, ring

from kamchatka import Board, Game, InvalidBoard, Rules, load_board


def test_the_classic_board():
    lands = CLASSIC.territories.values()
    borders = {(land.id, neighbour) for land in lands for neighbour in land.neighbours}
    assert len(borders) == 2 * 83
    assert all((there, here) in borders for here, there in borders)
    assert Counter(land.card for land in lands) == {"infantry": 14, "cavalry": 14, "artillery": 14}
    assert {id: (len(c.territories), c.bonus) for id, c in CLASSIC.continents.items()} == {
        "north-america": (9, 5),
        "south-america": (4, 2),
        "europe": (7, 5),
        "africa": (6, 3),
        "asia": (12, 7),
        "australia": (4, 2),
    }


def test_boards_round_trip():
    for board in (CLASSIC, ring(5, one_way=True)):
        assert Board.from_dict(json.loads(json.dumps(board.to_dict()))) == board
        assert pickle.loads(pickle.dumps(board)) == board


def test_a_record_carries_its_map(tmp_path):
    file = tmp_path / "ring.json"
    file.write_text(json.dumps(ring(9).to_dict()), encoding="utf-16")
    game = Game.new(NAMES[:3], Rules(goal="mission"), board=file, seed=1)
    file.unlink()
    assert Game.from_record(game.record()).board == ring(9)


def test_a_changed_board_is_not_mistaken_for_the_bundled_one():
    data = CLASSIC.to_dict()
    data["continents"]["asia"]["bonus"] = 70
    game = Game.new(NAMES, board=Board.from_dict(data))
    assert Game.from_position(game.position()).board.continents["asia"].bonus == 70


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"neighbours": ["t9"]}, "t0: its neighbour 't9' is not on the board"),
        ({"neighbours": ["t0"]}, "t0 borders itself"),
        ({"continent": "mu"}, "t0: there is no continent 'mu'"),
        ({"card": "tank"}, "no card symbol 'tank'"),
    ],
)
def test_unplayable_boards(change, reason):
    data = ring(4).to_dict()
    data["territories"]["t0"] |= change
    with pytest.raises(InvalidBoard, match=reason):
        Board.from_dict(data)


def test_an_unknown_board():
    with pytest.raises(InvalidBoard, match="'mars' is neither a map file nor a bundled board"):
        load_board("mars")
