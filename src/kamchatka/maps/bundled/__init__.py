"""The boards that come with Kamchatka: a file in our own format for each."""

from functools import cache
from pathlib import Path

from kamchatka import reading
from kamchatka.maps.data import BoardData
from kamchatka.maps.formats.native import read_native

_FOLDER = Path(__file__).parent
ART = _FOLDER / "art"
BUNDLED = tuple(sorted(path.stem for path in _FOLDER.glob("*.json")))


@cache
def load(name: str) -> BoardData:
    return read_native(reading.parse_json(reading.read_text(_FOLDER / f"{name}.json")))


def includes(board: BoardData) -> bool:
    """Whether this is a bundled board, and not another of the same name."""
    return board.name in BUNDLED and board == load(board.name)
