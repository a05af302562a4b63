"""A fair deck and fitting missions, for a map that brings none."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, cycle

from kamchatka.engine.codes import SYMBOLS, WILD
from kamchatka.maps import objectives, reachability
from kamchatka.maps.data import BoardData

_TERRITORIES_PER_WILD = 21
# The classic continent missions ask for 31% to 43% of the board.
_LEAST_SHARE, _BEST_SHARE, _MOST_SHARE = 0.3, 0.38, 0.5
_CONTINENT_MISSIONS = 6
_MOST_CONTINENTS = 12
_MOST_TRIES = 24


def with_fair_cards(board: BoardData) -> BoardData:
    """The board with a card for each territory, their symbols even overall and by continent."""
    by_continent = sorted(board.territories, key=lambda id: board.territories[id].continent)
    symbols = dict(zip(by_continent, cycle(SYMBOLS[:WILD])))
    carded = {id: replace(each, card=symbols[id]) for id, each in board.territories.items()}
    return replace(board, territories=carded)


def fair_wilds(territories: int) -> int:
    return max(2, territories // _TERRITORIES_PER_WILD)


def with_missions(board: BoardData) -> BoardData:
    """The board with missions and a fallback mission, which are made up where it has none."""
    if not board.missions:
        made = (each for each in _fitting_missions(board) if each not in board.extra_missions)
        board = replace(board, missions=tuple(made))
    return replace(board, fallback_mission=board.fallback_mission or board.usual_fallback)


def _fitting_missions(board: BoardData) -> tuple[str, ...]:
    """Groups of neighbouring continents of about the classic size, and the two counts, scaled."""
    groups = list(dict.fromkeys(_continent_groups(board)))
    count = min(len(groups), _CONTINENT_MISSIONS)
    spread = (groups[index * len(groups) // count] for index in range(count))
    return (*spread, *objectives.scaled_defaults(len(board.territories)))


def _continent_groups(board: BoardData) -> Iterator[str]:
    territories, continents = board.territories, board.continents
    borders: dict[str, list[str]] = {id: [] for id in continents}
    for territory in territories.values():
        borders[territory.continent] += (territories[id].continent for id in territory.neighbours)
    for start in list(continents)[:: len(continents) // _MOST_TRIES + 1]:
        nearest = reachability.reach(start, borders, set())[:_MOST_CONTINENTS]
        shares = [*accumulate(len(continents[id].territories) / len(territories) for id in nearest)]
        best = min(shares, key=lambda share: abs(share - _BEST_SHARE))
        if _LEAST_SHARE <= best <= _MOST_SHARE:
            yield "+".join(sorted(nearest[: shares.index(best) + 1]))
