"""Finding a board: by its name, in a file, in an upload, or inside a position."""

from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from kamchatka import reading
from kamchatka.errors import InvalidBoard
from kamchatka.maps import bundled
from kamchatka.maps.board import Board, bundled_board
from kamchatka.maps.bundled import BUNDLED
from kamchatka.maps.checks import MAX_MAP_BYTES, MAX_NAME, MIN_TERRITORIES
from kamchatka.maps.data import ParsedMap
from kamchatka.maps.internal import data_of
from kamchatka.maps.report import MapReport
from kamchatka.messages import Message

BoardLike = Board | str | PathLike[str]


def load_board(board: BoardLike = "classic") -> Board:
    """The bundled board of this name, or the map in this file. Raises `InvalidBoard`."""
    return board_for(board, MIN_TERRITORIES)


def board_for(board: BoardLike, players: int) -> Board:
    """Load as `load_board` does, but refuse a file with too few territories for `players`."""
    return board if isinstance(board, Board) else open_map(board, players=players).board


def read_map(data: bytes, cards: bytes | None = None, *, filename: str = "") -> MapReport:
    """Read a map in any format from its bytes, or raise `InvalidBoard`. No file is opened.

    `cards` is a Domination map's cards file. `filename` only names a map that has no name.
    """
    with reading.at("", InvalidBoard):
        parsed = _parse(data, _name_from(filename), MIN_TERRITORIES, lambda _: cards)
    return MapReport(Board(parsed.board), parsed)


def open_map(
    name: str | PathLike[str], cards: Path | None = None, players: int = MIN_TERRITORIES
) -> MapReport:
    """A bundled board or a map file, with `cards` instead of the cards file that it names."""
    if isinstance(name, str) and name.lower() in BUNDLED:
        board = bundled_board(name.lower())
        return MapReport(board, ParsedMap(data_of(board)))
    path = Path(name)
    if not path.is_file():
        raise InvalidBoard(
            Message("map-not-found", value=reading.quoted(str(name)), boards=BUNDLED)
        )
    find_cards = (lambda _: _bytes_of(cards)) if cards else partial(_file_in, path.parent)
    with reading.at(str(path), InvalidBoard):
        parsed = _parse(_bytes_of(path), _name_from(path.name), players, find_cards)
    return MapReport(Board(parsed.board), parsed)


def reference(board: Board) -> str | dict[str, Any]:
    """The board as a position holds it: a bundled one by name, and any other in full."""
    return board.name if bundled.includes(data_of(board)) else board.to_dict()


def from_reference(value: object) -> Board:
    """The board that `reference` named. Never a path, since a position may come from anybody."""
    if isinstance(value, str):
        return bundled_board(reading.choice(value, "bundled-board", BUNDLED))
    return value if isinstance(value, Board) else Board.from_dict(reading.mapping(value))


def _parse(
    data: bytes, name: str, players: int, find_cards: Callable[[str], bytes | None]
) -> ParsedMap:
    """Read a map in the format that its contents show. `name` is for one that has none."""
    # Most runs play a bundled board, and need none of the importers.
    from kamchatka.maps.formats import conquest, domination, native, sections

    text = sections.decode(data)
    if text.lstrip().startswith("{"):
        return ParsedMap(native.read_native(reading.parse_json(text), name, text, players))
    parts = sections.split_sections(text)
    if "countries" in parts:
        return domination.read_domination(parts, name, players, find_cards)
    if "territories" in parts:
        return conquest.read_conquest(parts, name, players)
    if not text.strip():
        raise InvalidBoard(Message("map-empty-file"))
    if '"territories"' in text:
        raise InvalidBoard(Message("map-text-before-json"))
    if "cards" in parts:
        raise InvalidBoard(Message("map-cards-without-map"))
    raise InvalidBoard(Message("map-unknown-format"))


def _name_from(filename: str) -> str:
    stem = filename.replace("\\", "/").rpartition("/")[2].rsplit(".", 1)[0]
    return reading.spelling(reading.showable(stem))[:MAX_NAME].strip() or "unnamed"


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_MAP_BYTES + 1)


def _file_in(folder: Path, name: str) -> bytes | None:
    """The file of this name in any letter case. The name is only compared, so it cannot escape."""
    if not name:
        return None
    wanted, folder = reading.tidy(name).casefold(), folder.resolve()
    alike = (path for path in folder.iterdir() if reading.tidy(path.name).casefold() == wanted)
    for path in sorted(alike, key=lambda path: (path.name != name, path.name)):
        if path.is_file() and path.resolve().parent == folder:
            return _bytes_of(path)
    return None
