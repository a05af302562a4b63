"""A turn as a chain of conquests, with the chance that it gets that far."""

from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.search.placement import best_placement, value_once_fortified
from kamchatka.engine.cards import OVERFULL_HAND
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
        self.boost = 0.0  # the new armies that are placed on the source for it
        self.advance = STAY
        self.left = 0.0  # the attackers if it succeeds
        self.defenders_left = 0.0  # the defenders if it fails
        self.trades = False
        # The odds.
        self.chance = 1.0
        self.defeats_value = 0.0  # from the defeats that have been valued
        self.unvalued = 0.0  # the chance of those that have not
        self.board_value = UNVALUED
        self.value = UNVALUED
        # The same two for the evaluator's observer.
        self.observer_defeats_value = 0.0
        self.observer_chance = 0.0

    def chain(self) -> list["TurnPlan"]:
        """The root, and then the plan after each conquest."""
        chain = [self]
        while (parent := chain[-1].parent) is not None:
            chain.append(parent)
        return chain[::-1]


def evaluate(evaluator: Evaluator, plan: TurnPlan) -> TurnPlan:
    """Fill in the plan's values, and return it."""
    plan.board_value = value_once_fortified(evaluator, plan.expected)
    unaccounted = plan.chance + plan.unvalued
    plan.observer_chance = plan.observer_defeats_value + unaccounted * evaluator.observer_chance
    fallback = plan.board_value
    if plan.parent is not None and plan.parent.board_value != UNVALUED:
        fallback = min(fallback, plan.parent.board_value)
    guessed = plan.unvalued * DEFEAT_GUESS * fallback
    plan.value = plan.defeats_value + guessed + plan.chance * plan.board_value
    return plan


def root_plan(evaluator: Evaluator, expected: ExpectedBoard, armies: float) -> TurnPlan:
    """The plan that places these armies where they stand best, and attacks nothing."""
    return placed_plan(evaluator, expected, best_placement(evaluator, expected, armies), armies)


def placed_plan(
    evaluator: Evaluator, expected: ExpectedBoard, territory: i64, armies: float
) -> TurnPlan:
    """The plan that places these armies here, and attacks nothing."""
    expected.place(territory, armies)
    return evaluate(evaluator, TurnPlan(expected, None))


def _expected_move(left: float, advance: float) -> float:
    """The armies that occupy, of those expected to be `left` after a battle."""
    return max(min(float(MOST_DICE), left - 1), advance * (left - 1))


def armies_to_move(left: i64, least: i64, advance: float) -> i64:
    """The whole number of armies that occupy, once the battle has been fought."""
    return max(least, min(left - 1, i64(int(advance * float(left - 1) + 0.5))))


def extend(
    evaluator: Evaluator, plan: TurnPlan, source: i64, target: i64, boost: float, advance: float
) -> TurnPlan:
    """The plan with one more conquest, not yet evaluated."""
    expected = plan.expected.copy()
    child = TurnPlan(expected, plan)
    child.source, child.target, child.boost, child.advance = source, target, boost, advance
    if boost > 0:
        expected.boost(source, boost)
    expected.attack_from(source)
    table = evaluator.table.at(evaluator.public, target)
    variance, defenders = expected.variance[source], expected.armies[target]
    win, left, defenders_left = table.fight(expected.armies[source], variance, defenders)
    child.left, child.defenders_left = left, defenders_left
    child.chance = plan.chance * win
    child.defeats_value = plan.defeats_value
    child.observer_defeats_value = plan.observer_defeats_value
    child.unvalued = plan.unvalued + plan.chance - child.chance
    if child.unvalued > NEGLIGIBLE:
        child.defeats_value += child.unvalued * _defeat_value(evaluator, plan, child)
        child.observer_defeats_value += child.unvalued * evaluator.observer_chance
        child.unvalued = 0.0
    _conquer(child, table.variance_after(variance, defenders, left))
    return child


def replayed(evaluator: Evaluator, plan: TurnPlan, steps: list[TurnPlan]) -> list[TurnPlan]:
    """`plan` with each conquest of another plan in turn, as far as they can still be made."""
    stages = []
    for step in steps:
        expected = plan.expected
        is_front = expected.is_own(step.source) and expected.may_attack(step.target)
        if (
            not is_front
            or expected.armies[step.source] < 2
            or not expected.may_attack_from(step.source)
        ):
            break
        boost = min(step.boost, expected.reserve_for(step.source))
        plan = extend(evaluator, plan, step.source, step.target, boost, step.advance)
        stages.append(plan)
    return stages


def _defeat_value(evaluator: Evaluator, plan: TurnPlan, child: TurnPlan) -> float:
    expected = child.expected
    expected.armies[child.source] = 1.0
    expected.armies[child.target] = child.defenders_left
    defeat = evaluator.value(expected)
    if plan.board_value <= defeat:
        return defeat
    return defeat + RETREAT * (plan.board_value - defeat)


def _conquer(plan: TurnPlan, variance: float) -> None:
    expected, source, target = plan.expected, plan.source, plan.target
    loser, moving = expected.owner[target], _expected_move(plan.left, plan.advance)
    expected.capture(target)
    expected.armies[source] = plan.left - moving
    expected.armies[target] = moving
    expected.variance[source] = variance * (1 - plan.advance) if plan.left - moving > 1.5 else 0.0
    expected.variance[target] = variance * plan.advance
    if expected.is_eliminated(loser):
        expected.cards[expected.seat] += expected.cards[loser]
        expected.cards[loser] = 0
        if expected.cards[expected.seat] >= OVERFULL_HAND and expected.public.options.forces_trades:
            plan.trades = True
            expected.place(target, expected.trade_down())
