"""Cutting the continents into territories that have room for a token, and plain borders."""

from collections import Counter
from math import sqrt

from kamchatka.maps.generating.chance import Chance, Noise
from kamchatka.maps.generating.continents import CELLS_PER_TERRITORY
from kamchatka.maps.generating.grid import Grid, Owners, members, squared_distance
from kamchatka.maps.generating.islands import islets

Pair = tuple[int, int]

# In cells: the least land that is a territory of its own. Smaller pieces sink.
_SMALLEST_ISLAND = 24
# In sides of cells. Nobody could tell whether a shorter border is one.
_SHORTEST_BORDER = 4
# Of the 19 cells round a token, so many must be its territory's.
_LEAST_ROOM = 15
_ROUNDS = 7


class UnfitError(Exception):
    """This land makes no good board, and another must be tried."""


def cut_up(grid: Grid, land: Owners, sizes: list[int], chance: Chance) -> Owners:
    """Each cell's territory, numbered continent by continent. Raises `UnfitError`."""
    ground = Noise(chance, 5, 2, 0.6)
    owners: Owners = {}
    cells_of = members(land)
    for continent, size in enumerate(sizes):
        pieces = grid.pieces(cells_of.get(continent, ()))
        large = [piece for piece in pieces if len(piece) >= _SMALLEST_ISLAND][:size]
        if sum(map(len, large)) < 0.62 * size * CELLS_PER_TERRITORY:
            raise UnfitError
        first = sum(sizes[:continent])
        for piece, count in zip(large, _shares(large, size), strict=True):
            costs = {cell: max(0.3, 1 + 0.6 * ground.at(*grid.points[cell])) for cell in piece}
            owners |= {cell: first + n for cell, n in _split(grid, costs, count, chance).items()}
            first += count
    _widen(grid, owners)
    _clear_short_borders(grid, owners)
    return owners | islets(grid, owners, chance)


def contacts(grid: Grid, owners: Owners) -> Counter[Pair]:
    """For each two territories that touch, the length of their border."""
    return Counter(
        (owner, owners[other])
        for cell, owner in owners.items()
        for other in grid.around[cell]
        if owners.get(other, -1) > owner
    )


def hearts(grid: Grid, owners: Owners) -> list[int]:
    """Each territory's innermost cell."""
    edges = [c for c, own in owners.items() if any(owners.get(n) != own for n in grid.around[c])]
    depths = grid.spread(dict.fromkeys(edges, 0), owners.__contains__)

    def room(cell: int) -> int:
        return sum(depths.get(each, (-1, 0))[0] for each in (cell, *grid.around[cell]))

    return [max(cells, key=room) for cells in members(owners).values()]


def _widen(grid: Grid, owners: Owners) -> None:
    """Make room for each token, by filling in the sea round it where no strait would close."""
    touching = contacts(grid, owners)
    for owner, heart in enumerate(hearts(grid, owners)):
        for cell in grid.within(heart, 2):
            near = {owners.get(each, owner) for each in grid.within(cell, 2)} - {owner}
            is_clear = all(touching[min(owner, each), max(owner, each)] for each in near)
            is_joined = owner in map(owners.get, grid.around[cell])
            if is_clear and is_joined and len(grid.around[cell]) == 6:
                owners.setdefault(cell, owner)
        if sum(owners.get(cell) == owner for cell in grid.within(heart, 2)) < _LEAST_ROOM:
            raise UnfitError


def _shares(pieces: list[list[int]], territories: int) -> list[int]:
    counts = [1] * len(pieces)
    while sum(counts) < territories:
        counts[max(range(len(pieces)), key=lambda n: len(pieces[n]) / (counts[n] + 0.5))] += 1
    return counts


def _split(grid: Grid, costs: dict[int, float], count: int, chance: Chance) -> Owners:
    """Compact parts of similar size, whose borders follow the ground that is costly to cross."""
    starts = [chance.pick([*costs])]

    def remoteness(cell: int) -> float:
        return min(squared_distance(grid.points[cell], grid.points[each]) for each in starts)

    while len(starts) < count:
        starts.append(max(costs, key=remoteness))
    leads, fair = [0.0] * count, sqrt(len(costs) / count)
    for _ in range(_ROUNDS):
        owners = grid.grow(starts, leads, costs)
        for part, cells in members(owners).items():
            starts[part] = grid.nearest(cells, grid.centre(cells))
            leads[part] += 0.2 * (fair - sqrt(len(cells)))
    return owners


def _clear_short_borders(grid: Grid, owners: Owners) -> None:
    """Give cells to a neighbour or to the sea, until each border is either plain or gone."""
    lengths = contacts(grid, owners)
    for _ in range(3):
        for cell in sorted(owners):
            own, beside = owners[cell], [owners.get(other) for other in grid.around[cell]]
            near = sorted({own, *(each for each in beside if each is not None)})
            if not any(_doubt(lengths[a, b]) for a in near for b in near):
                continue
            if sum(beside[n - 1] == own != beside[n] for n in range(6)) != 1:
                continue  # It holds its territory together.
            for other in [each for each in dict.fromkeys(beside) if each != own]:
                change = _lengths_beside(other, beside)
                change.subtract(_lengths_beside(own, beside))
                if sum(_doubt(lengths[p] + n) - _doubt(lengths[p]) for p, n in change.items()) < 0:
                    lengths.update(change)
                    if other is None:
                        del owners[cell]
                    else:
                        owners[cell] = other
                    break
    if any(0 < length < _SHORTEST_BORDER - 1 for length in lengths.values()):
        raise UnfitError


def _doubt(length: int) -> int:
    return _SHORTEST_BORDER - length if 0 < length < _SHORTEST_BORDER else 0


def _lengths_beside(own: int | None, beside: list[int | None]) -> Counter[Pair]:
    if own is None:
        return Counter()
    return Counter((min(own, n), max(own, n)) for n in beside if n is not None and n != own)
