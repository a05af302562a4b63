"""A turn as a chain of conquests, with the chance that it gets that far."""

from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import NO_POOL, ExpectedBoard
from kamchatka.bots.core.search.placement import best_placement, value_once_fortified
from kamchatka.engine.cards import FULL_HAND, OVERFULL_HAND, SET_SIZE
from kamchatka.engine.codes import NONE
from kamchatka.engine.dice import MOST_DICE

# The share of the stack that moves in.
ADVANCE: Final = 1.0
STAY: Final = 0.0
SPLIT: Final = 0.5

# A smaller chance of defeat is not worth a node of its own.
NEGLIGIBLE: Final = 0.04
DEFEAT_GUESS: Final = 0.75
RETREAT: Final = 0.2  # the share of a defeat that stopping in time saves
UNVALUED: Final = -1.0


@final
class TurnPlan:
    """The board if every attack so far succeeds. A plan without a `parent` has attacked nothing.

    `value` weighs that board by `chance`, and adds the boards after each possible defeat.
    """

    def __init__(self, expected: ExpectedBoard, parent: "TurnPlan | None") -> None:
        self.expected = expected
        self.parent = parent
        # The last conquest.
        self.source: i64 = NONE
        self.target: i64 = NONE
        self.boost = 0.0
        self.advance = STAY
        self.left = 0.0  # the attackers if it succeeds
        self.holders = 0.0  # the defenders if it fails
        self.trades = False
        # The odds.
        self.chance = 1.0
        self.banked = 0.0  # from the defeats that have been valued
        self.unvalued = 0.0  # the chance of those that have not
        self.board_value = UNVALUED
        self.value = UNVALUED
        # The same two for the evaluator's observer.
        self.observer_banked = 0.0
        self.observer_chance = 0.0

    def chain(self) -> list["TurnPlan"]:
        """The root, and then the plan after each conquest."""
        chain = [self]
        while (parent := chain[-1].parent) is not None:
            chain.append(parent)
        return chain[::-1]


def evaluate(evaluator: Evaluator, plan: TurnPlan) -> TurnPlan:
    plan.board_value = value_once_fortified(evaluator, plan.expected)
    plan.observer_chance = (
        plan.observer_banked + (plan.chance + plan.unvalued) * evaluator.observer_chance
    )
    fallback = plan.board_value
    if plan.parent is not None and plan.parent.board_value != UNVALUED:
        fallback = min(fallback, plan.parent.board_value)
    plan.value = (
        plan.banked + plan.unvalued * DEFEAT_GUESS * fallback + plan.chance * plan.board_value
    )
    return plan


def root_plan(evaluator: Evaluator, expected: ExpectedBoard, armies: float) -> TurnPlan:
    """The plan that places these armies where they stand best, and attacks nothing."""
    expected.receive(best_placement(evaluator, expected, armies), armies)
    return evaluate(evaluator, TurnPlan(expected, None))


def moving_in(left: float, advance: float) -> float:
    """Of the armies expected to be `left` after a battle, those that occupy."""
    return max(min(float(MOST_DICE), left - 1), advance * (left - 1))


def armies_to_move(left: i64, least: i64, advance: float) -> i64:
    """The same in whole armies, once the battle has been fought."""
    return max(least, min(left - 1, i64(int(advance * float(left - 1) + 0.5))))


def extend(
    evaluator: Evaluator, plan: TurnPlan, source: i64, target: i64, boost: float, advance: float
) -> TurnPlan:
    """The plan with one more conquest, not yet appraised."""
    expected = plan.expected.copy()
    child = TurnPlan(expected, plan)
    child.source, child.target, child.boost, child.advance = source, target, boost, advance
    if boost > 0:
        expected.boost(source, boost)
    if source == expected.placed_on:
        expected.pool = NO_POOL
    variance, defenders = expected.variance[source], expected.armies[target]
    win, left, holders = evaluator.table.fight(expected.armies[source], variance, defenders)
    child.left, child.holders = left, holders
    child.chance = plan.chance * win
    child.banked, child.observer_banked = plan.banked, plan.observer_banked
    child.unvalued = plan.unvalued + plan.chance - child.chance
    if child.unvalued > NEGLIGIBLE:
        child.banked += child.unvalued * _defeat_value(evaluator, plan, child)
        child.observer_banked += child.unvalued * evaluator.observer_chance
        child.unvalued = 0.0
    _conquer(evaluator, child, evaluator.table.variance_after(variance, defenders, left))
    return child


def _defeat_value(evaluator: Evaluator, plan: TurnPlan, child: TurnPlan) -> float:
    expected = child.expected
    expected.armies[child.source] = 1.0
    expected.armies[child.target] = child.holders
    defeat = evaluator.value(expected)
    if plan.board_value <= defeat:
        return defeat
    return defeat + RETREAT * (plan.board_value - defeat)


def _conquer(evaluator: Evaluator, plan: TurnPlan, variance: float) -> None:
    expected, source, target = plan.expected, plan.source, plan.target
    loser, moving = expected.owner[target], moving_in(plan.left, plan.advance)
    expected.hand_over(target)
    expected.captured = True
    expected.armies[source] = plan.left - moving
    expected.armies[target] = moving
    expected.variance[source] = variance * (1 - plan.advance) if plan.left - moving > 1.5 else 0.0
    expected.variance[target] = variance * plan.advance
    if loser < evaluator.players and expected.held[loser] == 0:
        expected.cards[expected.seat] += expected.cards[loser]
        expected.cards[loser] = 0
        if expected.cards[expected.seat] >= OVERFULL_HAND:
            plan.trades = True
            expected.receive(target, trade_down(evaluator, expected))


def trade_down(evaluator: Evaluator, expected: ExpectedBoard) -> float:
    """Trade while that is forced, and return the armies."""
    armies = 0.0
    while expected.cards[expected.seat] >= FULL_HAND:
        armies += trade_one(evaluator, expected)
    return armies


def trade_one(evaluator: Evaluator, expected: ExpectedBoard) -> float:
    expected.cards[expected.seat] -= SET_SIZE
    expected.sets_traded += 1
    return evaluator.set_value(expected.sets_traded - 1)
