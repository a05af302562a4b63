"""A fair deck and fitting missions, for a map that brings none."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, cycle
from typing import TYPE_CHECKING

from kamchatka.engine.codes import SYMBOLS, WILD
from kamchatka.maps import objectives, routes
from kamchatka.maps.checks import Continents, Territories

if TYPE_CHECKING:
    from kamchatka.maps.board import Territory

_TERRITORIES_PER_WILD = 21
# The classic continent missions ask for 31% to 43% of the board.
_LEAST_SHARE, _BEST_SHARE, _MOST_SHARE = 0.3, 0.38, 0.5
_CONTINENT_MISSIONS = 6
_MOST_CONTINENTS = 12
_MOST_TRIES = 24


def fair_cards(territories: Iterable["Territory"]) -> list["Territory"]:
    """A card for each, with the three symbols as even as can be, overall and in each continent."""
    given = list(territories)
    by_continent = sorted(given, key=lambda territory: territory.continent)
    symbols = dict(zip((each.id for each in by_continent), cycle(SYMBOLS[:WILD])))
    return [replace(territory, card=symbols[territory.id]) for territory in given]


def fair_wilds(territories: int) -> int:
    return max(2, territories // _TERRITORIES_PER_WILD)


def fitting_missions(territories: Territories, continents: Continents) -> tuple[str, ...]:
    """Groups of neighbouring continents of about the classic size, and the two counts, scaled."""
    groups = list(dict.fromkeys(_continent_groups(territories, continents)))
    count = min(len(groups), _CONTINENT_MISSIONS)
    spread = (groups[index * len(groups) // count] for index in range(count))
    return (*spread, *objectives.scaled_defaults(len(territories)))


def _continent_groups(territories: Territories, continents: Continents) -> Iterator[str]:
    borders: dict[str, list[str]] = {id: [] for id in continents}
    for territory in territories.values():
        borders[territory.continent] += (territories[id].continent for id in territory.neighbours)
    for start in list(continents)[:: len(continents) // _MOST_TRIES + 1]:
        nearest = routes.reach(start, borders, set())[:_MOST_CONTINENTS]
        shares = [*accumulate(len(continents[id].territories) / len(territories) for id in nearest)]
        best = min(shares, key=lambda share: abs(share - _BEST_SHARE))
        if _LEAST_SHARE <= best <= _MOST_SHARE:
            yield "+".join(sorted(nearest[: shares.index(best) + 1]))
