"""Where each player's armies stand, and what it costs them to get anywhere else."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.threats import Threats
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.master.evaluation.paths import FAR, Paths
from kamchatka.engine.codes import MAX_PLAYERS, NONE
from kamchatka.engine.topology import filled, zeros

GARRISON: Final = 0.7  # what a conquest costs beyond its defenders
HORIZON: Final = 1.5  # paths are followed until they cost so many times a player's force


@final
class Geography:
    """Figures for the board last surveyed. A group is territories of one player that are joined.

    A player's main stack is their largest that can attack. Their other armies are `local`.
    """

    def __init__(self, threats: Threats) -> None:
        public = threats.public
        self.threats = threats
        self.totals = threats.totals
        self.players = threats.players
        self.size = size = public.board.size
        self.entries = vec[vec[i64]]([public.entries(each) for each in range(size)])
        self._no_groups = filled(size, NONE)
        unreached = vec[float]([FAR] * size)
        self.steps = zeros(size)  # by territory, the cost of taking it
        # By seat.
        self.stack_at = filled(MAX_PLAYERS, NONE)
        self.second_stack = zeros(MAX_PLAYERS)
        self.group_count = zeros(MAX_PLAYERS)
        self.largest_group = zeros(MAX_PLAYERS)
        self.stack_paths = [Paths(self.totals.exits, unreached) for _ in range(self.players)]
        self._local_paths = [Paths(self.totals.exits, unreached) for _ in range(self.players)]
        self._has_local_paths: i64 = 0  # a bit for each seat
        # By group. Its members are those of `members` from its `first` up to the next group's.
        self.groups: i64 = 0
        self.members = filled(size, NONE)
        self.first = filled(size + 1, 0)
        self.group_cost = zeros(size)
        self.beside = zeros(0)  # by group and seat: the most local armies that border it, or 0

    def survey(self, expected: ExpectedBoard) -> None:
        """Work out the figures for a board that `threats` has just assessed."""
        self._find_stacks(expected)
        self._find_groups(expected)
        self._has_local_paths = 0
        for seat in range(self.players):
            if expected.held[seat] > 0:
                paths = self.stack_paths[seat]
                paths.clear()
                if self.stack_at[seat] != NONE:
                    paths.start_at(self.stack_at[seat], 0.0)
                self._spread(expected, paths, seat, self.totals.stack[seat])

    def local_paths(self, expected: ExpectedBoard, seat: i64) -> Paths:
        """The ways from all but the main stack, less the armies that stand where they begin."""
        paths = self._local_paths[seat]
        if not (self._has_local_paths >> seat) & 1:
            self._has_local_paths |= 1 << seat
            paths.clear()
            owners, stack = expected.owner, self.stack_at[seat]
            for territory in range(self.size):
                if owners[territory] == seat and territory != stack:
                    paths.start_at(territory, 1 - expected.armies[territory])
            self._spread(expected, paths, seat, 0.0)
        return paths

    def _spread(self, expected: ExpectedBoard, paths: Paths, seat: i64, armies: float) -> None:
        threats = self.threats
        force = armies + threats.income[seat] + threats.bonus[seat] + threats.next_set
        paths.spread(expected.owner, self.totals.attackable[seat], self.steps, HORIZON * force)

    def _find_stacks(self, expected: ExpectedBoard) -> None:
        players, price, owners, stacks = (
            self.players,
            self.threats.price,
            expected.owner,
            self.totals.stack,
        )
        steps, stack_at, second = self.steps, self.stack_at, self.second_stack
        for seat in range(players):
            stack_at[seat] = NONE
            second[seat] = self.group_count[seat] = self.largest_group[seat] = 0.0
        for territory in range(self.size):
            owner, armies = owners[territory], expected.armies[territory]
            steps[territory] = price * armies + GARRISON
            if owner >= players:
                continue
            is_largest = stack_at[owner] == NONE and armies - 1 == stacks[owner]
            if is_largest and self._can_attack(owners, territory):
                stack_at[owner] = territory
            elif armies - 1 > second[owner]:
                second[owner] = armies - 1
        for capital in expected.public.capitals:
            steps[capital] = price * expected.defence(capital) + GARRISON

    def _can_attack(self, owners: vec[i64], territory: i64) -> bool:
        enemies = self.totals.attackable[owners[territory]]
        return any((enemies >> owners[other]) & 1 == 1 for other in self.totals.exits[territory])

    def _find_groups(self, expected: ExpectedBoard) -> None:
        players, owners, armies, entries = (
            self.players,
            expected.owner,
            expected.armies,
            self.entries,
        )
        group_of, members, stack_at = self._no_groups[:], self.members, self.stack_at
        beside = self.beside = zeros(self.size * players)
        group = found = visited = i64(0)
        for start in range(self.size):
            owner = owners[start]
            if group_of[start] != NONE or owner >= players:
                continue
            group_of[start], members[found], cost = group, start, 0.0
            found += 1
            while visited < found:
                here = members[visited]
                visited += 1
                cost += self.steps[here]
                for other in entries[here]:
                    neighbour = owners[other]
                    if neighbour == owner:
                        if group_of[other] == NONE:
                            group_of[other], members[found] = group, other
                            found += 1
                    elif neighbour < players and other != stack_at[neighbour]:
                        cell = group * players + neighbour
                        if armies[other] > beside[cell]:
                            beside[cell] = armies[other]
            self.group_cost[group], self.first[group + 1] = cost, found
            self.group_count[owner] += 1.0
            size = float(found - self.first[group])
            self.largest_group[owner] = max(self.largest_group[owner], size)
            group += 1
        self.groups = group
