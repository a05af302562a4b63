"""Looking past the end of the turn: the rivals' likely answers to the best few plans."""

from math import fsum
from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.expected_board import Sketch
from kamchatka.bots.core.judging.census import zeros
from kamchatka.bots.core.judging.evaluation import WON, Judge
from kamchatka.bots.core.judging.network import odds_ratio
from kamchatka.bots.core.judging.threats import set_chance
from kamchatka.bots.core.search import placement
from kamchatka.bots.core.search.conquests import Plan, begin, trade_down, trade_one
from kamchatka.bots.core.search.turn_search import Search
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import NO_CARDS, NONE

TURNS_AHEAD: Final = 4
TRUST: Final = 0.5  # a few futures are a noisy guide, so only part of what they show is believed
REPLY_NODES: Final = 50
MOST_FINALISTS: Final = 16
HOPELESS_GAP: Final = 0.08
INDIFFERENCE: Final = 0.004  # a rival is taken to waver between plans this close in value
GRAIN: Final = 1 << 20


@final
class Foresight:
    """Tries each plan in the same imagined futures, and drops the worse half after each round.

    A future is scored by what each answer is expected to change, whatever its dice then do, so a
    few futures tell as much as many that were simply played out.
    """

    def __init__(self, judge: Judge, generator: Generator) -> None:
        self.judge = judge
        self.generator = generator
        self.nodes: i64 = 0

    def choose(self, found: list[Plan], budget: i64) -> Plan:
        most = min(i64(MOST_FINALISTS), 2 + budget // (6 * REPLY_NODES * TURNS_AHEAD))
        finalists = _unlike(found, most)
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
                    changes[plan] += self._change(plan.sketch.copy(), future.copy())
            trust = TRUST / float(futures)
            finalists.sort(key=lambda plan: -plan.value - trust * plan.chance * changes[plan])
            finalists = finalists[: (len(finalists) + 1) // 2]
        return finalists[0]

    def _change(self, sketch: Sketch, future: Generator) -> float:
        """How much the coming turns are expected to add to this bot's chance."""
        me, change = self.judge.seat, 0.0
        placement.fortify_roughly(self.judge, sketch)
        for _ in range(TURNS_AHEAD):
            rival = self.judge.for_rival(self._next_seat(sketch), future.below(GRAIN))
            rival.value(sketch)
            before = rival.watched_chance
            replies = self._replies(rival, sketch, _share(future))
            self.nodes += rival.nodes
            expected, reply = _waver(replies, _share(future))
            change += expected - before
            outcome = _outcome(reply, _share(future))
            sketch = outcome.sketch
            if outcome.board_value == WON or sketch.held[me] == 0 or rival.seat == me:
                break
            placement.fortify_roughly(rival, sketch)
        return change

    def _next_seat(self, sketch: Sketch) -> i64:
        seat = self.judge.public.after(sketch.seat)
        while sketch.held[seat] == 0:
            seat = self.judge.public.after(seat)
        return seat

    def _replies(self, rival: Judge, sketch: Sketch, luck: float) -> list[Plan]:
        """The plans that a rival would consider. `rival` has just valued this sketch."""
        armies = rival.threats.income[rival.seat] + rival.threats.bonus[rival.seat]
        if sketch.captured and rival.public.options.card_values != NO_CARDS:
            sketch.cards[sketch.seat] += 1
        sketch.seat, sketch.captured = rival.seat, False
        sketch.doubt = zeros(rival.board.size)
        armies += trade_down(rival, sketch)
        roots = [begin(rival, sketch.copy(), armies)]
        if luck < set_chance(sketch.cards[rival.seat]):
            roots.append(begin(rival, sketch, armies + trade_one(rival, sketch)))
        search = Search(rival, REPLY_NODES, True)
        for root in roots:
            search.add(root)
        search.run(roots)
        return search.found


def _waver(plans: list[Plan], luck: float) -> tuple[float, Plan]:
    """The watcher's chance over the plans that a rival might choose, and one drawn from them."""
    best = max([plan.value for plan in plans])
    weights = [odds_ratio((plan.value - best) / INDIFFERENCE) for plan in plans]
    total = fsum(weights)
    expected, passed, drawn = 0.0, 0.0, plans[0]
    for index, plan in enumerate(plans):
        expected += weights[index] * plan.watched_chance
        if passed <= luck * total:
            drawn = plan
        passed += weights[index]
    return expected / total, drawn


def _unlike(found: list[Plan], most: i64) -> list[Plan]:
    """The best plans that differ in their conquests, their cards or where the main stack ends."""
    ranked = sorted(found, key=lambda each: -each.value)
    kinds: dict[tuple[frozenset[int], int, int], Plan] = {}
    for plan in ranked:
        if len(kinds) == most or plan.value < ranked[0].value - HOPELESS_GAP:
            break
        conquests = frozenset([int(step.target) for step in plan.steps()])
        kinds.setdefault((conquests, plan.sketch.sets_traded, _main_stack(plan.sketch)), plan)
    return list(kinds.values())


def _main_stack(sketch: Sketch) -> i64:
    best, most = i64(NONE), 0.0
    for territory in range(i64(len(sketch.owner))):
        if sketch.owner[territory] == sketch.seat and sketch.armies[territory] > most:
            best, most = territory, sketch.armies[territory]
    return best


def _share(generator: Generator) -> float:
    return float(generator.below(GRAIN)) / GRAIN


def _outcome(plan: Plan, luck: float) -> Plan:
    """The plan as far as it gets with this luck. A defeat costs the stack that attacked."""
    failed = plan
    while failed.parent is not None and failed.parent.chance < luck:
        failed = failed.parent
    if failed.parent is None or failed.chance >= luck:
        return plan
    sketch = failed.parent.sketch.copy()
    if failed.boost > 0:
        sketch.boost(failed.source, failed.boost)
    sketch.armies[failed.source] = 1.0
    sketch.armies[failed.target] = failed.holders
    return Plan(sketch, None)
