"""Telling a map's format from its contents."""

from kamchatka import reading
from kamchatka.errors import InvalidBoard
from kamchatka.maps.data import ParsedMap
from kamchatka.maps.formats import sections
from kamchatka.maps.formats.conquest import read_conquest
from kamchatka.maps.formats.domination import FindCards, read_domination
from kamchatka.maps.formats.native import read_native
from kamchatka.messages import Message


def read_any_format(data: bytes, name: str, players: int, find_cards: FindCards) -> ParsedMap:
    """Read a map on which so many can play. `name` is for one that has none of its own."""
    text = sections.decode(data)
    if text.lstrip().startswith("{"):
        return ParsedMap(read_native(reading.parse_json(text), name, text, players))
    parts = sections.split_sections(text)
    if "countries" in parts:
        return read_domination(parts, name, players, find_cards)
    if "territories" in parts:
        return read_conquest(parts, name, players)
    if not text.strip():
        raise InvalidBoard(Message("map-empty-file"))
    if '"territories"' in text:
        raise InvalidBoard(Message("map-text-before-json"))
    if "cards" in parts:
        raise InvalidBoard(Message("map-cards-without-map"))
    raise InvalidBoard(Message("map-unknown-format"))
