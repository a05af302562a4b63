"""Making a board of an editor's draft: what is left open is suggested, and the rest is checked."""

from dataclasses import replace
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.maps import checks, defaults, reachability, report, suggestions
from kamchatka.maps.data import BoardData, Continent, ParsedMap, Territory
from kamchatka.maps.drawing.palette import continent_colours
from kamchatka.maps.editing.land import MAX_TERRITORIES, Place, Rings
from kamchatka.maps.formats.draft import ids_for
from kamchatka.maps.formats.native import write_text
from kamchatka.messages import Message, message_of, with_words

Missions = Annotated[list[str], Meta(max_length=checks.MAX_MISSIONS)]


class DraftTerritory(Struct):
    """One without a `continent` follows its neighbours. Only a map to play needs its shape."""

    name: str
    neighbours: Annotated[list[int], Meta(max_length=MAX_TERRITORIES)]
    continent: int | None = None
    card: Literal["infantry", "cavalry", "artillery"] | None = None
    has_land: bool = True
    point: Place | None = None
    outline: Rings = []


class DraftContinent(Struct):
    name: str
    bonus: Annotated[int, Meta(ge=-checks.MAX_BONUS, le=checks.MAX_BONUS)] | None = None
    colour: Annotated[str, Meta(pattern=f"^{checks.COLOUR.pattern}$")] | None = None


class Deck(Struct):
    """The wild cards and missions of the board that a draft began as, with its `territories`."""

    territories: int
    wilds: Annotated[int, Meta(ge=0, le=checks.MAX_WILDS)]
    missions: Missions
    extra_missions: Missions
    fallback_mission: str
    seat_fallbacks: Annotated[list[Missions], Meta(max_length=MAX_PLAYERS)] = []


class Plan(Struct):
    """A draft's names and borders, by the editor's own numbers."""

    name: str
    territories: Annotated[dict[int, DraftTerritory], Meta(max_length=MAX_TERRITORIES)]
    continents: Annotated[dict[int, DraftContinent], Meta(max_length=MAX_TERRITORIES)] = {}
    deck: Deck | None = None


class Assembly:
    """The board that a plan makes, which may have faults."""

    def __init__(self, plan: Plan) -> None:
        self._plan, self._given = plan, plan.territories
        checks.check_counts(0, sum(len(each.neighbours) for each in self._given.values()))
        self._faults: list[tuple[Message, list[int]]] = []
        self._names = {
            key: self._name(each.name, Message("map-unnamed", number=key), [key])
            for key, each in self._given.items()
        }
        self._exits = {
            key: sorted((set(each.neighbours) & self._given.keys()) - {key})
            for key, each in self._given.items()
        }
        self._entries: dict[int, list[int]] = {key: [] for key in self._given}
        for here, exits in self._exits.items():
            for there in exits:
                self._entries[there].append(here)
        self._near = {key: sorted({*self._exits[key], *self._entries[key]}) for key in self._given}
        self._members = self._grouped()
        self._continents = {key: self._continent(key) for key in self._members}
        self._ids = _ids(self._names, "t")
        self._continent_ids = _ids({key: c.name for key, c in self._continents.items()}, "c")
        self._board = self._assembled()

    def verdict(self) -> dict[str, Any]:
        """The `continents` as they stand, and `faults` and `warnings` with their territories."""
        board, keys = self._board, {id: key for key, id in self._ids.items()}
        is_whole = len(keys) >= checks.MIN_TERRITORIES
        warnings = report.findings(ParsedMap(board, has_ids=False)) if is_whole else []
        everyone = {id: self._made(key) for key, id in self._continent_ids.items()}
        colours = continent_colours(replace(board, continents=everyone))
        continents = {
            key: {
                "name": each.name,
                "bonus": each.bonus,
                "suggested": self._suggested_bonus(key),
                "colour": colours[self._continent_ids[key]],
                "territories": self._members[key],
            }
            for key, each in self._continents.items()
        }
        return {
            "continents": continents,
            "faults": [_finding(*fault) for fault in self._all_faults(keys)[: checks.MAX_FAULTS]],
            "warnings": [
                _finding(message, [keys[id] for id in ids])
                for message, ids in warnings[: checks.MAX_FAULTS]
                if message.key != "map-no-outline"
            ],
        }

    def text(self) -> str:
        """The map's file, also if it has faults: they are told when it is read."""
        colours = continent_colours(self._board)
        continents = {
            id: replace(c, colour=colours[id]) for id, c in self._board.continents.items()
        }
        return write_text(defaults.with_missions(replace(self._board, continents=continents)))

    def _all_faults(self, keys: dict[str, int]) -> list[tuple[Message, list[int]]]:
        borders = {id: each.neighbours for id, each in self._board.territories.items()}
        parts = {id: part for part in reachability.mutually_reachable(borders) for id in part}
        landless = [
            (Message("editor-no-land", territory=self._names[key]), [key])
            for key, each in self._given.items()
            if not each.has_land
        ]
        found = [
            (message, [keys[each] for each in parts.get(id, ())] if kind == "territories" else [])
            for message, (kind, id) in checks.faults(self._board, 0, has_ids=False)
        ]
        return [*self._faults, *landless, *found]

    def _name(self, given: str, otherwise: str, about: list[int]) -> str:
        try:
            return checks.checked_name(given) if given.strip() else str(otherwise)
        except ValueError as error:
            self._faults.append((message_of(error), about))
            return str(otherwise)

    def _grouped(self) -> dict[int, list[int]]:
        """The members of each continent: those that were chosen, and then those suggested."""
        known = self._plan.continents
        chosen = {
            key: each.continent
            for key, each in self._given.items()
            if each.continent is not None and each.continent in known
        }
        placed = suggestions.spread(chosen, self._near)
        members: dict[int, list[int]] = {key: [] for key in known}
        for key in self._given:
            if key in placed:
                members[placed[key]].append(key)
        rest = {key: near for key, near in self._near.items() if key not in placed}
        return members | dict(
            enumerate(suggestions.continents_for(rest), max(known, default=0) + 1)
        )

    def _suggested_bonus(self, key: int) -> int:
        return suggestions.bonus_for(self._members[key], self._entries)

    def _continent(self, key: int) -> DraftContinent:
        given, members = self._plan.continents.get(key, DraftContinent("")), self._members[key]
        usual = members and suggestions.name_for(members, self._names, self._near)
        name = self._name(given.name, usual or Message("editor-new-continent"), members)
        bonus = self._suggested_bonus(key) if given.bonus is None else given.bonus
        return DraftContinent(name, bonus, given.colour)

    def _made(self, key: int) -> Continent:
        each, members = self._continents[key], tuple(self._ids[k] for k in self._members[key])
        return Continent(self._continent_ids[key], each.name, each.bonus or 0, members, each.colour)

    def _assembled(self) -> BoardData:
        home = {k: self._continent_ids[key] for key, each in self._members.items() for k in each}
        territories = [
            Territory(
                self._ids[key],
                self._names[key],
                home[key],
                tuple(self._ids[there] for there in self._exits[key]),
                each.card,
                each.point,
                tuple(map(tuple, each.outline)),
            )
            for key, each in self._given.items()
        ]
        inhabited = [self._made(key) for key, members in self._members.items() if members]
        board = BoardData(
            self._name(self._plan.name, Message("editor-untitled"), []),
            {each.id: each for each in inhabited},
            {each.id: each for each in territories},
            defaults.fair_wilds(len(territories)),
        )
        if not all(each.card for each in territories):
            board = defaults.with_fair_cards(board)
        return _with_deck(board, self._plan.deck)


def _with_deck(board: BoardData, deck: Deck | None) -> BoardData:
    """The board with the deck's wild cards and missions, as long as those still fit it."""
    if deck is None or deck.territories != len(board.territories):
        return board
    board = replace(board, wilds=deck.wilds)
    dealt = replace(
        board,
        missions=tuple(deck.missions),
        extra_missions=tuple(deck.extra_missions),
        fallback_mission=deck.fallback_mission,
        seat_fallbacks=tuple(map(tuple, deck.seat_fallbacks)),
    )
    faulty = {each.about[0] for each in checks.faults(dealt, 0)}
    return dealt if faulty <= {"territories", "continents"} else board


def _ids(names: dict[int, str], prefix: str) -> dict[int, str]:
    return dict(zip(names, ids_for(list(names.values()), prefix), strict=True))


def _finding(message: Message, territories: list[int]) -> dict[str, Any]:
    return with_words({"message": message, "territories": territories})
