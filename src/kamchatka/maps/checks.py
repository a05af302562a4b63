"""What makes a board unplayable."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from kamchatka.engine.codes import SYMBOLS, WILD
from kamchatka.maps import objectives
from kamchatka.reading import quoted

if TYPE_CHECKING:
    from kamchatka.maps.board import Board

MAX_TERRITORIES = 10_000
MAX_BONUS = 10_000
MAX_WILDS = 1_000
MAX_MISSIONS = 200
MAX_NAME = 100

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
# Words with a meaning of their own in moves and missions.
_RESERVED = ("wild", "bonus", "stop", objectives.ANY_CONTINENT)


def faults(board: "Board") -> list[str]:
    """Every fault found; the board is playable if there is none."""
    if not 2 <= len(board.territories) <= MAX_TERRITORIES:
        return [f"a board has 2 to {MAX_TERRITORIES:,} territories, not {len(board.territories):,}"]
    found = [*_bad_ids(board), *_bad_territories(board), *_bad_continents(board)]
    return [*(found or _cut_off(board)), *_bad_missions(board)]


def _bad_ids(board: "Board") -> Iterator[str]:
    for id in [*board.territories, *board.continents]:
        if not _ID.fullmatch(id) or id.isdigit() or len(id) > MAX_NAME:
            yield f"{quoted(id)} cannot be an id: use a name in a-z, 0-9 and single hyphens"
        elif id in _RESERVED:
            yield f"{id!r} cannot be an id, since it is a word of the notation"


def _bad_territories(board: "Board") -> Iterator[str]:
    territories, continents = board.territories, board.continents
    for id, territory in territories.items():
        if territory.continent not in continents:
            yield f"{id}: there is no continent {quoted(territory.continent)}"
        if territory.card not in (None, *SYMBOLS[:WILD]):
            yield f"{id}: there is no card symbol {quoted(territory.card)}"
        for neighbour, count in Counter(territory.neighbours).items():
            if neighbour not in territories:
                yield f"{id}: its neighbour {quoted(neighbour)} is not on the board"
            elif neighbour == id:
                yield f"{id} borders itself"
            elif count > 1:
                yield f"{id} lists its neighbour {neighbour} twice"


def _bad_continents(board: "Board") -> Iterator[str]:
    members: dict[str, set[str]] = {id: set() for id in board.continents}
    for territory in board.territories.values():
        members.get(territory.continent, set()).add(territory.id)
    for id, continent in board.continents.items():
        if not members[id]:
            yield f"the continent {id} has no territory"
        elif members[id] != set(continent.territories):
            yield f"the continent {id} does not list the territories that lie in it"
        if not 0 <= continent.bonus <= MAX_BONUS:
            yield f"the bonus of {id} is not from 0 to {MAX_BONUS:,}"


def _cut_off(board: "Board") -> Iterator[str]:
    """Every territory must be reachable from every other, or a game might never end."""
    forward = {id: territory.neighbours for id, territory in board.territories.items()}
    backward: dict[str, list[str]] = {id: [] for id in forward}
    for id, neighbours in forward.items():
        for neighbour in neighbours:
            backward[neighbour].append(id)
    start = next(iter(forward))
    if unreached := _unreached(start, forward):
        yield f"no route leads from {start} to {unreached}"
    elif unreached := _unreached(start, backward):
        yield f"no route leads to {start} from {unreached}"


def _unreached(start: str, borders: Mapping[str, Iterable[str]]) -> str:
    seen, frontier = {start}, [start]
    while frontier:
        fresh = set(borders[frontier.pop()]) - seen
        seen |= fresh
        frontier += fresh
    missing = [id for id in borders if id not in seen]
    return ", ".join(missing[:5]) + (f" and {len(missing) - 5} more" if missing[5:] else "")


def _bad_missions(board: "Board") -> Iterator[str]:
    for mission, count in Counter(board.missions + board.extra_missions).items():
        objective = objectives.parse(mission)
        continents = len(objective.continents) + objective.further_continents
        if count > 1:
            yield f"the mission {quoted(mission)} is listed twice"
        if not set(objective.continents) <= board.continents.keys():
            yield f"the mission {quoted(mission)} names a continent that is not on the board"
        elif objective.territories > len(board.territories) or continents > len(board.continents):
            yield f"the mission {quoted(mission)} asks for more than the board has"
