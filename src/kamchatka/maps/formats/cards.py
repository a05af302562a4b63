"""Domination's `.cards` file. Maps share these, so what does not fit this map is only left out."""

from kamchatka import reading
from kamchatka.errors import InvalidBoard
from kamchatka.maps import checks, objectives
from kamchatka.maps.formats import sections
from kamchatka.maps.formats.draft import ContinentEntry, Draft, TerritoryEntry
from kamchatka.maps.formats.sections import Line, Section
from kamchatka.messages import first_few

_SYMBOLS = {
    "infantry": "infantry",
    "cavalry": "cavalry",
    "cannon": "artillery",
    "artillery": "artillery",
}
_FILE = "the cards file"


def read_cards(
    data: bytes,
    countries: dict[int, TerritoryEntry],
    continents: dict[int, ContinentEntry],
    draft: Draft,
) -> None:
    with reading.at(_FILE, InvalidBoard):
        parts = sections.split_sections(sections.decode(data))
    draft.notes.file = _FILE
    if "cards" not in parts and "missions" not in parts:
        draft.notes.fault(0, "which should have [cards] or [missions], has neither")
    sections.warn_of_others(parts, ("cards", "missions"), draft.notes)
    _read_deck(parts.get("cards", Section()), countries, draft)
    _read_missions(parts.get("missions", Section()), continents, draft)
    draft.notes.file = ""


def _read_deck(lines: list[Line], countries: dict[int, TerritoryEntry], draft: Draft) -> None:
    strays: dict[int, int] = {}
    for number, text in lines:
        with draft.on(number):
            kind, *rest = text.lower().split()
            if kind in ("wildcard", "wild"):
                draft.wilds += 1
                continue
            if kind not in _SYMBOLS or len(rest) != 1:
                expected = "Infantry, Cavalry or Cannon with a country's number, or wildcard"
                raise ValueError(f"expected {expected}, not {reading.quoted(text)}")
            id = sections.whole(rest[0], "a country's number")
            if id not in countries:
                strays[id] = number
            elif countries[id].card:
                draft.notes.warn(number, f"a second card for {countries[id].name} is left out")
            else:
                countries[id].card = _SYMBOLS[kind]
    if strays:
        numbers = first_few([*map(str, strays)])
        message = f"cards of unknown countries are left out: {numbers}"
        draft.notes.warn(min(strays.values()), message)
    if draft.wilds > checks.MAX_WILDS:
        draft.notes.fault(lines[-1].number, f"a deck has at most {checks.MAX_WILDS:,} wild cards")


def _read_missions(lines: list[Line], continents: dict[int, ContinentEntry], draft: Draft) -> None:
    if lines[checks.MAX_MISSIONS :]:
        draft.notes.fault(lines[-1].number, f"a map has at most {checks.MAX_MISSIONS} missions")
        return
    fallbacks: dict[str, int] = {}
    for number, text in lines:
        with draft.on(number):
            words = text.split()[:6]
            if len(words) < 6:
                raise ValueError("expected player, count, armies and three continents")
            player, count, armies = (sections.whole(w, "each number", 99_999) for w in words[:3])
            hold = f"hold-{count}" + f"x{armies}" * (armies > 1) if count else ""
            wanted = [_continent_id(word, continents) for word in words[3:] if word != "0"]
            if player:
                fallbacks.setdefault(hold, number)
            elif misfit := _misfit(count, wanted, draft):
                draft.notes.warn(number, f"a mission is left out, since it {misfit}")
            else:
                draft.missions.append(hold or "+".join(wanted))
    _settle_fallback(fallbacks, draft)


def _continent_id(word: str, continents: dict[int, ContinentEntry]) -> str:
    if word == "*":
        return objectives.ANY_CONTINENT
    entry = continents.get(sections.whole(word, "a continent's number"))
    return entry.id if entry else ""


def _misfit(count: int, continents: list[str], draft: Draft) -> str | None:
    if not all(continents):
        return "names a continent that is not on the board"
    if count > len(draft.territories) or len(continents) > len(draft.continents):
        return "asks for more than the board has"
    if bool(count) == bool(continents):
        return "must ask for either continents or a number of territories"
    return None


def _settle_fallback(fallbacks: dict[str, int], draft: Draft) -> None:
    """A game has one card for destroying each player, and one fallback for all those cards."""
    size = len(draft.territories)
    fitting = (hold for hold in fallbacks if 0 < objectives.parse(hold).territories <= size)
    used = next(fitting, objectives.fallback(tuple(draft.missions), size))
    draft.fallback_mission = used
    if others := [line for hold, line in fallbacks.items() if hold and hold != used]:
        draft.notes.warn(others[0], f"every mission to destroy a player falls back on {used}")
