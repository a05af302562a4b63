"""Looking past the end of the turn: the rivals' likely answers to the best few plans."""

from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core import stations
from kamchatka.bots.core.census import zeros
from kamchatka.bots.core.evaluation import WON, Judge
from kamchatka.bots.core.plans import Plan, begin, trade_down, trade_one
from kamchatka.bots.core.search import Search
from kamchatka.bots.core.sketch import Sketch
from kamchatka.bots.core.threats import set_chance
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import NO_CARDS, NONE

REPLY_NODES: Final = 30
GRAIN: Final = 1 << 20


@final
class Foresight:
    """Tries each plan in the same imagined futures, and drops the worse half after each round."""

    def __init__(self, judge: Judge, generator: Generator, depth: i64, trust: float) -> None:
        self.judge = judge
        self.generator = generator
        self.depth = depth
        self.trust = trust
        self.nodes: i64 = 0

    def choose(self, found: list[Plan], budget: i64, most: i64) -> Plan:
        finalists = _unlike(found, most)
        if finalists[0].board_value == WON or len(finalists) == 1:
            return finalists[0]
        endings = {plan: self._ending(plan.sketch) for plan in finalists}
        totals = dict.fromkeys(finalists, 0.0)
        futures: i64 = 0
        rounds = i64(int(len(finalists) - 1).bit_length())
        for done in range(1, rounds + 1):
            while futures == 0 or self.nodes < budget * done // rounds:
                future = self.generator.split()
                futures += 1
                for plan in finalists:
                    totals[plan] += self._play_on(endings[plan].copy(), future.copy())
            finalists.sort(key=lambda plan: -self._revised(plan, totals[plan] / float(futures)))
            finalists = finalists[: (len(finalists) + 1) // 2]
        return finalists[0]

    def _revised(self, plan: Plan, foreseen: float) -> float:
        return plan.value + self.trust * plan.chance * (foreseen - plan.board_value)

    def _ending(self, planned: Sketch) -> Sketch:
        sketch = planned.copy()
        before = self.judge.nodes
        source, target, armies, _ = stations.best_fortification(self.judge, sketch)
        self.nodes += self.judge.nodes - before
        if source != NONE:
            sketch.armies[source] -= armies
            sketch.armies[target] += armies
        return sketch

    def _play_on(self, sketch: Sketch, future: Generator) -> float:
        self.nodes += 1
        for _ in range(self.depth):
            seat = self._next_seat(sketch)
            if seat == self.judge.seat or sketch.held[self.judge.seat] == 0:
                break
            rival = self.judge.for_rival(seat, future.below(GRAIN))
            plan = self._reply(rival, sketch, _share(future))
            self.nodes += rival.nodes
            outcome = _outcome(plan, _share(future))
            if outcome is plan and plan.board_value == WON:
                return 0.0
            sketch = outcome.sketch
            stations.fortify_roughly(rival, sketch)
        return self.judge.value(sketch)

    def _next_seat(self, sketch: Sketch) -> i64:
        seat = self.judge.public.after(sketch.seat)
        while sketch.held[seat] == 0:
            seat = self.judge.public.after(seat)
        return seat

    def _reply(self, rival: Judge, sketch: Sketch, luck: float) -> Plan:
        if sketch.captured and rival.public.options.card_values != NO_CARDS:
            sketch.cards[sketch.seat] += 1
        sketch.seat, sketch.captured = rival.seat, False
        sketch.doubt = zeros(rival.board.size)
        armies = rival.income(sketch) + trade_down(rival, sketch)
        roots = [begin(rival, sketch.copy(), armies)]
        if luck < set_chance(sketch.cards[rival.seat]):
            roots.append(begin(rival, sketch, armies + trade_one(rival, sketch)))
        search = Search(rival, REPLY_NODES, True)
        for root in roots:
            search.add(root)
        return search.run(roots)


def _unlike(found: list[Plan], most: i64) -> list[Plan]:
    """The best plans that differ in their conquests, their cards or where the main stack ends."""
    kinds: dict[tuple[frozenset[int], int, int], Plan] = {}
    for plan in sorted(found, key=lambda each: -each.value):
        conquests = frozenset([int(step.target) for step in plan.steps()])
        kinds.setdefault((conquests, plan.sketch.sets_traded, _main_stack(plan.sketch)), plan)
        if len(kinds) == most:
            break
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
