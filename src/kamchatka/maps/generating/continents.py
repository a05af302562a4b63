"""The land: a plate for each continent, with seas between the plates and here and there a neck."""

from math import sqrt

from kamchatka.maps.data import Point
from kamchatka.maps.generating.chance import Chance, Noise
from kamchatka.maps.generating.grid import (
    ROW_HEIGHT,
    Grid,
    Owners,
    mean_point,
    members,
    squared_distance,
)
from kamchatka.maps.generating.islands import raise_island

CELLS_PER_TERRITORY = 60
SMALLEST_CONTINENT = 3

_LAND_SHARE = 0.42
_OCEAN_SHARE = 0.14
_WIDTH_TO_HEIGHT = 1.75
_NECK_CHANCE, _ISLAND_CHANCE, _INLAND_SEA_CHANCE = 0.6, 0.6, 0.3
_SAMPLES, _ROUNDS = 500, 20


def continent_sizes(territories: int, chance: Chance) -> list[int]:
    """How many territories each continent has: some small ones, and a large one or two."""
    count = max(3, round(sqrt(territories) * chance.between(0.88, 1.1)))
    count = min(count, (territories - 2) // SMALLEST_CONTINENT)
    ranks = [(rank + chance.between(0.2, 1)) / count for rank in range(count)]
    weights, sizes = [0.55 + 1.3 * rank * rank for rank in ranks], [SMALLEST_CONTINENT] * count
    while sum(sizes) < territories:
        sizes[max(range(count), key=lambda each: weights[each] / (sizes[each] + 0.5))] += 1
    return sizes


def grid_for(territories: int) -> Grid:
    area = territories * CELLS_PER_TERRITORY * ROW_HEIGHT / _LAND_SHARE
    height = sqrt(area / _WIDTH_TO_HEIGHT)
    return Grid(height * _WIDTH_TO_HEIGHT + 2, height + 2)


def raise_land(grid: Grid, sizes: list[int], chance: Chance) -> Owners:
    """Each land cell's continent. A continent gets its plate's highest cells."""
    plates = _plates(grid, sizes, chance)
    rifts, necks = _rifts(grid, plates, len(sizes), chance)
    depths = grid.spread(dict.fromkeys([*grid.rim, *rifts], 0))
    from_necks = grid.spread(dict.fromkeys(necks, 0))
    islands = [
        sum(chance.happens(_ISLAND_CHANCE) for _ in range((size + 2) // 6)) for size in sizes
    ]
    land: Owners = {}
    for continent, cells in members(plates).items():
        if continent >= len(sizes):
            break
        # Some are solid, and some are broken up into islands and gulfs.
        roughness = chance.pick((0.45, 0.6, 0.75, 1.0))
        hills = Noise(chance, 11, 3, 0.6)
        cells = [cell for cell in cells if depths[cell][0]]
        deepest = max((depths[cell][0] for cell in cells), default=1)
        has_inland_sea = sizes[continent] >= 9 and chance.happens(_INLAND_SEA_CHANCE)
        heights = {}
        for cell in cells:
            inland = depths[cell][0] / deepest
            height = min(1.9 * inland, 1.1) + roughness * hills.at(*grid.points[cell])
            height -= 6.5 * max(0, inland - 0.62) * has_inland_sea
            heights[cell] = height + 0.25 * max(0, 5 - from_necks.get(cell, (5, 0))[0])
        highest = sorted(cells, key=heights.__getitem__, reverse=True)
        mainland = (sizes[continent] - islands[continent]) * CELLS_PER_TERRITORY
        land |= dict.fromkeys(highest[:mainland], continent)
    for continent, count in enumerate(islands):
        for _ in range(count):
            land |= raise_island(grid, land, continent, chance)
    return _tidied(grid, land)


def _plates(grid: Grid, sizes: list[int], chance: Chance) -> Owners:
    """The sheet shared out by size along wandering lines. The last plates are open ocean."""
    oceans = max(1, len(sizes) // 3)
    # A small continent has more coast for its size, so it needs more sea.
    shares = [size + 1.5 for size in sizes]
    shares += [_OCEAN_SHARE * (sum(sizes) + 1.5 * len(sizes)) / oceans] * oceans
    centres, leads = _settled(grid, shares, chance)
    reach = sqrt(grid.width * grid.height / len(shares))
    across, down = (Noise(chance, 0.9 * reach, 2, 0.45) for _ in range(2))

    def bent(x: float, y: float) -> Point:
        return x + 0.3 * reach * across.at(x, y), y + 0.3 * reach * down.at(x, y)

    return {cell: _plate_at(bent(*grid.points[cell]), centres, leads) for cell in grid.cells}


def _settled(grid: Grid, shares: list[float], chance: Chance) -> tuple[list[Point], list[float]]:
    """Centres and weights of a power diagram whose areas are about in these proportions."""
    samples = [chance.pick(grid.points) for _ in range(_SAMPLES)]
    centres, leads = samples[: len(shares)], [0.0] * len(shares)
    total = sum(round(100 * share) for share in shares) / 100
    for step in range(_ROUNDS):
        held = members({n: _plate_at(point, centres, leads) for n, point in enumerate(samples)})
        for plate, share in enumerate(shares):
            own = [samples[n] for n in held.get(plate, ())]
            leads[plate] += 0.3 * grid.width * grid.height * (share / total - len(own) / _SAMPLES)
            if own and step < _ROUNDS // 2:
                centres[plate] = mean_point(own)
    return centres, leads


def _plate_at(point: Point, centres: list[Point], leads: list[float]) -> int:
    costs = [squared_distance(point, at) - lead for at, lead in zip(centres, leads, strict=True)]
    return costs.index(min(costs))


def _rifts(
    grid: Grid, plates: Owners, continents: int, chance: Chance
) -> tuple[list[int], list[int]]:
    """The cells between plates that must be sea, and the middle of each neck of land."""
    seams: dict[tuple[int, int], list[int]] = {}
    for cell, plate in plates.items():
        for other in sorted({plates[each] for each in grid.around[cell]} - {plate}):
            seams.setdefault((min(plate, other), max(plate, other)), []).append(cell)
    rifts, necks = list[int](), list[int]()
    for (_, second), cells in seams.items():
        middle, reach = grid.nearest(cells, grid.centre(cells)), -1.0
        if second < continents and len(cells) > 24 and chance.happens(_NECK_CHANCE):
            necks.append(middle)
            reach = chance.pick((12.0, 40.0, 90.0))
        rifts += (c for c in cells if squared_distance(grid.points[c], grid.points[middle]) > reach)
    return rifts, necks


def _tidied(grid: Grid, land: Owners) -> Owners:
    """The land without ponds, and without spits and cracks that are one cell wide."""
    for cell in grid.cells:
        beside = [land[other] for other in grid.around[cell] if other in land]
        if len(beside) <= 1:
            land.pop(cell, None)
        elif len(beside) >= 5:
            land.setdefault(cell, beside[0])
    for water in grid.pieces([cell for cell in grid.cells if cell not in land]):
        if len(water) < 7 and all(len(grid.around[cell]) == 6 for cell in water):
            shore = next(land[other] for c in water for other in grid.around[c] if other in land)
            land |= dict.fromkeys(water, shore)
    return land
