"""The coach and the review in games that end at a round limit."""

from statistics import fmean

import pytest
from playing import NAMES, game_at, play_out, position

from kamchatka import Game, Rules, analysis, bots, odds
from kamchatka.analysis.forecast.forecaster import FAR, NEAR

# Ann holds 21 territories and Bo 20, and neither can attack.
EVEN = {"asia": ["Ann", 1], "north-america": ["Ann", 1]}
# Bo leads by 22 to 19, and Ann's stack can change that.
BEHIND = EVEN | {"greenland": ["Bo", 1], "quebec": ["Bo", 1], "ural": ["Ann", 20]}


def last_round(first="Bo", **given):
    """Unless Ann is the `first`, hers is the last turn of the game."""
    return {"rules": {"round_limit": 10}, "round": 10, "first": first} | given


def chances(game):
    return analysis.review(game, mistakes_of=()).turns[-1].chances


def test_the_last_mover_is_given_what_last_movers_win():
    given, won = [], []
    for seed in range(1000, 1060):
        game = Game.new(NAMES[:4], Rules(round_limit=10), seed=seed)
        play_out(game, {name: bots.create("hard", seed=seed) for name in game.players})
        if game.round == 10:
            *_, before, last = analysis.review(game, mistakes_of=()).turns
            given.append(before.chances[last.player])
            won.append(last.player in game.winners)
    assert fmean(won) > 0.5
    assert fmean(given) == pytest.approx(fmean(won), abs=0.15)


def test_a_stack_counts_only_for_a_player_with_a_turn_left():
    to_come = game_at(BEHIND, **last_round(phase="start", to_move="Cy"))
    spent = game_at(BEHIND, **last_round("Ann", phase="start", to_move="Cy"))
    assert chances(to_come)["Ann"] > 0.8
    assert chances(spent)["Ann"] < 0.1


def test_a_last_turn_that_is_not_over_is_not_taken_to_be():
    game = game_at(BEHIND, **last_round())
    assert chances(game)["Ann"] > 0.9
    game.play("attack ural ukraine = 1 1 1 v 6")
    review = analysis.review(game, mistakes_of=())
    assert (review.turns[-1].chances["Ann"] > 0.9, review.turning_points) == (True, ())


def test_a_distant_limit_is_ignored_and_comes_in_by_small_steps():
    def chance(limit):
        return chances(game_at(BEHIND, phase="start", rules={"round_limit": limit}))["Ann"]

    assert chance(FAR) == chance(None) != chance(NEAR)
    assert abs(chance(FAR - 1) - chance(FAR)) < 0.05


def test_ending_the_last_turn_behind_with_armies_to_spare_is_a_mistake():
    game = game_at(BEHIND, **last_round())
    game.play("end")
    [mistake] = analysis.review(game).mistakes
    assert (game.winners, mistake.loss > 0.9) == (("Bo",), True)
    assert mistake.coach.reason.startswith("Go for the win")


def test_the_last_turn_is_ended_by_whoever_is_ahead():
    plan = analysis.advise(position(EVEN | {"ural": ["Ann", 20]}, **last_round()))
    assert [str(move) for move in plan.moves] == ["end"]
    assert plan.reason == (
        "End the turn and win: this is the last one, and you hold 21 territories to Bo's 20"
    )


def test_a_long_shot_is_taken_in_the_last_turn_only():
    board = {"*": ["Bo", 6]} | EVEN | {"greenland": ["Bo", 6], "ural": ["Ann", 4]}
    plan = analysis.advise(position(board, **last_round()))
    assert plan.chance == pytest.approx(odds.battle(4, 6).win)
    assert plan.reason == (
        "Go for the win (13%): this is the last turn, and you then hold 21 territories to Bo's 20"
    )
    assert analysis.advise(position(board, **last_round(round=5))).reason.startswith("Hold")


def test_the_last_round_promises_no_cards_or_income():
    board = {"australia": ["Ann", 1], "indonesia": ["Bo", 1], "new-guinea": ["Ann", 9]}
    assert "more each turn" in analysis.advise(position(board)).reason
    reason = analysis.advise(position(board, **last_round("Ann"))).reason
    assert ": this is the last round, and you then hold" in reason


def test_a_rival_without_a_turn_left_is_no_threat():
    given = position(BEHIND, **last_round("Cy"))
    assert analysis.threats(given, "Bo")
    assert analysis.threats(given, "Cy") == ()
    assert analysis.threats(given | {"round": 9, "first": "Bo"}, "Bo")
    assert analysis.threats(given | {"first": "Bo"}) == ()
