"""Finding a board: by its name, in a file, in an upload, or inside a position."""

from functools import cache, partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kamchatka import reading
from kamchatka.errors import InvalidBoard
from kamchatka.maps.board import Board
from kamchatka.maps.checks import MAX_MAP_BYTES, MAX_NAME, MIN_TERRITORIES
from kamchatka.maps.formats.native import read_native
from kamchatka.maps.report import MapReport

if TYPE_CHECKING:
    from kamchatka.maps.formats.domination import FindCards

_BUNDLE = Path(__file__).with_name("bundled")
BUNDLED = tuple(sorted(path.stem for path in _BUNDLE.glob("*.json")))

BoardLike = Board | str | PathLike[str]


def load_board(board: BoardLike = "classic") -> Board:
    """The bundled board of this name, or the map in this file. Raises `InvalidBoard`."""
    return board_for(board, MIN_TERRITORIES)


def board_for(board: BoardLike, players: int) -> Board:
    """As `load_board`, but a file with too few territories for `players` is told its line."""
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
        return MapReport(_bundled(name.lower()))
    path = Path(name)
    if not path.is_file():
        raise InvalidBoard(
            f"{reading.quoted(str(name))} is neither a map file "
            f"nor a bundled board ({', '.join(BUNDLED)})"
        )
    find_cards = (lambda _: _bytes_of(cards)) if cards else partial(_file_in, path.parent)
    with reading.at(str(path), InvalidBoard):
        return _read(_bytes_of(path), path.name, players, find_cards)


def reference(board: Board) -> str | dict[str, Any]:
    """How a position names its board: a bundled one by name, and any other in full."""
    return board.name if is_bundled(board) else board.to_dict()


def is_bundled(board: Board) -> bool:
    return board.name in BUNDLED and board == _bundled(board.name)


def from_reference(value: object) -> Board:
    """Never a path: a position may come from anybody, and must not make us read a file."""
    if isinstance(value, str):
        return _bundled(reading.choice(value, "bundled-board", BUNDLED))
    return value if isinstance(value, Board) else Board.from_dict(reading.mapping(value))


@cache
def _bundled(name: str) -> Board:
    return Board.from_dict(reading.parse_json(reading.read_text(_BUNDLE / f"{name}.json")))


def _read(data: bytes, filename: str, players: int, find_cards: "FindCards") -> MapReport:
    # Most runs play a bundled board, and need none of the importers.
    from kamchatka.maps.formats import conquest, domination, sections

    text, name = sections.decode(data), _name_from(filename)
    if text.lstrip().startswith("{"):
        return read_native(reading.parse_json(text), name, text, players)
    parts = sections.split_sections(text)
    if "countries" in parts:
        return domination.read_domination(parts, name, players, find_cards)
    if "territories" in parts:
        return conquest.read_conquest(parts, name, players)
    if not text.strip():
        raise InvalidBoard("the file is empty")
    if '"territories"' in text:
        raise InvalidBoard("a JSON map begins with '{': remove what stands before that")
    if "cards" in parts:
        raise InvalidBoard("this is a cards file: give the .map file that it belongs to")
    raise InvalidBoard(
        "this is not a map: expected [Territories] (Conquest), [countries] (Domination) "
        "or a JSON object (kamchatka.map/1)"
    )


def _name_from(filename: str) -> str:
    stem = filename.replace("\\", "/").rpartition("/")[2].rsplit(".", 1)[0]
    return reading.spelling(reading.showable(stem))[:MAX_NAME].strip() or "unnamed"


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_MAP_BYTES + 1)


def _file_in(folder: Path, name: str) -> bytes | None:
    """The map's word is only compared with what the folder holds, so it cannot lead elsewhere."""
    if not name:
        return None
    wanted, folder = reading.tidy(name).casefold(), folder.resolve()
    alike = (path for path in folder.iterdir() if reading.tidy(path.name).casefold() == wanted)
    for path in sorted(alike, key=lambda path: (path.name != name, path.name)):
        if path.is_file() and path.resolve().parent == folder:
            return _bytes_of(path)
    return None
