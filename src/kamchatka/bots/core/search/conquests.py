"""A turn as a chain of conquests, with the chance that it gets that far."""

from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.expected_board import NO_POOL, Sketch
from kamchatka.bots.core.judging.evaluation import Judge
from kamchatka.bots.core.search.placement import best_station, value_once_fortified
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
class Plan:
    """The board if every attack so far succeeds. A plan without a `parent` has attacked nothing.

    `value` weighs that board by `chance`, and adds the boards after each possible defeat.
    """

    def __init__(self, sketch: Sketch, parent: "Plan | None") -> None:
        self.sketch = sketch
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
        # The same two for the judge's watcher.
        self.watched_banked = 0.0
        self.watched_chance = 0.0

    def steps(self) -> list["Plan"]:
        """The root, and then the plan after each conquest."""
        chain = [self]
        while (parent := chain[-1].parent) is not None:
            chain.append(parent)
        return chain[::-1]


def appraise(judge: Judge, plan: Plan) -> Plan:
    plan.board_value = value_once_fortified(judge, plan.sketch)
    plan.watched_chance = plan.watched_banked + (plan.chance + plan.unvalued) * judge.watched_chance
    fallback = plan.board_value
    if plan.parent is not None and plan.parent.board_value != UNVALUED:
        fallback = min(fallback, plan.parent.board_value)
    plan.value = (
        plan.banked + plan.unvalued * DEFEAT_GUESS * fallback + plan.chance * plan.board_value
    )
    return plan


def begin(judge: Judge, sketch: Sketch, armies: float) -> Plan:
    """The plan that places these armies where they stand best, and attacks nothing."""
    sketch.receive(best_station(judge, sketch, armies), armies)
    return appraise(judge, Plan(sketch, None))


def moving_in(left: float, advance: float) -> float:
    """Of the armies expected to be `left` after a battle, those that occupy."""
    return max(min(float(MOST_DICE), left - 1), advance * (left - 1))


def occupying(left: i64, least: i64, advance: float) -> i64:
    """The same in whole armies, once the battle has been fought."""
    return max(least, min(left - 1, i64(int(advance * float(left - 1) + 0.5))))


def extend(
    judge: Judge, plan: Plan, source: i64, target: i64, boost: float, advance: float
) -> Plan:
    """The plan with one more conquest, not yet appraised."""
    sketch = plan.sketch.copy()
    child = Plan(sketch, plan)
    child.source, child.target, child.boost, child.advance = source, target, boost, advance
    if boost > 0:
        sketch.boost(source, boost)
    if source == sketch.anchor:
        sketch.pool = NO_POOL
    doubt, defenders = sketch.doubt[source], sketch.armies[target]
    win, left, holders = judge.table.fight(sketch.armies[source], doubt, defenders)
    child.left, child.holders = left, holders
    child.chance = plan.chance * win
    child.banked, child.watched_banked = plan.banked, plan.watched_banked
    child.unvalued = plan.unvalued + plan.chance - child.chance
    if child.unvalued > NEGLIGIBLE:
        child.banked += child.unvalued * _defeat_value(judge, plan, child)
        child.watched_banked += child.unvalued * judge.watched_chance
        child.unvalued = 0.0
    _conquer(judge, child, judge.table.doubt_after(doubt, defenders, left))
    return child


def _defeat_value(judge: Judge, plan: Plan, child: Plan) -> float:
    sketch = child.sketch
    sketch.armies[child.source] = 1.0
    sketch.armies[child.target] = child.holders
    defeat = judge.value(sketch)
    if plan.board_value <= defeat:
        return defeat
    return defeat + RETREAT * (plan.board_value - defeat)


def _conquer(judge: Judge, plan: Plan, doubt: float) -> None:
    sketch, source, target = plan.sketch, plan.source, plan.target
    loser, moving = sketch.owner[target], moving_in(plan.left, plan.advance)
    sketch.hand_over(target)
    sketch.captured = True
    sketch.armies[source] = plan.left - moving
    sketch.armies[target] = moving
    sketch.doubt[source] = doubt * (1 - plan.advance) if plan.left - moving > 1.5 else 0.0
    sketch.doubt[target] = doubt * plan.advance
    if loser < judge.players and sketch.held[loser] == 0:
        sketch.cards[sketch.seat] += sketch.cards[loser]
        sketch.cards[loser] = 0
        if sketch.cards[sketch.seat] >= OVERFULL_HAND:
            plan.trades = True
            sketch.receive(target, trade_down(judge, sketch))


def trade_down(judge: Judge, sketch: Sketch) -> float:
    """Trade while that is forced, and return the armies."""
    armies = 0.0
    while sketch.cards[sketch.seat] >= FULL_HAND:
        armies += trade_one(judge, sketch)
    return armies


def trade_one(judge: Judge, sketch: Sketch) -> float:
    sketch.cards[sketch.seat] -= SET_SIZE
    sketch.sets_traded += 1
    return judge.set_value(sketch.sets_traded - 1)
