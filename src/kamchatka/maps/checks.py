"""What makes a board unplayable."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from kamchatka.engine.codes import SYMBOLS, WILD
from kamchatka.errors import InvalidBoard
from kamchatka.maps import objectives, routes
from kamchatka.messages import first_few
from kamchatka.reading import counted, quoted

if TYPE_CHECKING:
    from kamchatka.maps.board import Continent, Territory

MAX_MAP_BYTES = 10_000_000
MIN_TERRITORIES = 2
MAX_TERRITORIES = 10_000
MAX_NEIGHBOURS = 200_000  # over all territories: a two-way border counts twice
MAX_BONUS = 10_000
MAX_WILDS = 1_000
MAX_MISSIONS = 200
MAX_NAME = 100
MAX_COORDINATE = 1_000_000
MAX_FAULTS = 100

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_COLOUR = re.compile(r"#[0-9a-f]{6}")
# Words with a meaning of their own in moves and missions.
_RESERVED = re.compile(rf"wild|bonus|stop|{objectives.ANY_CONTINENT}")
_LIKE_A_MISSION = re.compile(r"hold-[0-9x]+|destroy-.*")

Territories = Mapping[str, "Territory"]
Continents = Mapping[str, "Continent"]


class Fault(NamedTuple):
    """`about` is the part of the map at fault, such as ("territories", "peru")."""

    message: str
    about: tuple[str, str] = ("", "")


def refuse(found: Iterable[Fault | str]) -> None:
    """Raise `InvalidBoard` with a line for each fault, if there is any."""
    messages = [fault if isinstance(fault, str) else fault.message for fault in found]
    if messages[MAX_FAULTS:]:
        messages[MAX_FAULTS:] = ["and more: mend these first"]
    if messages[1:]:
        raise InvalidBoard("\n  ".join(["the map cannot be played:", *messages]))
    if messages:
        raise InvalidBoard(messages[0])


def check_counts(territories: int, neighbours: int = 0) -> None:
    if territories > MAX_TERRITORIES:
        raise InvalidBoard(f"a map has at most {MAX_TERRITORIES:,} territories or continents")
    if neighbours > MAX_NEIGHBOURS:
        raise InvalidBoard(f"a map lists at most {MAX_NEIGHBOURS:,} neighbours in all")


def id_fault(id: str, *, of_continent: bool = False) -> str | None:
    if not _ID.fullmatch(id) or id.isdigit() or len(id) > MAX_NAME:
        return f"{quoted(id)} cannot be an id: use a name in a-z, 0-9 and single hyphens"
    if _RESERVED.fullmatch(id) or (of_continent and _LIKE_A_MISSION.fullmatch(id)):
        return f"{id!r} cannot be an id, since it is a word of the notation"
    return None


def faults(
    territories: Territories,
    continents: Continents,
    missions: Sequence[str],
    players: int = MIN_TERRITORIES,
) -> list[Fault]:
    """Every fault found; so many can play on the board if there is none."""
    check_counts(len(territories), sum(len(each.neighbours) for each in territories.values()))
    too_few = list(_too_few(len(territories), max(players, MIN_TERRITORIES)))
    if len(territories) < MIN_TERRITORIES:
        return too_few
    return [
        *too_few,
        *_bad_territories(territories, continents),
        *_bad_continents(territories, continents),
        *_cut_off(territories),
        *(
            Fault(message, ("missions", ""))
            for message in bad_missions(missions, len(territories), continents)
        ),
    ]


def _too_few(territories: int, players: int) -> Iterator[Fault]:
    if territories < players:
        size = counted(territories, "territory", "territories")
        yield Fault(f"the board has {size}, too few for {players} players", ("territories", ""))


def _bad_territories(territories: Territories, continents: Continents) -> Iterator[Fault]:
    for id, territory in territories.items():
        about = ("territories", id)
        if message := id_fault(id):
            yield Fault(message, about)
        if territory.continent not in continents:
            yield Fault(f"{id}: there is no continent {quoted(territory.continent)}", about)
        if territory.card not in (None, *SYMBOLS[:WILD]):
            yield Fault(f"{id}: there is no card symbol {quoted(territory.card)}", about)
        for neighbour, count in Counter(territory.neighbours).items():
            if neighbour not in territories:
                yield Fault(f"{id}: its neighbour {quoted(neighbour)} is not on the board", about)
            elif neighbour == id:
                yield Fault(f"{id} borders itself", about)
            elif count > 1:
                yield Fault(f"{id} lists its neighbour {neighbour} twice", about)


def _bad_continents(territories: Territories, continents: Continents) -> Iterator[Fault]:
    members: dict[str, set[str]] = {id: set() for id in continents}
    for territory in territories.values():
        members.get(territory.continent, set()).add(territory.id)
    for id, continent in continents.items():
        about = ("continents", id)
        if message := id_fault(id, of_continent=True):
            yield Fault(message, about)
        if not members[id]:
            yield Fault(f"the continent {id} has no territory", about)
        elif members[id] != set(continent.territories):
            yield Fault(f"the continent {id} does not list the territories that lie in it", about)
        if not 0 <= continent.bonus <= MAX_BONUS:
            yield Fault(f"the bonus of {id} is not from 0 to {MAX_BONUS:,}", about)
        if continent.colour is not None and not _COLOUR.fullmatch(continent.colour):
            yield Fault(f"the colour of {id} is not written like #86b0d6", about)


def _cut_off(territories: Territories) -> Iterator[Fault]:
    """Every territory must be reachable from every other, or a game might never end."""
    borders = {
        id: [other for other in territory.neighbours if other in territories]
        for id, territory in territories.items()
    }
    parts = routes.mutually_reachable(borders)
    mainland = max(parts, key=len)
    reached = set(routes.reach(mainland[0], borders, set()))
    for part in parts:
        if part is not mainland:
            names = first_few(part)
            way = f"{names} to {mainland[0]}" if part[0] in reached else f"{mainland[0]} to {names}"
            yield Fault(f"no route leads from {way}", ("territories", part[0]))


def bad_missions(missions: Sequence[str], size: int, continents: Continents) -> Iterator[str]:
    for mission, count in Counter(missions).items():
        objective = objectives.parse(mission)
        wanted = len(objective.continents) + objective.further_continents
        if count > 1:
            yield f"the mission {quoted(mission)} is listed twice"
        if not set(objective.continents) <= continents.keys():
            yield f"the mission {quoted(mission)} names a continent that is not on the board"
        elif objective.territories > size or wanted > len(continents):
            yield f"the mission {quoted(mission)} asks for more than the board has"


def bad_fallback(mission: str | None, size: int) -> Iterator[Fault]:
    if mission is not None and not 0 < objectives.parse(mission).territories <= size:
        message = f"fallback_mission: expected hold-N or hold-NxM, with N up to {size:,}"
        yield Fault(f"{message}, not {quoted(mission)}", ("fallback-mission", ""))
