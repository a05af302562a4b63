"""The master's starting armies and its capital, judged by the board on which play would begin."""

from typing import Final

from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.search.opening import once_deployed
from kamchatka.engine import setup
from kamchatka.engine.codes import NEUTRAL, NONE
from kamchatka.engine.public import Public

MOST_PLACES: Final = 16
NEUTRAL_SHARE: Final = 0.5  # of the neutral's armies, since the other player places as many


def before_first_turn(expected: ExpectedBoard) -> ExpectedBoard:
    """The board, changed so that the first player is the next to play."""
    public = expected.public
    expected.begin_turn((public.first or public.options.players) - 1)
    return expected


def plan_armies(evaluator: Evaluator, splits: i64) -> list[int]:
    """A territory for each army that the mover is to deploy for itself, with the next one last.

    All begin on the best territory. Then a share is moved to another, up to `splits` times.
    """
    public, seat = evaluator.public, evaluator.seat
    expected = before_first_turn(once_deployed(public, seat))
    left = public.to_deploy[seat]
    ranked = _ranked(evaluator, expected, float(left))
    best, plan = ranked[0][1], list[int]()
    most = -ranked[0][0]
    expected.armies[best] += float(left)
    for _ in range(splits):
        choice: tuple[i64, i64] = (NONE, 0)
        for _, other in ranked[1:MOST_PLACES]:
            for armies in sorted({min(2, int(left)), int(left) // 4, int(left) // 2} - {0}):
                value = _value_after_moving(evaluator, expected, best, other, float(armies))
                if value > most:
                    most, choice = value, (other, armies)
        if choice[0] == NONE:
            break
        expected.armies[best] -= float(choice[1])
        expected.armies[choice[0]] += float(choice[1])
        plan += [int(choice[0])] * choice[1]
        left -= choice[1]
    return plan + [best] * left


def place_neutral(evaluator: Evaluator) -> i64:
    public = evaluator.public
    expected = before_first_turn(once_deployed(public, NONE))
    armies = max(1.0, NEUTRAL_SHARE * float(public.to_deploy[NEUTRAL]))
    return _ranked(evaluator, expected, min(armies, 4.0))[0][1]


def best_capital(evaluator: Evaluator) -> i64:
    public, seat = evaluator.public, evaluator.seat
    expected = before_first_turn(once_deployed(public, NONE))
    ranked = []
    for territory in public.territories_of(seat):
        _name_capitals(expected)
        public.capitals = (*public.capitals[:seat], int(territory), *public.capitals[seat + 1 :])
        ranked.append((-evaluator.value(expected), int(territory)))
    return min(ranked)[1]


def with_capitals(public: Public) -> Public:
    """The game as it is, but where capitals are still to be named, a copy with guesses at them."""
    if not public.options.has_capitals or public.capitals:
        return public
    guessed = Public(public.board, public.options)
    guessed.copy_public(public)
    guessed.capitals = (0,) * public.options.players
    return guessed


def _name_capitals(expected: ExpectedBoard) -> None:
    """In a game from `with_capitals`, take each player's largest stack for their capital."""
    public = expected.public
    if public.options.has_capitals:
        public.capitals = tuple(
            [int(expected.main_stack(seat)) for seat in range(public.options.players)]
        )


def _ranked(
    evaluator: Evaluator, expected: ExpectedBoard, armies: float
) -> list[tuple[float, int]]:
    """The places for these armies from the best, each after its value negated."""
    ranked = []
    for territory in setup.deploy_targets(evaluator.public):
        before = expected.armies[territory]
        expected.armies[territory] += armies
        _name_capitals(expected)
        ranked.append((-evaluator.value(expected), int(territory)))
        expected.armies[territory] = before
    return sorted(ranked)


def _value_after_moving(
    evaluator: Evaluator, expected: ExpectedBoard, source: i64, target: i64, armies: float
) -> float:
    moved = expected.copy()
    moved.armies[source] -= armies
    moved.armies[target] += armies
    _name_capitals(moved)
    return evaluator.value(moved)
