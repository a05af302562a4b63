"""Saved games in SQLite. A call that returns has reached the disk."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from kamchatka.table.saved import Progress, Saved

FILE_NAME = "games.sqlite3"
APPLICATION_ID = int.from_bytes(b"KMCH")

# Entry N takes a database from schema N to N + 1. Add to the end; never change an entry.
_MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        updated REAL NOT NULL,
        revision INTEGER NOT NULL,
        progress BLOB NOT NULL,
        secret BLOB NOT NULL,
        opening TEXT NOT NULL
    );
    CREATE INDEX games_by_time ON games (updated);
    CREATE TABLE lines (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE requests (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        id TEXT NOT NULL,
        PRIMARY KEY (game, id)
    ) WITHOUT ROWID;
    """,
)
SCHEMA = len(_MIGRATIONS)

_DAMAGED = (
    "{path} is damaged, and has been left as it is. "
    "Restore it from a backup, move it away, or choose another folder with --data"
)
_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full, so nothing more can be saved in {path}. "
    "Free some space and try again: nothing is lost",
    sqlite3.SQLITE_IOERR: "{path} cannot be written or read ({error}). "
    "Is the disk full? Nothing is lost",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: "{path} is locked by another program",
}


class StoreError(OSError):
    """The database cannot be used as asked. What it held is untouched."""


class UnknownGame(LookupError):
    def __str__(self) -> str:
        return "There is no such game; it may have been deleted"


class Store:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path = folder / FILE_NAME
        with self._explained():
            self._db = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
        try:
            self._prepare()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def add(self, id: str, saved: Saved) -> None:
        progress = saved.progress
        row = id, time.time(), progress.revision, _encode(progress), saved.secret, saved.opening
        with self._explained(), self._db:
            self._db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)", row)
            self._add_lines(id, 0, saved.lines)

    def advance(
        self, id: str, progress: Progress, kept: int, lines: Sequence[str], request: str | None
    ) -> None:
        """Keep a game's first `kept` lines and add these, all at once or not at all."""
        with self._explained(), self._db:
            changed = self._db.execute(
                "UPDATE games SET updated = ?, revision = ?, progress = ? "
                "WHERE id = ? AND revision = ?",
                (time.time(), progress.revision, _encode(progress), id, progress.revision - 1),
            )
            if not changed.rowcount:
                raise StoreError("Another running Kamchatka has changed this game; continue there")
            self._db.execute("DELETE FROM lines WHERE game = ? AND number >= ?", (id, kept))
            self._add_lines(id, kept, lines)
            if request is not None:
                self._db.execute("INSERT INTO requests VALUES (?, ?)", (id, request))

    def load(self, id: str) -> Saved:
        games = self._rows("SELECT opening, secret, progress FROM games WHERE id = ?", id)
        if not games:
            raise UnknownGame
        opening, secret, progress = games[0]
        lines = self._rows("SELECT line FROM lines WHERE game = ? ORDER BY number", id)
        return Saved(opening, [line for (line,) in lines], secret, self._decode(progress))

    def has_done(self, id: str, request: str) -> bool:
        return bool(self._rows("SELECT 1 FROM requests WHERE game = ? AND id = ?", id, request))

    def summaries(self, limit: int, offset: int = 0) -> list[dict[str, Any]]:
        """The most recently played games first."""
        query = "SELECT id, updated, progress FROM games ORDER BY updated DESC LIMIT ? OFFSET ?"
        return [
            {"id": id, "updated": updated} | self._decode(progress).summary
            for id, updated, progress in self._rows(query, limit, offset)
        ]

    def delete(self, id: str) -> None:
        with self._explained(), self._db:
            if not self._db.execute("DELETE FROM games WHERE id = ?", (id,)).rowcount:
                raise UnknownGame

    def _prepare(self) -> None:
        """Nothing is written until the file is known to be ours, and not from the future."""
        [(owner,)] = self._rows("PRAGMA application_id")
        [(schema,)] = self._rows("PRAGMA user_version")
        if owner != APPLICATION_ID and self._rows("SELECT 1 FROM sqlite_master"):
            raise StoreError(f"{self.path} is another program's database, and has been left alone")
        if schema > SCHEMA:
            raise StoreError(
                f"{self.path} was written by a newer Kamchatka (schema {schema}; this one reads "
                f"{SCHEMA}), and has been left as it is. Upgrade, or use --data for another folder"
            )
        with self._explained():
            for setting in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self._db.execute(f"PRAGMA {setting}")
            for number, script in enumerate(_MIGRATIONS[schema:], schema + 1):
                marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
                self._db.executescript(f"BEGIN; {script} {marks} COMMIT;")
        self.summaries(1)

    def _add_lines(self, id: str, first: int, lines: Sequence[str]) -> None:
        rows = ((id, number, line) for number, line in enumerate(lines, first))
        self._db.executemany("INSERT INTO lines VALUES (?, ?, ?)", rows)

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    def _decode(self, progress: bytes) -> Progress:
        try:
            return msgspec.json.decode(progress, type=Progress)
        except msgspec.DecodeError as error:
            raise StoreError(_DAMAGED.format(path=self.path)) from error

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            cause = _CAUSES.get(primary_code, "{path} cannot be used: {error}")
            raise StoreError(cause.format(path=self.path, error=error)) from error


_encode = msgspec.json.encode
