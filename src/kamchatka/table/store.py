"""Saved games in SQLite. A call that returns has reached the disk."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from kamchatka.table.party import Party
from kamchatka.table.saved import Progress, Saved

FILE_NAME = "games.sqlite3"
APPLICATION_ID = int.from_bytes(b"KMCH")
CHAT_LINES = 200
HOST_TOKENS = 100

Stored = TypeVar("Stored")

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
    """
    CREATE TABLE parties (
        game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        by_visitor INTEGER NOT NULL,
        party BLOB NOT NULL
    );
    CREATE INDEX parties_by_maker ON parties (by_visitor);
    CREATE TABLE chat (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        player TEXT NOT NULL,
        text TEXT NOT NULL
    );
    CREATE INDEX chat_by_game ON chat (game);
    CREATE TABLE hosts (number INTEGER PRIMARY KEY, hash TEXT NOT NULL);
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

    def add(self, id: str, saved: Saved, party: Party | None = None) -> None:
        progress = saved.progress
        row = id, time.time(), progress.revision, _encode(progress), saved.secret, saved.opening
        with self._explained(), self._db:
            self._db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)", row)
            self._add_lines(id, 0, saved.lines)
            if party:
                made = id, party.by_visitor, _encode(party)
                self._db.execute("INSERT INTO parties VALUES (?, ?, ?)", made)

    def advance(
        self,
        id: str,
        progress: Progress,
        *,
        lines: tuple[int, Sequence[str]] | None = None,
        request: str | None = None,
        party: Party | None = None,
        opening: str | None = None,
    ) -> None:
        """Save whatever is given, all at once or not at all.

        `lines` are how many of the game's lines to keep, and those to add after them.
        """
        with self._explained(), self._db:
            changed = self._db.execute(
                "UPDATE games SET updated = ?, revision = ?, progress = ? "
                "WHERE id = ? AND revision = ?",
                (time.time(), progress.revision, _encode(progress), id, progress.revision - 1),
            )
            if not changed.rowcount:
                raise StoreError("Another running Kamchatka has changed this game; continue there")
            if lines:
                self._db.execute("DELETE FROM lines WHERE game = ? AND number >= ?", (id, lines[0]))
                self._add_lines(id, *lines)
            if party:
                self._db.execute(
                    "UPDATE parties SET party = ? WHERE game = ?", (_encode(party), id)
                )
            if opening:
                self._db.execute("UPDATE games SET opening = ? WHERE id = ?", (opening, id))
            if request is not None:
                self._db.execute("INSERT INTO requests VALUES (?, ?)", (id, request))

    def load(self, id: str) -> Saved:
        games = self._rows("SELECT opening, secret, progress FROM games WHERE id = ?", id)
        if not games:
            raise UnknownGame
        opening, secret, progress = games[0]
        lines = self._rows("SELECT line FROM lines WHERE game = ? ORDER BY number", id)
        return Saved(opening, [line for (line,) in lines], secret, self._decode(progress, Progress))

    def has(self, id: str) -> bool:
        return bool(self._rows("SELECT 1 FROM games WHERE id = ?", id))

    def summary(self, id: str) -> dict[str, Any]:
        for (progress,) in self._rows("SELECT progress FROM games WHERE id = ?", id):
            return self._decode(progress, Progress).summary
        raise UnknownGame

    def party(self, id: str) -> Party | None:
        """A game that is played at one screen has none."""
        rows = self._rows("SELECT party FROM parties WHERE game = ?", id)
        return self._decode(rows[0][0], Party) if rows else None

    def count_visitors_tables(self) -> int:
        return int(self._rows("SELECT count(*) FROM parties WHERE by_visitor = 1")[0][0])

    def chat(self, id: str) -> list[tuple[str, str]]:
        return self._rows("SELECT player, text FROM chat WHERE game = ? ORDER BY number", id)

    def add_chat(self, id: str, player: str, text: str, request: str) -> None:
        with self._explained(), self._db:
            self._db.execute("INSERT INTO requests VALUES (?, ?)", (id, request))
            self._db.execute("INSERT INTO chat VALUES (NULL, ?, ?, ?)", (id, player, text))
            self._db.execute(
                "DELETE FROM chat WHERE number IN "
                "(SELECT number FROM chat WHERE game = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
                (id, CHAT_LINES),
            )

    def add_host(self, hash: str, *, alone: bool = False) -> set[str]:
        """The hashes of this and the latest earlier host tokens; `alone` forgets those."""
        with self._explained(), self._db:
            number = self._db.execute("INSERT INTO hosts VALUES (NULL, ?)", (hash,)).lastrowid or 0
            kept = 1 if alone else HOST_TOKENS
            self._db.execute("DELETE FROM hosts WHERE number <= ?", (number - kept,))
        return {each for (each,) in self._rows("SELECT hash FROM hosts")}

    def has_done(self, id: str, request: str) -> bool:
        return bool(self._rows("SELECT 1 FROM requests WHERE game = ? AND id = ?", id, request))

    def summaries(self, limit: int, offset: int = 0) -> list[dict[str, Any]]:
        """The most recently played games first."""
        query = (
            "SELECT id, updated, progress, EXISTS (SELECT 1 FROM parties WHERE game = id) "
            "FROM games ORDER BY updated DESC LIMIT ? OFFSET ?"
        )
        return [
            {"id": id, "updated": updated, "online": bool(online)}
            | self._decode(progress, Progress).summary
            for id, updated, progress, online in self._rows(query, limit, offset)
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

    def _decode(self, data: bytes, kind: type[Stored]) -> Stored:
        try:
            return msgspec.json.decode(data, type=kind)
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
