"""Islands that are territories of their own, and islets that belong to the shore that they face."""

from kamchatka.maps.generating.chance import Chance, Noise
from kamchatka.maps.generating.grid import Grid, Owners, squared_distance

# In cells.
_ISLAND, _OFFSHORE, _STRAIT = 46, 6, 3
_SHORE_PER_ISLET = 22


def raise_island(grid: Grid, land: Owners, continent: int, chance: Chance) -> Owners:
    """An island off this continent's coast, where there is most room; none if there is no room."""
    nearest = grid.spread(land)

    def is_open(cell: int) -> bool:
        return nearest[cell][0] >= _STRAIT and len(grid.around[cell]) == 6

    places = [cell for cell in grid.cells if nearest[cell] == (_OFFSHORE, continent)]
    if not places:
        return {}
    waters = ([*filter(is_open, grid.within(each, 4))] for each in chance.shuffled(places)[:8])
    widest: list[int] = max(waters, key=len)
    middle, hills = grid.centre(widest), Noise(chance, 4, 2, 0.5)

    def lowness(cell: int) -> float:
        return squared_distance(grid.points[cell], middle) - 13 * hills.at(*grid.points[cell])

    cells = filter(is_open, grid.within(grid.nearest(grid.cells, middle), 6))
    return dict.fromkeys(sorted(cells, key=lowness)[:_ISLAND], continent)


def islets(grid: Grid, owners: Owners, chance: Chance) -> Owners:
    """Specks of land, each well within one territory's waters, and so no doubt its own."""
    nearest, found = grid.spread(owners), Owners()
    places = [cell for cell in grid.cells if nearest[cell][0] == 2]
    for first in chance.shuffled(places)[: len(places) // _SHORE_PER_ISLET]:
        owner, near = nearest[first][1], grid.within(first, 3)
        if len(near) == 37 and all(nearest[c][1] == owner and c not in found for c in near):
            beside = [cell for cell in grid.around[first] if nearest[cell][0] >= 2]
            found |= dict.fromkeys([first, *beside[: chance.pick((0, 1, 2, 3))]], owner)
    return found
