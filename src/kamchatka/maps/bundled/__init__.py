"""The boards that come with Kamchatka: a file in our own format for each."""

from functools import cache
from pathlib import Path

from kamchatka import reading
from kamchatka.maps.data import BoardData
from kamchatka.maps.formats.native import read_native
from kamchatka.messages import Message

_FOLDER = Path(__file__).parent
ART = _FOLDER / "art"
BUNDLED = tuple(sorted(path.stem for path in _FOLDER.glob("*.json")))
_SEATS = {"classic": (3, 6), "isles": (2, 3)}


@cache
def load(name: str) -> BoardData:
    return read_native(reading.parse_json(reading.read_text(_FOLDER / f"{name}.json")))


def includes(board: BoardData) -> bool:
    """Whether this is a bundled board, and not another of the same name."""
    return board.name in BUNDLED and board == load(board.name)


def title(name: str) -> Message:
    """What people call the bundled board of this name."""
    return Message(f"bundled-title-{name}")


def about(name: str) -> Message:
    """One line on what the board shows and how it plays."""
    return Message(f"bundled-about-{name}")


def seats(name: str) -> tuple[int, int]:
    """The fewest and the most players that the board is best for."""
    return _SEATS[name]
