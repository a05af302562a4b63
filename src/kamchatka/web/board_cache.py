"""The boards that a new game can be on, and the drawings of all boards."""

import gzip
from typing import NamedTuple

import msgspec
from cachetools import LRUCache

from kamchatka import reading
from kamchatka.maps import Board, read_map
from kamchatka.maps.bundled import BUNDLED
from kamchatka.maps.drawing.geometry import has_classic_art
from kamchatka.maps.drawn_outlines import with_drawn_outlines
from kamchatka.maps.formats.native import write_text
from kamchatka.maps.internal import data_of
from kamchatka.maps.loading import from_reference
from kamchatka.messages import Message, message_of
from kamchatka.table.errors import WorkerError
from kamchatka.table.jobs.shared_jobs import SharedJobs
from kamchatka.table.jobs.workers import Workers
from kamchatka.web.bodies import parse_json

KEPT_UPLOADS = 32
KEPT_DRAWINGS = 32
KEPT_GAMES = 10_000
# A drawing can take minutes, so it outlasts a proxy's timeout and the retry that follows.
RETRY_SECONDS = 10


class Upload(msgspec.Struct, forbid_unknown_fields=True):
    """A map or a zip, and the `files` that it names. `filename` only names a nameless map."""

    map: bytes
    cards: bytes | None = None
    filename: str = ""
    files: dict[str, bytes] = {}
    encoding: str | None = None
    keep: bool = True


class Drawing(NamedTuple):
    """`board.geometry()` as JSON, compressed once for all who ask."""

    plain: bytes
    gzipped: bytes


class BoardCache:
    """The uploads and drawings last used, in memory: a game carries its own copy of its board.

    An upload's key is a digest of its contents, since its name can be another board's.
    """

    def __init__(self, readers: Workers, drawers: Workers) -> None:
        self._readers, self._drawers = readers, drawers
        self._uploads = LRUCache[str, Board](KEPT_UPLOADS)
        self._drawings = LRUCache[str, Drawing](KEPT_DRAWINGS)
        self._digests_by_game = LRUCache[str, str](KEPT_GAMES)
        self._jobs = SharedJobs[Drawing](RETRY_SECONDS)

    async def upload(self, body: bytes) -> tuple[str, tuple[str, ...]]:
        """The key and the warnings of the map in an `Upload`'s JSON. Raises `ValueError`."""
        board, warnings = await self._readers.run(_read, body)
        self._uploads[data_of(board).digest] = board
        return data_of(board).digest, warnings

    def board(self, key: str) -> Board:
        """The bundled board of that name, or the upload with that key; never a file."""
        if key in BUNDLED:
            return from_reference(key)
        if board := self._uploads.get(key):
            return board
        raise ValueError(
            Message("server-unknown-board", value=reading.quoted(key), choices=BUNDLED)
        )

    def kept_drawing(self, game: str) -> Drawing | None:
        """The drawing of the game with this id, if it is at hand."""
        return self._drawings.get(self._digests_by_game.get(game, ""))

    async def drawing(self, board: Board, game: str | None = None) -> Drawing:
        """A board's drawing. All who ask for it meanwhile wait for the same job."""
        key = data_of(board).digest
        if game:
            self._digests_by_game[game] = key
        return self._drawings.get(key) or await self._jobs.run(key, lambda: self._draw(board))

    async def map_text(self, board: Board) -> str:
        """The board in our format, with its own outlines, or else with those of its drawing."""
        has_outlines = all(each.outline for each in board.territories.values())
        drawing = None if has_outlines else (await self.drawing(board)).plain
        return await self._readers.run(_map_text, board, drawing)

    async def _draw(self, board: Board) -> Drawing:
        try:
            is_read = has_classic_art(data_of(board))  # from the package, and not drawn
            drawing = _drawing(board) if is_read else await self._drawers.run(_drawing, board)
        except WorkerError as error:
            raise WorkerError(Message("server-drawing-failed", cause=message_of(error))) from None
        self._drawings[data_of(board).digest] = drawing
        return drawing


def _read(body: bytes) -> tuple[Board, tuple[str, ...]]:
    upload = parse_json(body, Upload, "map")
    report = read_map(
        upload.map,
        upload.cards,
        filename=upload.filename,
        files=upload.files,
        encoding=upload.encoding,
    )
    return report.board, report.warnings


def _map_text(board: Board, drawing: bytes | None) -> str:
    data = data_of(board)
    return write_text(with_drawn_outlines(data, msgspec.json.decode(drawing)) if drawing else data)


def _drawing(board: Board) -> Drawing:
    plain = msgspec.json.encode(board.geometry())
    return Drawing(plain, gzip.compress(plain, compresslevel=5))
