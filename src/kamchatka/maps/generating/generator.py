"""Putting an invented board together."""

from contextlib import suppress

from kamchatka import reading
from kamchatka.maps import defaults, suggestions
from kamchatka.maps.board import Board
from kamchatka.maps.data import BoardData, Continent, Territory
from kamchatka.maps.generating import continents, territories
from kamchatka.maps.generating.borders import Borders
from kamchatka.maps.generating.chance import Chance
from kamchatka.maps.generating.grid import Grid
from kamchatka.maps.generating.names import Namer
from kamchatka.maps.generating.outlines import Outliner
from kamchatka.maps.generating.territories import UnfitError

SMALLEST, USUAL, LARGEST = 12, 42, 150
MAX_SEED = 2**63 - 1
# A seed that is picked for somebody is below this, so that it is easy to pass on.
SHORT_SEEDS = 1_000_000


def generate_board(seed: int, size: int = USUAL) -> Board:
    """An invented world of 12 to 150 territories, with outlines, cards and missions.

    The same seed and size give the same board on any machine. Raises `ValueError`.
    """
    with reading.at("seed"):
        reading.whole(seed, 0, MAX_SEED)
    with reading.at("size"):
        reading.whole(size, SMALLEST, LARGEST)
    chance, grid = Chance(seed * (LARGEST + 1) + size), continents.grid_for(size)
    while True:
        with suppress(UnfitError):
            board = _attempt(grid, continents.continent_sizes(size, chance), chance)
            return Board(defaults.with_missions(defaults.with_fair_cards(board)))


def _attempt(grid: Grid, sizes: list[int], chance: Chance) -> BoardData:
    owners = territories.cut_up(grid, continents.raise_land(grid, sizes, chance), sizes, chance)
    hearts = territories.hearts(grid, owners)
    homes = [continent for continent, size in enumerate(sizes) for _ in range(size)]
    borders = Borders(grid, owners, homes, chance)
    namer, outliner = Namer(chance), Outliner(grid, owners, chance)
    named = [namer.names(continent, size + 1) for continent, size in enumerate(sizes)]
    titles, names = [each[0] for each in named], [name for each in named for name in each[1:]]
    made = [
        Territory(
            names[n].lower(),
            names[n],
            titles[homes[n]].lower(),
            tuple(names[other].lower() for other in sorted(borders.neighbours[n])),
            point=outliner.placed(grid.points[hearts[n]]),
            outline=outline,
        )
        for n, outline in enumerate(outliner.outlines())
    ]
    neighbours = {each.id: each.neighbours for each in made}
    members = [tuple(name.lower() for name in each[1:]) for each in named]
    groups = [
        Continent(title.lower(), title, suggestions.bonus_for(own, neighbours), own)
        for title, own in zip(titles, members, strict=True)
    ]
    return BoardData(
        namer.names(len(sizes), 1)[0],
        {each.id: each for each in groups},
        {each.id: each for each in made},
        defaults.fair_wilds(len(made)),
    )
