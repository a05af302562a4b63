"""The search for the best turn: whole campaigns first, then one conquest at a time."""

from math import ceil
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.search.placement import strongest_fronts
from kamchatka.bots.core.search.routes import RoutePlanner, conquest_cost, safe_attackers
from kamchatka.bots.core.search.turn_plan import (
    ADVANCE,
    SPLIT,
    STAY,
    TurnPlan,
    evaluate,
    extend,
    replayed,
)
from kamchatka.engine.codes import NONE

LEAST_ODDS: Final = 0.45
RAID_MARCH: Final = 2.0  # a guess at the cost of getting to a continent's entrance
WIDEST_BRANCH: Final = 150
SAME_VALUE: Final = 1e7  # plans whose values agree to this many parts are one plan


@final
class TurnSearch:
    """Searches best first, until `evaluator` has valued `budget` more nodes."""

    def __init__(self, evaluator: Evaluator, budget: i64, eliminates: bool) -> None:
        self.evaluator = evaluator
        self.public = evaluator.public
        self.board = evaluator.board
        self.price = evaluator.table.price
        self.budget = budget
        self.eliminates = eliminates
        self.found: list[TurnPlan] = []
        self._open: list[TurnPlan] = []
        self._seen: set[int] = set()

    def _add(self, plan: TurnPlan | None) -> None:
        if plan is None:
            return
        key = int(plan.value * SAME_VALUE)
        if key not in self._seen:
            self._seen.add(key)
            self.found.append(plan)
            self._open.append(plan)

    def run(self, roots: list[TurnPlan], last_steps: list[TurnPlan]) -> TurnPlan:
        """Find the best plan from any of the evaluated `roots`, trying `last_steps` again too."""
        evaluator = self.evaluator
        for root in roots:
            self._add(root)
            for carried_over in replayed(evaluator, root, last_steps)[-1:]:
                self._add(evaluate(evaluator, carried_over))
        for root in roots:
            if self.eliminates:
                self._eliminations(root)
            self._campaigns(root, evaluator.nodes + self.budget // (2 * len(roots)))
        limit = evaluator.nodes + self.budget // 2
        for root in roots:
            if root in self._open:
                self._open.remove(root)
                self._branch(root)
        while self._open and evaluator.nodes < limit:
            plan = self._open.pop(_best_index(self._open))
            if plan.board_value == WON:
                break
            self._branch(plan)
        return self.found[_best_index(self.found)]

    def _campaigns(self, plan: TurnPlan, limit: i64) -> None:
        """Try the goal, then continents to take or to break, by what they pay for their cost."""
        expected = plan.expected
        force = _mobile_force(expected)
        targets = self.evaluator.goals.targets(expected)
        if 0 < self._cost(expected, targets) < force:
            self._take(plan, targets)
        aims: list[tuple[float, i64, i64]] = []
        for continent in range(self.evaluator.totals.continents):
            bonus = float(self.board.bonus[continent])
            if bonus < 0:
                continue
            cost = self._cost(expected, self.board.members[continent])
            if 0 < cost < force:
                aims.append((bonus / (2 + cost), continent, NONE))
            for entrance in self._entrances_to_raid(expected, continent):
                cost = RAID_MARCH + conquest_cost(self.price, expected.defence(entrance))
                if cost < force:
                    aims.append((bonus / (2 + 3 * cost), continent, entrance))
        for _, continent, entrance in sorted(aims, key=lambda aim: -aim[0]):
            if self.evaluator.nodes >= limit:
                return
            if entrance == NONE:
                self._take(plan, self.board.members[continent])
            else:
                self._add(RoutePlanner(self.evaluator, plan, vec[i64]([entrance]), True).route())

    def _entrances_to_raid(self, expected: ExpectedBoard, continent: i64) -> vec[i64]:
        """A continent's entrances if a rival holds it, and otherwise none."""
        holder = expected.owner[self.board.members[continent][0]]
        is_rival = holder < self.evaluator.players and self.public.may_attack(expected.seat, holder)
        if is_rival and self.public.holds_continent_given(expected.owner, holder, continent):
            return self.evaluator.totals.entrances[continent]
        return vec[i64]()

    def _eliminations(self, plan: TurnPlan) -> None:
        """Try each elimination, and those that its cards then pay for."""
        expected = plan.expected
        force = _mobile_force(expected)
        for victim in range(self.evaluator.players):
            lands = expected.territories_of(victim)
            if 0 < self._cost(expected, lands) < force:
                kill = self._take(plan, lands)
                if kill is not None and kill.board_value != WON:
                    self._eliminations(kill)

    def _take(self, plan: TurnPlan, wanted: vec[i64]) -> TurnPlan | None:
        """Add the plans that take these territories, and return the best."""
        best = RoutePlanner(self.evaluator, plan, wanted, False).route()
        self._add(best)
        if plan.expected.pool > 0 and (best is None or best.expected.pool > 0 or best.chance < 0.8):
            other = RoutePlanner(self.evaluator, plan, wanted, True).route()
            self._add(other)
            if other is not None and (best is None or other.value > best.value):
                return other
        return best

    def _cost(self, expected: ExpectedBoard, wanted: vec[i64]) -> float:
        """The armies that it takes to conquer those of the territories that may be attacked."""
        cost = 0.0
        for territory in wanted:
            if expected.may_attack(territory):
                cost += conquest_cost(self.price, expected.defence(territory))
        return cost

    def _branch(self, plan: TurnPlan) -> None:
        """Add the plans that go one conquest further."""
        limit = self.evaluator.nodes + WIDEST_BRANCH
        for source in strongest_fronts(plan.expected):
            if not plan.expected.may_attack_from(source):
                continue
            for target in self.public.exits(source):
                if plan.expected.may_attack(target) and self.evaluator.nodes < limit:
                    self._try_boosts(plan, source, target)

    def _try_boosts(self, plan: TurnPlan, source: i64, target: i64) -> None:
        """Attack with none of the new armies, with enough of them, and with all."""
        expected = plan.expected
        reserve = expected.reserve_for(source)
        enough = float(ceil(safe_attackers(expected.defence(target)) - expected.armies[source]))
        self._try_advances(plan, source, target, 0.0)
        can_help = reserve > 0 and (plan.parent is None or enough > 0)
        if can_help and _is_best_source(expected, source, target):
            if 0 < enough < reserve:
                self._try_advances(plan, source, target, enough)
            self._try_advances(plan, source, target, reserve)

    def _try_advances(self, plan: TurnPlan, source: i64, target: i64, boost: float) -> None:
        """Move in with the whole stack, and where it matters, with none of it and with half."""
        expected, evaluator = plan.expected, self.evaluator
        armies, defenders = expected.armies[source] + boost, expected.armies[target]
        if armies < 2.5 or armies < 0.7 * defenders:
            return
        table = evaluator.table.at(self.public, target)
        win, left, _ = table.fight(armies, expected.variance[source], defenders)
        if win < LEAST_ODDS:
            return
        self._add(evaluate(evaluator, extend(evaluator, plan, source, target, boost, ADVANCE)))
        if left > 4.5 and _is_threatened(expected, source, target):
            self._add(evaluate(evaluator, extend(evaluator, plan, source, target, boost, STAY)))
            if left > 9 and _is_threatened(expected, target, NONE):
                self._add(
                    evaluate(evaluator, extend(evaluator, plan, source, target, boost, SPLIT))
                )


def _best_index(plans: list[TurnPlan]) -> i64:
    best: i64 = 0
    for index in range(i64(len(plans))):
        if plans[index].value > plans[best].value:
            best = index
    return best


def _is_best_source(expected: ExpectedBoard, source: i64, target: i64) -> bool:
    """Whether no other territory is a better base against this target."""
    for other in expected.public.entries(target):
        if (
            expected.is_own(other)
            and other != expected.placed_on
            and expected.may_attack_from(other)
        ):
            lead = expected.armies[other] - expected.armies[source]
            if lead > 0 or (lead == 0 and other < source):
                return False
    return True


def _is_threatened(expected: ExpectedBoard, territory: i64, apart_from: i64) -> bool:
    entries = expected.public.entries(territory)
    return any(other != apart_from and expected.may_attack(other) for other in entries)


def _mobile_force(expected: ExpectedBoard) -> float:
    is_lent = expected.pool > 0 and not expected.is_own(expected.placed_on)
    force = expected.pool if is_lent else 0.0
    for territory in expected.territories_of(expected.seat):
        force += expected.armies[territory] - 1
    return force
