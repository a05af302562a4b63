"""The coach's sentences where a count is 0 or 1."""

import re

import pytest
from playing import game_at, position

from kamchatka import Board, Game, Rules, analysis, bots
from kamchatka.analysis import effort

AWKWARD = re.compile(
    r"\b(?<![.,])(0|no) (territories away|armies more|a turn)|\b(?<![.,])(1|one) "
    r"(armies|territories|cards|sets|dice|rolls|defenders|points)|bonus of 0|\b(\d+) of the \5 "
)


def islands(bonus):
    """A ring of twelve continents, with one territory each."""
    territories = {
        f"t{n}": {"continent": f"c{n}", "neighbours": [f"t{(n + way) % 12}" for way in (1, -1)]}
        for n in range(12)
    }
    continents = {f"c{n}": {"bonus": bonus} for n in range(12)}
    return Board.from_dict({"name": "ring", "continents": continents, "territories": territories})


def test_a_continent_that_a_long_shot_completes_is_not_no_territories_away():
    board = {"*": ["Bo", 9], "south-america": ["Bo", 2], "venezuela": ["Ann", 7]}
    board |= {"argentina": ["Bo", 3]}
    reason = analysis.advise(position(board)).reason
    assert reason.endswith("South America is then yours")


@pytest.mark.parametrize("bonus", [0, 1])
def test_advice_on_continents_of_one_territory(bonus, monkeypatch):
    monkeypatch.setattr(effort, "ADVICE_NODES", 200)
    game, bot = (
        Game.new(["Ann", "Bo", "Cy"], Rules(), board=islands(bonus), seed=1),
        bots.create("easy", seed=1),
    )
    said = set()
    while game.to_move and game.round < 4:
        said.add(str(analysis.advise(game)))
        game.play(bot.choose(game.view(game.to_move)))
    assert [text for text in said if AWKWARD.search(text)] == []
    assert any("where you hold all of" in text for text in said)
    assert any("for 1 territory" in text for text in said) == bool(bonus)
    assert any("1 army more each turn" in text for text in said) == bool(bonus)


def test_a_battle_without_losses():
    game = game_at({"alaska": ["Ann", 5], "kamchatka": ["Bo", 1]})
    game.play("attack alaska kamchatka = 6 6 6 v 1")
    review = analysis.review(game, mistakes_of=())
    assert review.luck[0].text.startswith("Ann lost no armies in 1 roll")
    assert "with 5 against 1, destroying 1 at no cost" in review.battles[0].text


def test_an_answer_as_text_is_a_plain_string():
    start = position({"*": ["Bo", 9], "south-america": ["Bo", 2], "venezuela": ["Ann", 7]})
    plan, threat = analysis.reach(start, "peru"), analysis.threats(start)[0]
    assert [type(str(answer)) for answer in (plan, plan.steps[0], threat)] == [str] * 3
