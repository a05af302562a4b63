"""A way to take a whole set of territories: a player's, a continent, or a mission's."""

from math import ceil, sqrt
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.search.turn_plan import ADVANCE, STAY, TurnPlan, evaluate, extend
from kamchatka.engine.codes import NONE
from kamchatka.engine.topology import filled, zeros

HOPELESS: Final = 0.2
UNREACHED: Final = 1e18
AMPLE: Final = 1.6  # beyond this ratio of force to cost, more force is no better
NOT_WANTED: Final = -1
UNLABELLED: Final = -2


def conquest_cost(evaluator: Evaluator, expected: ExpectedBoard, territory: i64) -> float:
    """The armies that it takes to conquer a territory and leave one behind."""
    return evaluator.table.price * expected.armies[territory] + 0.7


@final
class RoutePlanner:
    """Takes the wanted territories group by group, each with the stack best able to."""

    def __init__(
        self, evaluator: Evaluator, plan: TurnPlan, wanted: vec[i64], in_force: bool
    ) -> None:
        self.evaluator = evaluator
        self.board = evaluator.board
        self.plan = plan
        self.wanted = wanted
        self.in_force = in_force  # all new armies join the first attack
        self.group = filled(self.board.size, NOT_WANTED)
        self.costs = vec[float]()

    def route(self) -> TurnPlan | None:
        """The appraised plan that takes them all, unless that is hopeless."""
        while self._label_groups():
            self.evaluator.nodes += 1
            source, target = self._next_attack()
            if source == NONE:
                return None
            boost = self._boost(source, target)
            advance = self._advance(source, target)
            self.plan = extend(self.evaluator, self.plan, source, target, boost, advance)
            if self.plan.chance < HOPELESS:
                return None
        return evaluate(self.evaluator, self.plan)

    def _label_groups(self) -> bool:
        """Find the connected groups still to be taken, and their costs. False if there is none."""
        expected = self.plan.expected
        for territory in self.wanted:
            self.group[territory] = (
                NOT_WANTED if expected.owner[territory] == expected.seat else UNLABELLED
            )
        self.costs = vec[float](capacity=len(self.wanted))
        for territory in self.wanted:
            if self.group[territory] == UNLABELLED:
                self.costs = append(self.costs, self._flood(territory, UNLABELLED, len(self.costs)))
        return len(self.costs) > 0

    def _flood(self, start: i64, old: i64, new: i64) -> float:
        """Relabel the connected territories, and return their cost."""
        cost = 0.0
        self.group[start] = new
        queue = append(vec[i64](capacity=len(self.wanted)), start)
        visited: i64 = 0
        while visited < len(queue):
            cost += conquest_cost(self.evaluator, self.plan.expected, queue[visited])
            for neighbour in self.board.neighbours[queue[visited]]:
                if self.group[neighbour] == old:
                    self.group[neighbour] = new
                    queue = append(queue, neighbour)
            visited += 1
        return cost

    def _exits(self, territory: i64) -> i64:
        count: i64 = 0
        for neighbour in self.board.neighbours[territory]:
            count += i64(self.group[neighbour] != NOT_WANTED)
        return count

    def _force(self, source: i64) -> float:
        return self.plan.expected.armies[source] - 1 + self.plan.expected.reserve_for(source)

    def _next_attack(self) -> tuple[i64, i64]:
        """Corners first, so that the stack is not cut off from the rest (Warnsdorff's rule)."""
        expected = self.plan.expected
        best: tuple[i64, i64] = (NONE, NONE)
        best_score, best_ratio = -UNREACHED, 0.0
        for target in self.wanted:
            if self.group[target] == NOT_WANTED:
                continue
            cost = self.costs[self.group[target]]
            for source in self.board.approaches[target]:
                if expected.owner[source] == expected.seat and self._force(source) >= 1:
                    ratio = min(AMPLE, self._force(source) / (cost + 1))
                    standing = min(AMPLE, (expected.armies[source] - 1) / (cost + 1))
                    score = ratio + 0.3 * standing - 0.02 * float(self._exits(target))
                    if score > best_score:
                        best, best_score, best_ratio = (source, target), score, ratio
        return best if best_ratio >= 1.1 else self._march(best, best_ratio)

    def _march(self, otherwise: tuple[i64, i64], ratio: float) -> tuple[i64, i64]:
        """The first step of a stack that is further off, if it would arrive stronger."""
        expected, board = self.plan.expected, self.board
        self.evaluator.nodes += 1
        way = zeros(board.size)  # the cost of getting to a group, and of taking it
        goal = zeros(board.size)  # the cost of that group alone
        queue = vec[i64](capacity=board.size)
        for target in self.wanted:
            if self.group[target] != NOT_WANTED:
                way[target] = goal[target] = self.costs[self.group[target]]
                queue = append(queue, target)
        visited: i64 = 0
        while visited < len(queue):
            here = queue[visited]
            visited += 1
            for outer in board.approaches[here]:
                if expected.owner[outer] == expected.seat:
                    force = self._force(outer)
                    arriving = (force - way[here] + goal[here]) / (goal[here] + 1)
                    if force >= 1 and arriving > ratio + 1e-9 and self.group[here] == NOT_WANTED:
                        otherwise, ratio = (outer, here), arriving
                elif self.group[outer] == NOT_WANTED:
                    cost = way[here] + conquest_cost(self.evaluator, expected, outer)
                    if way[outer] == 0 or cost < way[outer]:
                        way[outer], goal[outer] = cost, goal[here]
                        queue = append(queue, outer)
        return otherwise

    def _boost(self, source: i64, target: i64) -> float:
        expected = self.plan.expected
        reserve = expected.reserve_for(source)
        if self.in_force or self.group[target] == NOT_WANTED:
            return reserve
        cost = self.costs[self.group[target]]
        return max(
            0.0, min(reserve, float(ceil(cost + 2 * sqrt(cost) + 1 - expected.armies[source])))
        )

    def _advance(self, source: i64, target: i64) -> float:
        """Divide the stack by what lies beyond the target, and what only the source can reach."""
        if self.group[target] == NOT_WANTED:
            return ADVANCE
        self.group[target] = NOT_WANTED
        ahead, behind = self._claim_beside(target), self._claim_beside(source)
        if behind == 0:
            return ADVANCE if ahead > 0 or self._is_open(target) else STAY
        return (
            STAY
            if ahead == 0
            else (ahead + sqrt(ahead)) / (ahead + sqrt(ahead) + behind + sqrt(behind))
        )

    def _claim_beside(self, territory: i64) -> float:
        """The cost of the groups beside a territory that no other has claimed."""
        cost = 0.0
        for neighbour in self.board.neighbours[territory]:
            if self.group[neighbour] >= 0:
                cost += self._flood(neighbour, self.group[neighbour], UNLABELLED)
        return cost

    def _is_open(self, territory: i64) -> bool:
        expected = self.plan.expected
        return any(
            expected.owner[each] != expected.seat for each in self.board.neighbours[territory]
        )
