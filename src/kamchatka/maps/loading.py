"""Finding a board: by its name, in a file, or inside a position."""

from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from kamchatka import reading
from kamchatka.errors import InvalidBoard
from kamchatka.maps.board import Board

MAX_MAP_BYTES = 10_000_000
_BUNDLE = Path(__file__).with_name("bundled")
BUNDLED = tuple(sorted(path.stem for path in _BUNDLE.glob("*.json")))

BoardLike = Board | str | PathLike[str]


def load_board(board: BoardLike = "classic") -> Board:
    """The bundled board of this name, or the map in this file. Raises `InvalidBoard`."""
    if isinstance(board, Board):
        return board
    if isinstance(board, str) and board.lower() in BUNDLED:
        return _bundled(board.lower())
    if not Path(board).is_file():
        raise InvalidBoard(
            f"{reading.quoted(str(board))} is neither a map file "
            f"nor a bundled board ({', '.join(BUNDLED)})"
        )
    return _from_file(Path(board))


def reference(board: Board) -> str | dict[str, Any]:
    """How a position names its board: a bundled one by name, and any other in full."""
    is_bundled = board.name in BUNDLED and board == _bundled(board.name)
    return board.name if is_bundled else board.to_dict()


def from_reference(value: object) -> Board:
    """Never a path: a position may come from anybody, and must not make us read a file."""
    if isinstance(value, str):
        return _bundled(reading.choice(value, "bundled board", BUNDLED))
    return value if isinstance(value, Board) else Board.from_dict(reading.mapping(value))


@cache
def _bundled(name: str) -> Board:
    return _from_file(_BUNDLE / f"{name}.json")


def _from_file(path: Path) -> Board:
    with reading.at(str(path), InvalidBoard):
        return Board.from_dict(reading.parse_json(reading.read_text(path, MAX_MAP_BYTES)))
