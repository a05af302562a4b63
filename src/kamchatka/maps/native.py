"""Our own map format, `kamchatka.map/1`."""

from typing import Any

from kamchatka import reading
from kamchatka.errors import InvalidBoard
from kamchatka.maps.board import Board, Continent, Territory
from kamchatka.maps.checks import MAX_BONUS, MAX_MISSIONS, MAX_NAME, MAX_TERRITORIES, MAX_WILDS
from kamchatka.reading import at

FORMAT, VERSION = "kamchatka.map", 1
_KEYS = ("format", "name", "wilds", "missions", "extra_missions", "continents", "territories")


def write_board(board: Board) -> dict[str, Any]:
    return {
        "format": f"{FORMAT}/{VERSION}",
        "name": board.name,
        "wilds": board.wilds,
        "missions": list(board.missions),
        "extra_missions": list(board.extra_missions),
        "continents": {
            id: {"name": continent.name, "bonus": continent.bonus}
            for id, continent in board.continents.items()
        },
        "territories": {
            id: {
                "name": territory.name,
                "continent": territory.continent,
                "card": territory.card,
                "neighbours": list(territory.neighbours),
            }
            for id, territory in board.territories.items()
        },
    }


def read_board(data: object) -> Board:
    with at("", InvalidBoard):
        if "format" in reading.mapping(data):
            with at("format"):
                reading.check_format(reading.mapping(data)["format"], FORMAT, VERSION)
        given = reading.fields(data, _KEYS, required=("continents", "territories"))
        territories = [_territory(*entry) for entry in _entries(given, "territories")]
        members: dict[str, list[str]] = {}
        for territory in territories:
            members.setdefault(territory.continent, []).append(territory.id)
        continents = [_continent(*entry, members) for entry in _entries(given, "continents")]
        with at("wilds"):
            wilds = reading.whole(given.get("wilds", 2), 0, MAX_WILDS)
        with at("name"):
            name = reading.label(given.get("name", "unnamed"), MAX_NAME)
        return Board(
            name,
            continents,
            territories,
            wilds=wilds,
            missions=_ids(given, "missions", MAX_MISSIONS),
            extra_missions=_ids(given, "extra_missions", MAX_MISSIONS),
        )


def _id(value: object) -> str:
    return reading.fold(reading.label(value, MAX_NAME))


def _ids(given: dict[str, Any], key: str, most: int) -> tuple[str, ...]:
    with at(key):
        return tuple(dict.fromkeys(map(_id, reading.listed(given.get(key, ()), most))))


def _entries(given: dict[str, Any], key: str) -> list[tuple[str, object]]:
    with at(key):
        entries: dict[str, object] = {}
        for name, entry in reading.listed([*reading.mapping(given[key]).items()], MAX_TERRITORIES):
            if _id(name) in entries:
                raise ValueError(f"{reading.quoted(name)} is given twice")
            entries[_id(name)] = entry
        return list(entries.items())


def _name(given: dict[str, Any], id: str) -> str:
    with at("name"):
        return reading.label(given.get("name", id.replace("-", " ").title()), MAX_NAME)


def _territory(id: str, entry: object) -> Territory:
    with at(f"territories: {id}"):
        keys = ("name", "continent", "card", "neighbours")
        given = reading.fields(entry, keys, required=("continent", "neighbours"))
        neighbours = _ids(given, "neighbours", MAX_TERRITORIES)
        card = _id(given["card"]) if "card" in given else None
        return Territory(id, _name(given, id), _id(given["continent"]), neighbours, card)


def _continent(id: str, entry: object, members: dict[str, list[str]]) -> Continent:
    with at(f"continents: {id}"):
        given = reading.fields(entry, ("name", "bonus"), required=("bonus",))
        with at("bonus"):
            bonus = reading.whole(given["bonus"], 0, MAX_BONUS)
        return Continent(id, _name(given, id), bonus, tuple(members.get(id, ())))
