"""Saved games, their parties and chat, and the host's tokens."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from kamchatka.table.database import DAMAGED, Database
from kamchatka.table.database import StoreError as StoreError
from kamchatka.table.party import Party
from kamchatka.table.saved import Progress, Saved, Summary

CHAT_LINES = 200
HOST_TOKENS = 100

Stored = TypeVar("Stored")

_encode = msgspec.json.encode


class UnknownGame(LookupError):
    def __str__(self) -> str:
        return "There is no such game; it may have been deleted"


class Store:
    """What happens at a table waits for a `Flusher`; any other write is on the disk on return."""

    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self._rows = self.database.rows
        [(seconds,)] = self._rows("SELECT seconds FROM uptime")
        self._epoch: float = time.monotonic() - seconds

    def close(self) -> None:
        self.database.close()

    def uptime(self) -> float:
        """The seconds for which servers have run on this database: the time of turn clocks."""
        return time.monotonic() - self._epoch

    def save_uptime(self) -> None:
        with self.database.transaction() as db:
            db.execute("UPDATE uptime SET seconds = max(seconds, ?)", (self.uptime(),))

    def add(self, id: str, saved: Saved, party: Party | None = None) -> None:
        progress = saved.progress
        game = id, time.time(), _encode(saved.summary), progress.revision, _encode(progress)
        with self._flushed() as db:
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", game)
            db.execute("INSERT INTO deals VALUES (?, ?, ?)", (id, saved.secret, saved.opening))
            _add_lines(db, id, 0, saved.lines)
            if party:
                made = id, party.by_visitor, _encode(party)
                db.execute("INSERT INTO parties VALUES (?, ?, ?)", made)

    def advance(
        self,
        id: str,
        progress: Progress,
        *,
        lines: tuple[int, Sequence[str]] | None = None,
        cuts: bool = False,
        request: bytes | None = None,
        summary: Summary | None = None,
        party: Party | None = None,
        opening: str | None = None,
    ) -> None:
        """Save whatever is given, all at once or not at all.

        `lines` are a line's number and the lines from there on; `cuts` removes those they replace.
        """
        with self.database.transaction() as db:
            changed = db.execute(
                "UPDATE games SET revision = ?, progress = ? WHERE id = ? AND revision = ?",
                (progress.revision, _encode(progress), id, progress.revision - 1),
            )
            if not changed.rowcount:
                raise StoreError("Another running Kamchatka has changed this game; continue there")
            if lines:
                if cuts:
                    db.execute("DELETE FROM lines WHERE game = ? AND number >= ?", (id, lines[0]))
                _add_lines(db, id, *lines)
            if request:
                db.execute("INSERT INTO requests VALUES (?, ?)", (id, request))
            if summary:
                listed = time.time(), _encode(summary), id
                db.execute("UPDATE games SET updated = ?, summary = ? WHERE id = ?", listed)
            if party:
                db.execute("UPDATE parties SET party = ? WHERE game = ?", (_encode(party), id))
            if opening:
                db.execute("UPDATE deals SET opening = ? WHERE game = ?", (opening, id))

    def delete(self, id: str) -> None:
        with self._flushed() as db:
            if not db.execute("DELETE FROM games WHERE id = ?", (id,)).rowcount:
                raise UnknownGame

    def load(self, id: str) -> Saved:
        opening, secret, summary, progress = self._of_game(
            "SELECT opening, secret, summary, progress FROM games JOIN deals ON game = id", id
        )
        lines = self._rows("SELECT line FROM lines WHERE game = ? ORDER BY number", id)
        state = self._decode(summary, Summary), self._decode(progress, Progress)
        return Saved(opening, [line for (line,) in lines], secret, *state)

    def has(self, id: str) -> bool:
        return bool(self._rows("SELECT 1 FROM games WHERE id = ?", id))

    def revision(self, id: str) -> int:
        return int(self._of_game("SELECT revision FROM games", id)[0])

    def summary(self, id: str) -> Summary:
        return self._decode(self._of_game("SELECT summary FROM games", id)[0], Summary)

    def summaries(self, limit: int, offset: int = 0) -> list[Summary]:
        """The most recently played games first."""
        query = (
            "SELECT id, updated, summary, EXISTS (SELECT 1 FROM parties WHERE game = id) "
            "FROM games ORDER BY updated DESC LIMIT ? OFFSET ?"
        )
        return [
            {"id": id, "updated": updated, "online": bool(online)} | self._decode(summary, Summary)
            for id, updated, summary, online in self._rows(query, limit, offset)
        ]

    def party(self, id: str) -> Party | None:
        """A game that is played at one screen has none."""
        rows = self._rows("SELECT party FROM parties WHERE game = ?", id)
        return self._decode(rows[0][0], Party) if rows else None

    def count_visitors_tables(self) -> int:
        return int(self._rows("SELECT count(*) FROM parties WHERE by_visitor = 1")[0][0])

    def has_done(self, id: str, request: bytes) -> bool:
        return bool(self._rows("SELECT 1 FROM requests WHERE game = ? AND id = ?", id, request))

    def chat(self, id: str) -> list[tuple[str, str]]:
        return self._rows("SELECT player, text FROM chat WHERE game = ? ORDER BY number", id)

    def add_chat(self, id: str, player: str, text: str, request: bytes) -> None:
        with self.database.transaction() as db:
            db.execute("INSERT INTO requests VALUES (?, ?)", (id, request))
            db.execute("INSERT INTO chat VALUES (NULL, ?, ?, ?)", (id, player, text))
            db.execute(
                "DELETE FROM chat WHERE number IN "
                "(SELECT number FROM chat WHERE game = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
                (id, CHAT_LINES),
            )

    def add_host(self, hash: str, *, alone: bool = False) -> set[str]:
        """The hashes of this and the latest earlier host tokens; `alone` forgets those."""
        with self._flushed() as db:
            number = db.execute("INSERT INTO hosts VALUES (NULL, ?)", (hash,)).lastrowid or 0
            kept = 1 if alone else HOST_TOKENS
            db.execute("DELETE FROM hosts WHERE number <= ?", (number - kept,))
        return {each for (each,) in self._rows("SELECT hash FROM hosts")}

    @contextmanager
    def _flushed(self) -> Iterator[sqlite3.Connection]:
        with self.database.transaction() as db:
            yield db
        self.database.flush()

    def _of_game(self, select: str, id: str) -> Any:
        for row in self._rows(f"{select} WHERE id = ?", id):
            return row
        raise UnknownGame

    def _decode(self, data: bytes, kind: type[Stored]) -> Stored:
        try:
            return msgspec.json.decode(data, type=kind)
        except msgspec.DecodeError as error:
            raise StoreError(DAMAGED.format(path=self.database.path)) from error


def _add_lines(db: sqlite3.Connection, id: str, first: int, lines: Sequence[str]) -> None:
    for number, line in enumerate(lines, first):
        db.execute("INSERT INTO lines VALUES (?, ?, ?)", (id, number, line))
