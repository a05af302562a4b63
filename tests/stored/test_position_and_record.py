"""Positions and a record of the first release. They are never rewritten: add new samples."""

import json
from pathlib import Path

from kamchatka import Game, Rules, analysis


def sample(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def test_a_written_position_opens_whole_and_goes_on():
    written = json.loads(sample("position-1.json"))
    game = Game.from_position(written, seed=1)
    assert {key: game.position()[key] for key in written} == written
    assert (game.to_move, game.battle) == ("Zoë", ("Bo", "moor", "forest", True))
    assert game.play("defend 2")[0].player == "Bo"


def test_a_typed_position_opens():
    game = Game.from_position(sample("position-typed-1.json"))
    assert game.rules == Rules(preset="parker-1993", goal="mission", card_values="fixed")
    assert game.territories("Ann") == {"alaska": 8, "north-africa": 3}
    assert (game.to_move, game.phase, game.to_place) == ("Ann", "reinforce", 3)
    assert (game.view("Ann").cards, game.card_count("Bo")) == (("peru", "wild"), 3)
    assert (game.colour("Ann"), game.owner("peru"), game.sets_traded) == ("blue", "neutral", 2)


def test_a_record_replays_to_its_result():
    game = Game.from_record(sample("record-1.txt"))
    assert (game.winners, game.ending, game.round) == (("Zoë",), "last-player", 12)
    assert (len(game.steps), game.sets_traded, game.tags) == (304, 5, {"date": "2026-12-25"})
    assert game.capitals == {"Ann": "tundra", "Bo": "fjord", "Zoë": "highlands", "Di": "vale"}
    assert list(game.territories("Zoë").values()) == [14, 6, 1, 2, 1, 1]
    assert analysis.review(game, mistakes_of=()).turns[-1].chances["Zoë"] == 1
