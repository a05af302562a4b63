"""Looking past the end of the turn: the rivals' likely answers to the best few plans."""

from math import fsum
from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.evaluation.network import odds_ratio
from kamchatka.bots.core.evaluation.threats import set_chance
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.search import placement
from kamchatka.bots.core.search.turn_plan import TurnPlan, root_plan
from kamchatka.bots.core.search.turn_search import TurnSearch
from kamchatka.engine.chance import Generator

TURNS_AHEAD: Final = 4
TRUST: Final = 0.5  # a few futures are a noisy guide, so only part of what they show is believed
REPLY_NODES: Final = 50
MOST_FINALISTS: Final = 16
HOPELESS_GAP: Final = 0.08
INDIFFERENCE: Final = 0.004  # a rival is taken to waver between plans this close in value
RESOLUTION: Final = 1 << 20


@final
class Lookahead:
    """Tries each plan in the same imagined futures, and drops the worse half after each round.

    A future is scored by what each answer is expected to change, whatever its dice then do, so a
    few futures tell as much as many that were simply played out.
    """

    def __init__(self, evaluator: Evaluator, generator: Generator) -> None:
        self.evaluator = evaluator
        self.generator = generator
        self.nodes: i64 = 0

    def choose(self, found: list[TurnPlan], budget: i64) -> TurnPlan:
        most = min(i64(MOST_FINALISTS), 2 + budget // (6 * REPLY_NODES * TURNS_AHEAD))
        finalists = distinct(found, most)
        if finalists[0].board_value == WON:
            return finalists[0]
        changes = dict.fromkeys(finalists, 0.0)
        futures: i64 = 0
        rounds = i64(int(len(finalists) - 1).bit_length())
        for done in range(1, rounds + 1):
            while futures == 0 or self.nodes < budget * done // rounds:
                future = self.generator.split()
                futures += 1
                for plan in finalists:
                    changes[plan] += self._change(plan.expected.copy(), future.copy())
            trust = TRUST / float(futures)
            finalists.sort(key=lambda plan: -plan.value - trust * plan.chance * changes[plan])
            finalists = finalists[: (len(finalists) + 1) // 2]
        return finalists[0]

    def _change(self, expected: ExpectedBoard, future: Generator) -> float:
        """How much the coming turns are expected to add to this bot's chance."""
        me, change = self.evaluator.seat, 0.0
        placement.fortify_roughly(expected)
        for _ in range(TURNS_AHEAD):
            seat = next_seat(expected)
            rival = self.evaluator.for_rival(expected, seat, future.below(RESOLUTION))
            rival.value(expected)
            before = rival.observer_chance
            replies = self._replies(rival, expected, uniform(future))
            self.nodes += rival.nodes
            after, reply = _likely_reply(replies, uniform(future))
            change += after - before
            outcome = outcome_of(reply, uniform(future))
            expected = outcome.expected
            if outcome.board_value == WON or expected.is_eliminated(me) or rival.seat == me:
                break
            placement.fortify_roughly(expected)
        return change

    def _replies(self, rival: Evaluator, expected: ExpectedBoard, luck: float) -> list[TurnPlan]:
        """The plans that a rival would consider. `rival` has just valued this board."""
        armies = rival.threats.income[rival.seat] + rival.threats.bonus[rival.seat]
        expected.begin_turn(rival.seat)
        armies += expected.trade_down()
        roots = [root_plan(rival, expected.copy(), armies)]
        if luck < set_chance(expected.cards[rival.seat]):
            roots.append(root_plan(rival, expected, armies + expected.trade()))
        search = TurnSearch(rival, REPLY_NODES, True)
        search.run(roots, [])
        return search.found


def _likely_reply(plans: list[TurnPlan], luck: float) -> tuple[float, TurnPlan]:
    """The observer's chance over the plans that a rival might choose, and one drawn from them."""
    best = max([plan.value for plan in plans])
    weights = [odds_ratio((plan.value - best) / INDIFFERENCE) for plan in plans]
    total = fsum(weights)
    chance, passed, drawn = 0.0, 0.0, plans[0]
    for index, plan in enumerate(plans):
        chance += weights[index] * plan.observer_chance
        if passed <= luck * total:
            drawn = plan
        passed += weights[index]
    return chance / total, drawn


def distinct(found: list[TurnPlan], most: i64) -> list[TurnPlan]:
    """The best plans that differ in their conquests, their cards or where the main stack ends."""
    ranked = sorted(found, key=lambda each: -each.value)
    kinds: dict[tuple[frozenset[int], int, int], TurnPlan] = {}
    for plan in ranked:
        if len(kinds) == most or plan.value < ranked[0].value - HOPELESS_GAP:
            break
        conquests = frozenset([int(step.target) for step in plan.chain()])
        stack = plan.expected.main_stack(plan.expected.seat)
        kinds.setdefault((conquests, plan.expected.sets_traded, stack), plan)
    return list(kinds.values())


def next_seat(expected: ExpectedBoard) -> i64:
    seat = expected.public.after(expected.seat)
    while expected.is_eliminated(seat):
        seat = expected.public.after(seat)
    return seat


def uniform(generator: Generator) -> float:
    return float(generator.below(RESOLUTION)) / RESOLUTION


def outcome_of(plan: TurnPlan, luck: float) -> TurnPlan:
    """The plan as far as it gets with this luck. A defeat costs the stack that attacked."""
    failed = plan
    while failed.parent is not None and failed.parent.chance < luck:
        failed = failed.parent
    if failed.parent is None or failed.chance >= luck:
        return plan
    expected = failed.parent.expected.copy()
    if failed.boost > 0:
        expected.boost(failed.source, failed.boost)
    expected.armies[failed.source] = 1.0
    expected.armies[failed.target] = failed.defenders_left
    return TurnPlan(expected, None)
