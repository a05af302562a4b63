"""The search for the best turn: whole campaigns first, then one conquest at a time."""

from math import ceil, sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.expected_board import Sketch
from kamchatka.bots.core.judging.evaluation import WON, Judge
from kamchatka.bots.core.search.conquests import ADVANCE, SPLIT, STAY, Plan, appraise, extend
from kamchatka.bots.core.search.placement import strongest_fronts
from kamchatka.bots.core.search.routes import Router, toll
from kamchatka.engine.codes import NONE

LEAST_ODDS: Final = 0.45
RAID_MARCH: Final = 2.0  # a guess at the cost of getting to a gate
WIDEST_BRANCH: Final = 150
SAME_VALUE: Final = 1e7  # plans whose values agree to this many parts are one plan


@final
class Search:
    """Best first, until `judge` has valued `budget` more nodes."""

    def __init__(self, judge: Judge, budget: i64, hunts: bool) -> None:
        self.judge = judge
        self.board = judge.board
        self.budget = budget
        self.hunts = hunts
        self.found: list[Plan] = []
        self._open: list[Plan] = []
        self._seen: set[int] = set()
        self._best: Plan | None = None

    def add(self, plan: Plan | None) -> None:
        if plan is None:
            return
        key = int(plan.value * SAME_VALUE)
        if key not in self._seen:
            self._seen.add(key)
            self.found.append(plan)
            self._open.append(plan)
            if self._best is None or plan.value > self._best.value:
                self._best = plan

    def run(self, roots: list[Plan]) -> Plan:
        """Each root is a way to begin the turn, already appraised and added."""
        judge = self.judge
        for root in roots:
            if self.hunts:
                self._hunt(root)
            self._campaigns(root, judge.nodes + self.budget // (2 * len(roots)))
        limit = judge.nodes + self.budget // 2
        for root in roots:
            if root in self._open:
                self._open.remove(root)
                self._branch(root)
        while self._open and judge.nodes < limit:
            plan = self._take_best()
            if plan.board_value == WON:
                break
            self._branch(plan)
        assert self._best is not None
        return self._best

    def _take_best(self) -> Plan:
        best: i64 = 0
        for index in range(i64(len(self._open))):
            if self._open[index].value > self._open[best].value:
                best = index
        return self._open.pop(best)

    def _campaigns(self, plan: Plan, limit: i64) -> None:
        """The goal, then continents to take or to break, by what they pay for their cost."""
        sketch = plan.sketch
        force = _mobile_force(sketch)
        targets = self.judge.goals.targets(sketch)
        if 0 < self._cost(sketch, targets) < force:
            self._take(plan, targets)
        aims: list[tuple[float, i64, i64]] = []
        for continent in range(self.judge.census.continents):
            bonus = float(self.board.bonus[continent])
            cost = self._cost(sketch, self.board.members[continent])
            if 0 < cost < force:
                aims.append((bonus / (2 + cost), continent, NONE))
            for gate in self._gates_to_raid(sketch, continent):
                cost = RAID_MARCH + toll(self.judge, sketch, gate)
                if cost < force:
                    aims.append((bonus / (2 + 3 * cost), continent, gate))
        for _, continent, gate in sorted(aims, key=lambda aim: -aim[0]):
            if self.judge.nodes >= limit:
                return
            if gate == NONE:
                self._take(plan, self.board.members[continent])
            else:
                self.add(Router(self.judge, plan, vec[i64]([gate]), True).route())

    def _gates_to_raid(self, sketch: Sketch, continent: i64) -> vec[i64]:
        members = self.board.members[continent]
        holder = sketch.owner[members[0]]
        is_rivals = holder != sketch.seat and holder < self.judge.players
        if is_rivals and all(sketch.owner[each] == holder for each in members):
            return self.judge.census.gates[continent]
        return vec[i64]()

    def _hunt(self, plan: Plan) -> None:
        """Eliminations, and those that their cards then pay for."""
        sketch = plan.sketch
        force = _mobile_force(sketch)
        for victim in range(self.judge.players):
            if victim != sketch.seat and sketch.held[victim] > 0:
                lands = vec[i64]([t for t in range(self.board.size) if sketch.owner[t] == victim])
                if self._cost(sketch, lands) < force:
                    kill = self._take(plan, lands)
                    if kill is not None and kill.board_value != WON:
                        self._hunt(kill)

    def _take(self, plan: Plan, wanted: vec[i64]) -> Plan | None:
        best = Router(self.judge, plan, wanted, False).route()
        self.add(best)
        if plan.sketch.pool > 0 and (best is None or best.sketch.pool > 0 or best.chance < 0.8):
            other = Router(self.judge, plan, wanted, True).route()
            self.add(other)
            if other is not None and (best is None or other.value > best.value):
                return other
        return best

    def _cost(self, sketch: Sketch, wanted: vec[i64]) -> float:
        cost = 0.0
        for territory in wanted:
            if sketch.owner[territory] != sketch.seat:
                cost += toll(self.judge, sketch, territory)
        return cost

    def _branch(self, plan: Plan) -> None:
        sketch = plan.sketch
        limit = self.judge.nodes + WIDEST_BRANCH
        for source in strongest_fronts(self.judge, sketch):
            reserve = sketch.reserve_for(source)
            for target in self.board.neighbours[source]:
                if sketch.owner[target] != sketch.seat and self.judge.nodes < limit:
                    self._attacks(plan, source, target, reserve)

    def _attacks(self, plan: Plan, source: i64, target: i64, reserve: float) -> None:
        armies, defenders = plan.sketch.armies[source], plan.sketch.armies[target]
        enough = float(ceil(defenders + 2 * sqrt(defenders) + 1 - armies))
        self._attack(plan, source, target, 0.0)
        if (
            reserve > 0
            and (plan.parent is None or enough > 0)
            and self._is_strongest(plan, source, target)
        ):
            if 0 < enough < reserve:
                self._attack(plan, source, target, enough)
            self._attack(plan, source, target, reserve)

    def _is_strongest(self, plan: Plan, source: i64, target: i64) -> bool:
        """Whether no other territory is a better base against this target."""
        sketch = plan.sketch
        for other in self.board.approaches[target]:
            if sketch.owner[other] == sketch.seat and other != sketch.anchor:
                lead = sketch.armies[other] - sketch.armies[source]
                if lead > 0 or (lead == 0 and other < source):
                    return False
        return True

    def _attack(self, plan: Plan, source: i64, target: i64, boost: float) -> None:
        sketch, judge = plan.sketch, self.judge
        armies, defenders = sketch.armies[source] + boost, sketch.armies[target]
        if armies < 2.5 or armies < 0.7 * defenders:
            return
        win, left, _ = judge.table.fight(armies, sketch.doubt[source], defenders)
        if win < LEAST_ODDS:
            return
        self.add(appraise(judge, extend(judge, plan, source, target, boost, ADVANCE)))
        if left > 4.5 and self._has_other_front(sketch, source, target):
            self.add(appraise(judge, extend(judge, plan, source, target, boost, STAY)))
            if left > 9 and self._has_other_front(sketch, target, NONE):
                self.add(appraise(judge, extend(judge, plan, source, target, boost, SPLIT)))

    def _has_other_front(self, sketch: Sketch, territory: i64, apart_from: i64) -> bool:
        for other in self.board.approaches[territory]:
            if other != apart_from and sketch.owner[other] != sketch.seat:
                return True
        return False


def _mobile_force(sketch: Sketch) -> float:
    force = 0.0
    for territory in range(i64(len(sketch.owner))):
        if sketch.owner[territory] == sketch.seat:
            force += sketch.armies[territory] - 1
    return force
