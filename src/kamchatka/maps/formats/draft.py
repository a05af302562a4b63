"""A community map while it is read: entries that know their lines, and become a board."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

from kamchatka import reading
from kamchatka.maps import checks, defaults
from kamchatka.maps.board import Board, Continent, Point, Territory
from kamchatka.maps.formats.sections import Notes
from kamchatka.maps.report import MapReport

_LONGEST_ID = 60
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "\u0131": "i"}
    | {"'": "", "\u2019": ""}
)


@dataclass(eq=False)
class ContinentEntry:
    line: int
    name: str = "?"
    bonus: int = 0
    colour: str | None = None
    id: str = ""


@dataclass(eq=False)
class TerritoryEntry:
    line: int
    name: str = "?"
    continent: ContinentEntry | None = None
    point: Point | None = None
    neighbours: dict["TerritoryEntry", None] = field(default_factory=dict, repr=False)
    card: str | None = None
    id: str = ""


@dataclass
class Draft:
    name: str
    notes: Notes = field(default_factory=Notes)
    continents: list[ContinentEntry] = field(default_factory=list)
    territories: list[TerritoryEntry] = field(default_factory=list)
    wilds: int = 0
    missions: list[str] = field(default_factory=list)
    fallback_mission: str | None = None
    one_way_is_meant: bool = False

    @contextmanager
    def on(self, line: int) -> Iterator[None]:
        """A `ValueError` in this block is a fault of that line, and reading goes on."""
        try:
            yield
        except ValueError as error:
            if len(self.notes.faults) > checks.MAX_FAULTS:
                raise
            self.notes.fault(line, error)

    def join(self, here: TerritoryEntry, there: TerritoryEntry, line: int) -> None:
        if there is here:
            self.notes.warn(line, f"{here.name} lists itself as a neighbour")
        elif there in here.neighbours:
            self.notes.warn(line, f"{here.name} lists its neighbour {there.name} twice")
        else:
            here.neighbours[there] = None

    def give_ids(self) -> None:
        """Call once all territories are read. An empty continent gets none, and is left out."""
        inhabited = {territory.continent for territory in self.territories}
        for continent in self.continents:
            if continent not in inhabited:
                message = f"the continent {continent.name} has no territory, and is left out"
                self.notes.warn(continent.line, message)
        self.continents = [continent for continent in self.continents if continent in inhabited]
        _give_ids(self.continents, "c")
        _give_ids(self.territories, "t")

    def finish(self, players: int, heading: int) -> MapReport:
        """`heading` is the line above the territories, which is blamed if they are too few."""
        territories = [_territory(entry) for entry in self.territories]
        continents = self._continents()
        self._note_faults(territories, continents, players, heading)
        self.notes.refuse_faults()
        wilds = self.wilds
        if not any(territory.card for territory in territories):
            territories = defaults.fair_cards(territories)
            wilds = defaults.fair_wilds(len(territories))
        missions = dict.fromkeys(self.missions)
        board = Board(
            self.name,
            continents,
            territories,
            wilds=wilds,
            missions=missions,
            fallback_mission=self.fallback_mission,
        )
        return MapReport(board, self.notes.told_warnings(), self.one_way_is_meant)

    def _continents(self) -> list[Continent]:
        members: dict[ContinentEntry | None, list[str]] = {}
        for territory in self.territories:
            members.setdefault(territory.continent, []).append(territory.id)
        return [
            Continent(entry.id, entry.name, entry.bonus, tuple(members[entry]), entry.colour)
            for entry in self.continents
        ]

    def _note_faults(
        self, territories: list[Territory], continents: list[Continent], players: int, heading: int
    ) -> None:
        lines = {"": heading} | {entry.id: entry.line for entry in self.territories}
        # A territory without a continent has had its fault told.
        told = {("territories", entry.id) for entry in self.territories if not entry.continent}
        by_id = {each.id: each for each in territories}, {each.id: each for each in continents}
        for fault in checks.faults(*by_id, (), players):
            if fault.about not in told:
                self.notes.fault(lines.get(fault.about[1], 0), fault.message)


def name_of(text: str) -> str:
    return reading.label(text, checks.MAX_NAME)


def _territory(entry: TerritoryEntry) -> Territory:
    continent = entry.continent.id if entry.continent else ""
    neighbours = tuple(neighbour.id for neighbour in entry.neighbours)
    return Territory(entry.id, entry.name, continent, neighbours, entry.card, entry.point)


def _give_ids(entries: Sequence[ContinentEntry | TerritoryEntry], prefix: str) -> None:
    """The first of a name gets the plain id; the others a number that no name spells."""
    wanted = [_slug(entry.name, prefix, place) for place, entry in enumerate(entries, 1)]
    taken = set(wanted)
    suffixes: dict[str, Iterator[int]] = {}
    for entry, id in zip(entries, wanted, strict=True):
        if id in suffixes:
            entry.id = next(free for n in suffixes[id] if (free := f"{id}-{n}") not in taken)
            taken.add(entry.id)
        else:
            entry.id, suffixes[id] = id, count(2)


def _slug(name: str, prefix: str, place: int) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    id = re.sub("[^a-z0-9]+", "-", plain)[:_LONGEST_ID].strip("-") or str(place)
    if id.isdigit():
        return prefix + id
    is_kept_word = checks.id_fault(id, of_continent=prefix == "c") or id == "hold"
    return f"{prefix}-{id}" if is_kept_word else id
