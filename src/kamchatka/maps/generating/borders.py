"""Which territories are neighbours: those that touch, and the ends of a few sea lanes."""

from kamchatka.maps.generating.chance import Chance
from kamchatka.maps.generating.grid import Grid, Owners
from kamchatka.maps.generating.territories import Pair, UnfitError, contacts

# In cells of water.
_STRAIT, _LONGEST_LANE, _LONGEST_NEEDED = 4, 10, 18
# The classic board joins 8 pairs of its 6 continents.
_JOINS_PER_CONTINENT = 1.45
_SMALLEST_ROUND_WORLD = 30


class Borders:
    """The `neighbours` of each territory, given the continent that is each one's home.

    Continents meet in few places, so that they can be held. Raises `UnfitError`.
    """

    def __init__(self, grid: Grid, owners: Owners, homes: list[int], chance: Chance) -> None:
        self._homes = homes
        self.neighbours: list[list[int]] = [[] for _ in homes]
        self._joined: set[Pair] = set()
        self._crossings = _crossings(grid, owners)
        for pair in contacts(grid, owners):
            self._join(*pair)
        self._connect(inside_continents=True)
        self._connect(inside_continents=False)
        if len(homes) >= _SMALLEST_ROUND_WORLD:
            self._join_ends_of_world(grid, owners)
        self._join_more_continents()
        self._add_short_lanes(chance)
        # A continent that one territory shuts off is as good as a win.
        if any(self._gates(continent) < 2 for continent in range(homes[-1] + 1)):
            raise UnfitError

    def _gates(self, continent: int) -> int:
        """How many of a continent's territories can be attacked from outside it."""
        own = (n for n, home in enumerate(self._homes) if home == continent)
        return sum(map(self._is_gate, own))

    def _is_gate(self, territory: int) -> bool:
        return any(self._homes[n] != self._homes[territory] for n in self.neighbours[territory])

    def _join(self, here: int, there: int) -> None:
        if there not in self.neighbours[here]:
            self.neighbours[here].append(there)
            self.neighbours[there].append(here)
        if self._homes[here] != self._homes[there]:
            self._joined.add(self._continents_of(here, there))

    def _continents_of(self, here: int, there: int) -> Pair:
        first, second = sorted((self._homes[here], self._homes[there]))
        return first, second

    def _connect(self, *, inside_continents: bool) -> None:
        """Add the shortest lanes that make one whole of each continent, or of the world."""
        wholes = self._homes if inside_continents else [0] * len(self._homes)
        parts = [*range(len(wholes))]

        def unite(here: int, there: int) -> bool:
            kept, gone = parts[here], parts[there]
            if wholes[here] != wholes[there] or kept == gone:
                return False
            parts[:] = [kept if part == gone else part for part in parts]
            return True

        for here, others in enumerate(self.neighbours):
            for there in others:
                unite(here, there)
        for pair, width in self._crossings.items():
            if width <= _LONGEST_NEEDED and unite(*pair):
                self._join(*pair)
        if len(set(parts)) > len(set(wholes)):
            raise UnfitError

    def _join_ends_of_world(self, grid: Grid, owners: Owners) -> None:
        """Join the far west to the far east, at about the same height."""
        rows: dict[float, list[int]] = {}
        for cell in sorted(owners):
            rows.setdefault(grid.points[cell][1], []).append(cell)
        widest = max(rows.values(), key=lambda row: row[-1] - row[0])
        west, east = owners[widest[0]], owners[widest[-1]]
        if widest[-1] - widest[0] > 0.85 * grid.width and self._homes[west] != self._homes[east]:
            self._join(west, east)

    def _join_more_continents(self) -> None:
        """Give a second way into each continent that has one, and then close other rings."""
        wanted = _JOINS_PER_CONTINENT * len(set(self._homes))
        for is_for_dead_ends in (True, False):
            for (here, there), width in self._crossings.items():
                first, second = pair = self._continents_of(here, there)
                ways = min(sum(each in joined for joined in self._joined) for each in pair)
                is_wanted = ways < 2 if is_for_dead_ends else len(self._joined) + 1 <= wanted
                is_new = first != second and pair not in self._joined
                longest = _LONGEST_NEEDED if is_for_dead_ends else _LONGEST_LANE
                if is_wanted and is_new and width <= longest:
                    self._join(here, there)

    def _add_short_lanes(self, chance: Chance) -> None:
        """Give dead ends another way out, and within a continent bridge some straits."""
        for (here, there), width in self._crossings.items():
            ways = min(len(self.neighbours[here]), len(self.neighbours[there]))
            is_wanted = ways < 2 or (ways < 3 + (width <= _STRAIT) and chance.happens(0.7))
            if self._homes[here] != self._homes[there]:
                is_wanted = ways < 2 or any(
                    self._gates(self._homes[end]) < 2 and not self._is_gate(end)
                    for end in (here, there)
                )
            if is_wanted and width <= _LONGEST_LANE:
                self._join(here, there)


def _crossings(grid: Grid, owners: Owners) -> dict[Pair, int]:
    """The width of the water between each two territories that face each other, least first."""
    nearest, widths = grid.spread(owners), dict[Pair, int]()
    for cell, (steps, here) in nearest.items():
        for other in grid.around[cell]:
            more, there = nearest[other]
            if here < there:
                widths[here, there] = min(steps + more, widths.get((here, there), steps + more))
    return dict(sorted(widths.items(), key=lambda item: item[1]))
