"""A sheet of hexagonal cells, and ways to spread over it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from math import fsum

from kamchatka.maps.data import Point

ROW_HEIGHT = 0.866
# To the six neighbours, clockwise from the east, in even rows and in odd ones.
_STEPS = (
    ((1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)),
    ((1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1)),
)

# Each land cell's territory or continent, by number.
Owners = dict[int, int]


class Grid:
    """Cells by number, a unit apart. Those on the `rim` have fewer than six neighbours `around`."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        columns, rows = round(width), round(height / ROW_HEIGHT)
        places = [(column, row) for row in range(rows) for column in range(columns)]
        self.cells = range(len(places))
        self.points = [(column + row % 2 / 2, row * ROW_HEIGHT) for column, row in places]
        self.around = [
            [
                (row + down) * columns + column + across
                for across, down in _STEPS[row % 2]
                if 0 <= column + across < columns and 0 <= row + down < rows
            ]
            for column, row in places
        ]
        self.rim = [cell for cell in self.cells if len(self.around[cell]) < 6]

    def spread(
        self, starts: Mapping[int, int], may_enter: Callable[[int], bool] = lambda _: True
    ) -> dict[int, tuple[int, int]]:
        """For each cell that can be reached, its steps from the nearest start, and that's label."""
        found = {cell: (0, label) for cell, label in starts.items()}
        queue = [*found]
        for cell in queue:
            steps, label = found[cell]
            for other in self.around[cell]:
                if other not in found and may_enter(other):
                    found[other] = steps + 1, label
                    queue.append(other)
        return found

    def within(self, cell: int, steps: int) -> list[int]:
        """The cells up to so many steps from this one, the nearest first."""
        found = [cell]
        for _ in range(steps):
            found = [*dict.fromkeys(found + [n for each in found for n in self.around[each]])]
        return found

    def grow(
        self, starts: Sequence[int], leads: Sequence[float], costs: Mapping[int, float]
    ) -> Owners:
        """Share out the cells of `costs`: each goes to the start that gets there most cheaply."""
        owners = {cell: number for number, cell in enumerate(starts)}
        queue = sorted((-leads[number], cell, number) for cell, number in owners.items())
        while queue:
            spent, cell, number = heappop(queue)
            for other in self.around[cell]:
                if other in costs and other not in owners:
                    owners[other] = number
                    heappush(queue, (spent + costs[other], other, number))
        return owners

    def pieces(self, cells: Collection[int]) -> list[list[int]]:
        """The connected parts of these cells, the largest first."""
        left, found = dict.fromkeys(cells), []
        while left:
            piece = [*self.spread({next(iter(left)): 0}, left.__contains__)]
            found.append(piece)
            for cell in piece:
                del left[cell]
        return sorted(found, key=len, reverse=True)

    def nearest(self, cells: Iterable[int], point: Point) -> int:
        return min(cells, key=lambda cell: squared_distance(self.points[cell], point))

    def centre(self, cells: Iterable[int]) -> Point:
        return mean_point([self.points[cell] for cell in cells])


def members(owners: Owners) -> dict[int, list[int]]:
    """Each owner's cells, in the order of the owners' numbers."""
    found: dict[int, list[int]] = {}
    for cell, owner in owners.items():
        found.setdefault(owner, []).append(cell)
    return dict(sorted(found.items()))


def mean_point(points: Sequence[Point]) -> Point:
    return fsum(x for x, _ in points) / len(points), fsum(y for _, y in points) / len(points)


def squared_distance(here: Point, there: Point) -> float:
    across, down = here[0] - there[0], here[1] - there[1]
    return across * across + down * down
