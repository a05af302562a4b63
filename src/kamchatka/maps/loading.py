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
        return _read(data, filename, MIN_TERRITORIES, lambda _: cards)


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
        return _read(_bytes_of(path), path.name, players, find_cards)


def reference(board: Board) -> str | dict[str, Any]:
    """The board as a position holds it: a bundled one by name, and any other in full."""
    return board.name if bundled.includes(data_of(board)) else board.to_dict()


def from_reference(value: object) -> Board:
    """The board that `reference` named. Never a path, since a position may come from anybody."""
    if isinstance(value, str):
        return bundled_board(reading.choice(value, "bundled-board", BUNDLED))
    return value if isinstance(value, Board) else Board.from_dict(reading.mapping(value))


def _read(
    data: bytes, filename: str, players: int, find_cards: Callable[[str], bytes | None]
) -> MapReport:
    # Most runs play a bundled board, and need none of the importers.
    from kamchatka.maps.formats.detection import read_any_format

    parsed = read_any_format(data, _name_from(filename), players, find_cards)
    return MapReport(Board(parsed.board), parsed)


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
