"""Saved games, their memberships and chat, and the host's tokens."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from kamchatka.errors import InvalidRecord
from kamchatka.messages import Message, message_of
from kamchatka.table.errors import DamagedGame, StoreError, UnknownGame
from kamchatka.table.membership import Membership
from kamchatka.table.seating import Seating
from kamchatka.table.storage import bot_record, deadlines, results, seats
from kamchatka.table.storage.database import Database
from kamchatka.table.storage.migrations import MIGRATIONS
from kamchatka.table.storage.people import People
from kamchatka.table.storage.saved_game import Progress, SavedGame, Summary

CHAT_LINES = 200
HOST_TOKENS = 100

# A long game is written and removed in transactions of about this many rows, or this much text.
BATCH_ROWS, BATCH_LENGTH = 500, 100_000
# The time of a game that is half written or half removed. To everybody else, it is not there.
HIDDEN = -1

Stored = TypeVar("Stored")
Result = TypeVar("Result")

_BLANK_SUMMARY = Summary(
    players=[], board="", goal="", real_dice=False, phase="", round=0, to_move=None, winners=[]
)

_encode = msgspec.json.encode


class ChatLine(NamedTuple):
    """`team` is the number of the only team that may read it, or None if everybody may."""

    player: str
    text: str
    team: int | None = None


class Store:
    """The SQL queries. A write is on the disk once a `Flusher` says so; a read may find damage.

    What must be exact across a crash is written by one of the `turn_writers`, to which a part adds
    its own when the server starts.
    """

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder, MIGRATIONS)
        self.people = People(self.database)
        self.turn_writers: list[seats.TurnWriter] = [seats.save_turn]
        self._rows = self.database.rows
        [(seconds,)] = self._rows("SELECT seconds FROM uptime")
        self._epoch: float = time.monotonic() - seconds

    def close(self) -> None:
        self.database.close()

    def uptime(self) -> float:
        """The seconds for which servers have run on this database: the time of turn clocks."""
        return time.monotonic() - self._epoch

    def save_uptime(self) -> None:
        self._write("UPDATE uptime SET seconds = max(seconds, ?)", self.uptime())

    def adding(
        self, id: str, saved: SavedGame, membership: Membership | None = None
    ) -> Iterator[None]:
        """Add a game in short steps. It appears with the last."""
        progress = saved.progress
        game = id, HIDDEN, _encode(saved.summary), progress.revision, _encode(progress)
        with self.database.transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", game)
            db.execute("INSERT INTO deals VALUES (?, ?, ?)", (id, saved.secret, saved.opening))
            if membership:
                made = id, membership.by_visitor, _encode(membership)
                db.execute("INSERT INTO parties VALUES (?, ?, ?)", made)
                table = seats.StoredTable(id, time.time(), saved.summary, progress, membership)
                seats.add_table(db, table)
        for first, lines in _batches(saved.lines):
            yield
            with self.database.transaction() as db:
                _add_lines(db, id, first, lines)
        self._write("UPDATE games SET updated = ? WHERE id = ?", time.time(), id)

    def advance(
        self,
        id: str,
        progress: Progress,
        *,
        lines: tuple[int, Sequence[str]] | None = None,
        cuts: bool = False,
        request: bytes | None = None,
        summary: Summary | None = None,
        membership: Membership | None = None,
        changes_members: bool = False,
        opening: str | None = None,
        seating: Seating | None = None,
        result: results.Result | None = None,
        settled: Summary | None = None,
        turn: seats.TurnChange | None = None,
    ) -> None:
        """Save whatever is given, all at once or not at all.

        `lines` are a line's number and the lines from there on; `cuts` removes those they replace.
        The deadline follows `seating`, or else the `turn`.
        `settled` is the summary of a game that has just ended, at least for its people.
        A `turn` is given to each of the `turn_writers`, last of all.
        """
        with self.database.transaction() as db:
            changed = db.execute(
                "UPDATE games SET revision = ?, progress = ? "
                "WHERE id = ? AND revision = ? AND updated != ?",
                (progress.revision, _encode(progress), id, progress.revision - 1, HIDDEN),
            )
            if not changed.rowcount:
                raise StoreError(Message("table-changed-elsewhere"))
            if lines:
                if cuts:
                    db.execute("DELETE FROM lines WHERE game = ? AND number >= ?", (id, lines[0]))
                _add_lines(db, id, *lines)
            if request:
                db.execute("INSERT INTO requests VALUES (?, ?)", (id, request))
            if summary:
                listed = time.time(), _encode(summary), id
                db.execute("UPDATE games SET updated = ?, summary = ? WHERE id = ?", listed)
            if membership:
                db.execute("UPDATE parties SET party = ? WHERE game = ?", (_encode(membership), id))
                if changes_members:
                    seats.save_members(db, id, membership)
            if opening:
                db.execute("UPDATE deals SET opening = ? WHERE game = ?", (opening, id))
            if seating := seating or (turn.after if turn else None):
                deadlines.save(db, id, deadlines.due(seating))
            if result:
                results.add(db, id, result)
            if settled:
                bot_record.add(db, id, settled)
            if turn:
                for write in self.turn_writers:
                    write(db, turn)

    def hide(self, id: str) -> None:
        """Delete a game at once, as far as anybody can tell. `removing` frees its space."""
        self.check_has(id)
        self._write("UPDATE games SET updated = ? WHERE id = ?", HIDDEN, id)

    def removing(self, id: str) -> Iterator[None]:
        """Remove a hidden game in short steps."""
        for table, key in (("lines", "number"), ("requests", "id")):
            some = f"SELECT {key} FROM {table} WHERE game = ?1 LIMIT {BATCH_ROWS}"
            while self._write(f"DELETE FROM {table} WHERE game = ?1 AND {key} IN ({some})", id):
                yield
        self._write("DELETE FROM games WHERE id = ?", id)

    def remove_hidden(self) -> None:
        """Remove what a server left when it stopped in the middle of adding or removing."""
        self._write("DELETE FROM games WHERE updated = ?", HIDDEN)

    def load(self, id: str) -> SavedGame:
        with self.database.snapshot():
            head, opening = self.head(id), self.opening(id)
            query = "SELECT CAST(line AS TEXT) FROM lines WHERE game = ? ORDER BY number"
            lines = [line for (line,) in self._rows(query, id)]
        if len(lines) != head.progress.lines:
            raise DamagedGame(
                Message("table-damaged-length", found=len(lines), moves=head.progress.lines)
            )
        return head._replace(opening=opening, lines=lines)

    def head(self, id: str) -> SavedGame:
        """A game without its opening and its lines, which can be long."""
        summary, secret = self.summary(id), self._of_deal("CAST(secret AS BLOB)", id)
        revision, stored = self._of_game("revision, CAST(progress AS BLOB)", id)
        progress = _decode(stored, Progress, "progress")
        if progress.revision != revision:
            raise DamagedGame(Message("table-damaged-counts"))
        if not progress.lines:
            last = "SELECT CAST(max(number) AS INTEGER) + 1 FROM lines WHERE game = ?"
            progress = msgspec.structs.replace(progress, lines=self._rows(last, id)[0][0] or 0)
        return SavedGame("", [], secret, summary, progress)

    def opening(self, id: str) -> str:
        return str(self._of_deal("CAST(opening AS TEXT)", id))

    def text_lengths(self, id: str) -> tuple[int, int]:
        """The lengths of a game's opening and of all its lines."""
        lines = self._rows("SELECT total(length(line)) FROM lines WHERE game = ?", id)
        return self._of_deal("length(CAST(opening AS BLOB))", id), int(lines[0][0])

    def address_of(self, id: str) -> "GameAddress":
        return GameAddress(self.database.path.parent, id)

    def has(self, id: str) -> bool:
        return bool(self._rows("SELECT 1 FROM games WHERE id = ? AND updated != ?", id, HIDDEN))

    def check_has(self, id: str) -> None:
        """Raise `UnknownGame` unless there is such a game."""
        self._of_game("1", id)

    def summary(self, id: str) -> Summary:
        return _decode(self._of_game("CAST(summary AS BLOB)", id)[0], Summary, "summary")

    def summaries(self, limit: int, offset: int = 0) -> list[dict[str, object]]:
        """The games, most recently played first. One that cannot be read says why in `damaged`."""
        query = (
            "SELECT id, CAST(updated AS REAL), CAST(summary AS BLOB), "
            "EXISTS (SELECT 1 FROM parties WHERE game = id) "
            "FROM games WHERE updated != ? ORDER BY updated DESC LIMIT ? OFFSET ?"
        )
        return [
            {"id": id, "updated": updated, "online": bool(online)} | _listed(summary)
            for id, updated, summary, online in self._rows(query, HIDDEN, limit, offset)
        ]

    def membership(self, id: str) -> Membership | None:
        """A game's membership, or None if it is played at one screen."""
        rows = self._rows("SELECT CAST(party AS BLOB) FROM parties WHERE game = ?", id)
        return _decode(rows[0][0], Membership, "seats") if rows else None

    def count_visitors_tables(self) -> int:
        return int(self._rows("SELECT count(*) FROM parties WHERE by_visitor = 1")[0][0])

    def has_done(self, id: str, request: bytes) -> bool:
        return bool(self._rows("SELECT 1 FROM requests WHERE game = ? AND id = ?", id, request))

    def chat(self, id: str, team: int | None) -> list[ChatLine]:
        """The last lines that were said to everybody or to this team."""
        query = (
            "SELECT player, text, team FROM chat WHERE game = ? AND (team IS NULL OR team = ?) "
            "ORDER BY number DESC LIMIT ?"
        )
        return [ChatLine(*row) for row in reversed(self._rows(query, id, team, CHAT_LINES))]

    def add_chat(self, id: str, line: ChatLine, request: bytes) -> None:
        """Save a line. It pushes out only lines with the same readers, so no others can tell."""
        with self.database.transaction() as db:
            db.execute("INSERT INTO requests VALUES (?, ?)", (id, request))
            db.execute("INSERT INTO chat VALUES (NULL, ?, ?, ?, ?)", (id, *line))
            db.execute(
                "DELETE FROM chat WHERE number IN (SELECT number FROM chat "
                "WHERE game = ? AND team IS ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
                (id, line.team, CHAT_LINES),
            )

    def add_host(self, hash: str, *, alone: bool = False) -> set[str]:
        """Add a host token's hash, and return all that count. `alone` forgets the earlier."""
        with self.database.transaction() as db:
            number = db.execute("INSERT INTO hosts VALUES (NULL, ?)", (hash,)).lastrowid or 0
            kept = 1 if alone else HOST_TOKENS
            db.execute("DELETE FROM hosts WHERE number <= ?", (number - kept,))
        self.database.flush()
        return {each for (each,) in self._rows("SELECT hash FROM hosts")}

    def _write(self, statement: str, *values: object) -> int:
        """Commit one statement, and return the number of rows that it changed."""
        with self.database.transaction() as db:
            return db.execute(statement, values).rowcount

    def _of_game(self, columns: str, id: str) -> Any:
        query = f"SELECT {columns} FROM games WHERE id = ? AND updated != ?"
        for row in self._rows(query, id, HIDDEN):
            return row
        raise UnknownGame(Message("table-unknown-game"))

    def _of_deal(self, column: str, id: str) -> Any:
        self.check_has(id)
        for (value,) in self._rows(f"SELECT {column} FROM deals WHERE game = ?", id):
            return value
        raise DamagedGame(Message("table-damaged-opening"))


class GameAddress(NamedTuple):
    """Where a game is stored, so that a worker can read it without the server's help."""

    folder: Path
    id: str

    def apply(self, job: Callable[..., Result], *args: Any) -> Result:
        """Load the game, and return `job(saved, *args)`."""
        with closing(Store(self.folder)) as store:
            saved = store.load(self.id)
        try:
            return job(saved, *args)
        except InvalidRecord as error:
            raise DamagedGame(message_of(error)) from None


def _decode(data: bytes, kind: type[Stored], part: str) -> Stored:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise DamagedGame(Message("table-damaged-part", part=part)) from error


def _listed(summary: bytes) -> dict[str, object]:
    try:
        return dict(_decode(summary, Summary, "summary"))
    except DamagedGame as error:
        return {**_BLANK_SUMMARY, "damaged": message_of(error)}


def _batches(lines: Sequence[str]) -> Iterator[tuple[int, Sequence[str]]]:
    """Runs of lines, each with the number of its first."""
    first = length = 0
    for end, line in enumerate(lines, 1):
        length += len(line)
        if end - first >= BATCH_ROWS or length >= BATCH_LENGTH or end == len(lines):
            yield first, lines[first:end]
            first, length = end, 0


def _add_lines(db: sqlite3.Connection, id: str, first: int, lines: Sequence[str]) -> None:
    for number, line in enumerate(lines, first):
        db.execute("INSERT INTO lines VALUES (?, ?, ?)", (id, number, line))
