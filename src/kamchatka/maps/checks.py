"""What makes a board unplayable, and how it is refused."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from kamchatka.engine.codes import SYMBOLS, WILD
from kamchatka.errors import InvalidBoard
from kamchatka.maps import objectives, reachability
from kamchatka.maps.data import BoardData
from kamchatka.messages import Message, first_few
from kamchatka.reading import label, quoted

MAX_MAP_BYTES = 10_000_000
MIN_TERRITORIES = 2
MAX_TERRITORIES = 10_000
MAX_NEIGHBOURS = 200_000  # over all territories: a two-way border counts twice
MAX_BONUS = 10_000
MAX_WILDS = 1_000
MAX_MISSIONS = 200
MAX_NAME = 100
MAX_COORDINATE = 1_000_000
MAX_RINGS, MAX_OUTLINE_POINTS = 1_000, 20_000  # in an outline, and in each of its rings
MAX_FAULTS = 100

COLOUR = re.compile(r"#[0-9a-f]{6}")
_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_RESERVED = re.compile(rf"wild|bonus|stop|{objectives.ANY_CONTINENT}")
_LIKE_A_MISSION = re.compile(r"hold-[0-9x]+|destroy-.*")

# A part of a map, by its keys in our format: ("territories", "peru"), or ("missions", "").
Part = tuple[str, str]


class Fault(NamedTuple):
    message: Message
    about: Part


def refuse(found: Iterable[Message]) -> None:
    """Raise `InvalidBoard` if there is any fault. Several are the `faults` of one message."""
    told = list(islice(found, MAX_FAULTS + 1))
    if told[MAX_FAULTS:]:
        told[MAX_FAULTS] = Message("map-more-faults")
    if told[1:]:
        raise InvalidBoard(Message("map-unplayable", faults=told, lines="\n  ".join(told)))
    if told:
        raise InvalidBoard(told[0])


def on_line(message: Message, line: int) -> Message:
    """The message with a line as its place, unless that is 0 for unknown."""
    return message.at(Message("common-line", line=line)) if line else message


def check_counts(territories: int, neighbours: int = 0) -> None:
    """Refuse a map that is too large, before more work goes into it."""
    if territories > MAX_TERRITORIES:
        raise InvalidBoard(Message("map-too-many-territories", most=MAX_TERRITORIES))
    if neighbours > MAX_NEIGHBOURS:
        raise InvalidBoard(Message("map-too-many-neighbours", most=MAX_NEIGHBOURS))


def checked_name(value: object) -> str:
    return label(value, MAX_NAME)


def is_reserved(id: str, *, of_continent: bool) -> bool:
    """Whether a word has a meaning of its own in moves or missions, and so cannot be an id."""
    return bool(_RESERVED.fullmatch(id) or (of_continent and _LIKE_A_MISSION.fullmatch(id)))


def faults(board: BoardData, players: int, *, has_ids: bool = True) -> Iterator[Fault]:
    """Each reason why so many cannot play on the board. `has_ids` is as in `ParsedMap`."""
    size, players = len(board.territories), max(players, MIN_TERRITORIES)
    check_counts(size, board.border_count)
    fallback = board.fallback_mission
    aim = objectives.parse(fallback)
    if fallback and (aim.continent_count or not 0 < aim.territories <= size):
        message = Message("map-bad-fallback", most=size, value=quoted(fallback))
        yield Fault(message.at("fallback_mission"), ("fallback-mission", ""))
    if size < players:
        message = Message("map-too-few-territories", territories=size, players=players)
        yield Fault(message, ("territories", ""))
    if size >= MIN_TERRITORIES:
        for id in board.territories:
            yield from (Fault(each, ("territories", id)) for each in _territory_faults(board, id))
        yield from _continent_faults(board)
        yield from _unreachable(board, has_ids)
        deck = board.missions + board.extra_missions
        yield from (Fault(each, ("missions", "")) for each in _mission_faults(board, deck))
        for fallbacks in board.seat_fallbacks:
            for each in _mission_faults(board, fallbacks):
                yield Fault(each.at("seat_fallbacks"), ("seat-fallbacks", ""))


def _id_faults(id: str, *, of_continent: bool) -> Iterator[Message]:
    if not _ID.fullmatch(id) or id.isdigit() or len(id) > MAX_NAME:
        yield Message("map-bad-id", value=quoted(id))
    elif is_reserved(id, of_continent=of_continent):
        yield Message("map-reserved-id", value=repr(id))


def _territory_faults(board: BoardData, id: str) -> Iterator[Message]:
    territory = board.territories[id]
    yield from _id_faults(id, of_continent=False)
    if territory.continent not in board.continents:
        yield Message("map-unknown-continent", (id,), value=quoted(territory.continent))
    if territory.card not in (None, *SYMBOLS[:WILD]):
        yield Message("map-unknown-symbol", (id,), value=quoted(territory.card))
    for neighbour in territory.neighbours:
        if neighbour not in board.territories:
            yield Message("map-unknown-neighbour", (id,), value=quoted(neighbour))
        elif neighbour == id:
            yield Message("map-borders-itself", id=id)


def _continent_faults(board: BoardData) -> Iterator[Fault]:
    for id, continent in board.continents.items():
        about = ("continents", id)
        yield from (Fault(each, about) for each in _id_faults(id, of_continent=True))
        if not continent.territories:
            yield Fault(Message("map-empty-continent", id=id), about)
        if continent.colour is not None and not COLOUR.fullmatch(continent.colour):
            yield Fault(Message("map-bad-colour", id=id), about)


def _unreachable(board: BoardData, has_ids: bool) -> Iterator[Fault]:
    """A fault for each part that the mainland does not lead to. A dead end is only warned of.

    Whoever holds such a part can never be put out, so nobody else could conquer the board.
    """
    territories = board.territories
    borders = {
        id: [other for other in territory.neighbours if other in territories]
        for id, territory in territories.items()
    }
    parts = reachability.mutually_reachable(borders)
    mainland = reachability.mainland(borders, parts)
    reached = set(reachability.reach(mainland[0], borders, set()))
    is_entered = {there for here in borders for there in borders[here]}
    for part in parts:
        main, *names = (id if has_ids else territories[id].name for id in [mainland[0], *part])
        if part[0] not in reached:
            message = Message("map-no-route", source=main, target=first_few(names))
            yield Fault(message, ("territories", part[0]))
        elif part[0] not in is_entered:
            yield Fault(Message("map-no-way-in", territory=main), ("territories", part[0]))


def _mission_faults(board: BoardData, missions: Iterable[str]) -> Iterator[Message]:
    for mission, count in Counter(missions).items():
        objective = objectives.parse(mission)
        wanted = objective.continent_count
        if count > 1:
            yield Message("map-mission-twice", value=quoted(mission))
        if not set(objective.continents) <= board.continents.keys():
            yield Message("map-mission-unknown-continent", value=quoted(mission))
        elif objective.territories > len(board.territories) or wanted > len(board.continents):
            yield Message("map-mission-too-large", value=quoted(mission))
