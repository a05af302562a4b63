"""The boards that a new game can be on, and the drawings of all boards."""

import asyncio
from hashlib import blake2b
from typing import Generic, TypeVar

import msgspec

from kamchatka import reading
from kamchatka.maps import Board, read_map
from kamchatka.maps.drawing.geometry import has_classic_art
from kamchatka.maps.loading import BUNDLED, from_reference
from kamchatka.table.workers import WorkerError, Workers

READING_SECONDS = 60
DRAWING_SECONDS = 180
KEPT_UPLOADS = 32
KEPT_DRAWINGS = 32

Value = TypeVar("Value")


class Atlas:
    """An upload is known by a digest of its contents, since its name can be another board's.

    Uploads are kept in memory only: a game carries its own copy of its board.
    """

    def __init__(self) -> None:
        # Apart from the queries and from each other, because a drawing can take many seconds.
        self._readers, self._painters = Workers(1), Workers(2)
        self._uploads = _Recent[Board](KEPT_UPLOADS)
        self._drawings = _Recent[asyncio.Task[bytes]](KEPT_DRAWINGS)

    async def upload(
        self, data: bytes, cards: bytes | None, filename: str
    ) -> tuple[str, tuple[str, ...]]:
        """The map's key and its warnings. Raises `InvalidBoard`."""
        job = _read, data, cards, filename
        key, board, warnings = await self._readers.run(*job, seconds=READING_SECONDS)
        self._uploads.put(key, board)
        return key, warnings

    def board(self, key: str) -> Board:
        """By a bundled board's name or an upload's key, and never by a path."""
        if key in BUNDLED:
            return from_reference(key)
        if board := self._uploads.get(key):
            return board
        raise ValueError(
            f"there is no board {reading.quoted(key)} here: "
            f"choose {', '.join(BUNDLED)}, or choose the map's file again"
        )

    async def drawing(self, board: Board) -> bytes:
        """`board.geometry()` as JSON. All who ask for it meanwhile wait for the same job."""
        key = _digest(board)
        task = self._drawings.get(key)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = asyncio.create_task(self._draw(board))
            self._drawings.put(key, task)
        return await asyncio.shield(task)

    def close(self) -> None:
        self._readers.close()
        self._painters.close()

    async def _draw(self, board: Board) -> bytes:
        if has_classic_art(board):
            return _geometry(board)  # It is only read from the package.
        try:
            return await self._painters.run(_geometry, board, seconds=DRAWING_SECONDS)
        except WorkerError as error:
            raise WorkerError(f"The board could not be drawn. {error}") from None


class _Recent(Generic[Value]):
    """Forgets whatever has gone unused for longest."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values: dict[str, Value] = {}

    def get(self, key: str) -> Value | None:
        if key in self._values:
            self.put(key, self._values[key])
        return self._values.get(key)

    def put(self, key: str, value: Value) -> None:
        self._values.pop(key, None)
        self._values[key] = value
        if len(self._values) > self._size:
            del self._values[next(iter(self._values))]


def _read(data: bytes, cards: bytes | None, filename: str) -> tuple[str, Board, tuple[str, ...]]:
    report = read_map(data, cards, filename=filename)
    return _digest(report.board), report.board, report.warnings


def _digest(board: Board) -> str:
    return blake2b(msgspec.json.encode(board.to_dict()), digest_size=16).hexdigest()


def _geometry(board: Board) -> bytes:
    return msgspec.json.encode(board.geometry())
