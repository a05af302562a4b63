"""Who can eliminate whom in the coming round, by the routes that their armies really have."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.threats import within_reach
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.master.evaluation.geography import Geography
from kamchatka.bots.core.master.evaluation.paths import FAR, Paths
from kamchatka.bots.core.master.evaluation.sets import Sets
from kamchatka.engine.codes import NONE
from kamchatka.engine.topology import filled, zeros

SHORT_DETOUR: Final = 3.0  # with no more than this for the main stack, no other way is sought
LOCAL_MARGIN: Final = 0.6  # standard deviations to spare, since a local attack has no reserves
HOPELESS: Final = 0.3  # a share of force and cost below which there is no chance


@final
class Kills:
    """Tables by killer and victim for the board last assessed, with the victim as the last index.

    Each of a victim's groups is taken by the killer's main stack, which pays for the way there, or
    by local armies with new ones added. A share is the force, over the force and the cost together.
    """

    def __init__(self, geography: Geography, sets: Sets) -> None:
        self.geography = geography
        self.sets = sets
        self.threats = geography.threats
        self.players = players = geography.players
        self._no_routes = filled(geography.size, 0)
        self._on_route = self._no_routes  # by territory, a bit for each victim's route that passes
        self._routes = [_Route() for _ in range(players)]
        self.cost = zeros(players * players)
        self.chance = zeros(players * players)
        self.share = zeros(players * players)  # with the set, if the killer may have one
        self.share_without_set = zeros(players * players)
        self.later_share = zeros(players * players)  # with the set that is yet to come

    def assess(self, expected: ExpectedBoard, order: vec[i64]) -> None:
        geography = self.geography
        for killer in order:
            enemies = geography.totals.attackable[killer]
            self._on_route = self._no_routes[:]
            for victim in order:
                self._routes[victim].clear()
            for group in range(geography.groups):
                victim = expected.owner[geography.members[geography.first[group]]]
                if (enemies >> victim) & 1:
                    self._add_group(expected, killer, victim, group)
            for victim in order:
                if (enemies >> victim) & 1:
                    self._weigh(killer, victim)

    def _add_group(self, expected: ExpectedBoard, killer: i64, victim: i64, group: i64) -> None:
        geography, route = self.geography, self._routes[victim]
        paths, cost = geography.stack_paths[killer], geography.group_cost[group]
        gate = self._gate(paths, group)
        detour = FAR if gate == NONE else self._detour(expected, paths, gate, False)
        beside, locally = geography.beside[group * self.players + killer], FAR
        if beside > 0:
            locally = max(0.0, cost + LOCAL_MARGIN * sqrt(cost) + 1 - beside)
        elif detour > SHORT_DETOUR:
            locally = self._from_further_off(expected, killer, group)
        if detour + cost <= locally:
            route.by_stack += cost + self._detour(expected, paths, gate, True)
        elif gate == NONE:
            route.only_local += locally
        else:
            route.local += locally
            route.local_by_stack += detour + cost

    def _gate(self, paths: Paths, group: i64) -> i64:
        """The member of a group that is cheapest to get to, or NONE."""
        geography, gate, least = self.geography, i64(NONE), FAR / 2
        for place in range(geography.first[group], geography.first[group + 1]):
            member = geography.members[place]
            way = paths.cost[member] - geography.steps[member]
            if way < least:
                gate, least = member, way
        return gate

    def _detour(self, expected: ExpectedBoard, paths: Paths, gate: i64, is_taken: bool) -> float:
        """The cost of third parties' land on the way to `gate`, from where it leaves the route."""
        victim, here, cost = expected.owner[gate], paths.previous[gate], 0.0
        while paths.previous[here] != NONE and not (self._on_route[here] >> victim) & 1:
            if expected.owner[here] != victim:
                cost += self.geography.steps[here]
            if is_taken:
                self._on_route[here] |= 1 << victim
            here = paths.previous[here]
        return cost

    def _from_further_off(self, expected: ExpectedBoard, killer: i64, group: i64) -> float:
        """The new armies that it takes to conquer a group which no local armies border."""
        geography = self.geography
        paths, cost = geography.local_paths(expected, killer), geography.group_cost[group]
        gate = self._gate(paths, group)
        if gate == NONE:
            return cost + 2 * (self.threats.recruits[killer] + self.threats.next_set)
        way = paths.cost[gate] - geography.steps[gate]
        return max(0.0, way + cost + LOCAL_MARGIN * sqrt(cost + max(0.0, way)))

    def _weigh(self, killer: i64, victim: i64) -> None:
        sets, route, pair = self.sets, self._routes[victim], killer * self.players + victim
        stack = self.geography.totals.stack[killer]
        income = self.threats.income[killer] + self.threats.bonus[killer]
        share = self.share_without_set[pair] = route.share(stack, income)
        chance, has_set = 0.0, sets.chance[killer]
        if has_set < 1 and share > HOPELESS:
            chance = (1 - has_set) * route.chance(stack, income)
        if has_set > 0:
            share = route.share(stack, income + sets.value[killer])
            if share > HOPELESS:
                chance += has_set * route.chance(stack, income + sets.value[killer])
        self.share[pair], self.chance[pair] = share, chance
        self.later_share[pair] = route.share(stack, income + sets.later_value[killer])
        self.cost[pair] = route.by_stack + route.local + route.only_local


@final
class _Route:
    """The armies that one elimination takes, by who is to make the attacks."""

    def __init__(self) -> None:
        self.by_stack = 0.0
        self.only_local = 0.0  # new armies, for groups that the main stack cannot reach
        self.local = 0.0  # and for those that it could,
        self.local_by_stack = 0.0  # but only at this cost

    def clear(self) -> None:
        self.by_stack = self.only_local = self.local = self.local_by_stack = 0.0

    def cost(self, recruits: float) -> float:
        """What the new armies cannot do locally is left to the main stack."""
        cost = self.by_stack + self.local + self.only_local
        lacking = min(self.local, self.local + self.only_local - recruits)
        return cost + lacking * (self.local_by_stack / self.local - 1) if lacking > 0 else cost

    def share(self, stack: float, recruits: float) -> float:
        overall = (stack + recruits) / (stack + recruits + self.cost(recruits))
        return min(overall, (recruits + 2) / (recruits + 2 + self.only_local))

    def chance(self, stack: float, recruits: float) -> float:
        chance = within_reach(stack + recruits, self.cost(recruits))
        return chance * within_reach(recruits + 2, self.only_local) if self.only_local else chance
