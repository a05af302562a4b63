"""The maps that were uploaded, generated or made, and whose each is.

A map's keeper is `HOST`, or a visitor as the holder of a table would be. Several may keep one map.
"""

import json
import sqlite3
import time
from collections.abc import Sequence
from typing import NamedTuple

from kamchatka.messages import Message
from kamchatka.table.errors import OverLimit
from kamchatka.table.storage.database import Database, SchemaPart

HOST = "host"
# For the host, and as much again for all visitors together, so that they never crowd the host out.
MOST_MAPS, MOST_BYTES = 500, 200_000_000
MOST_MAPS_OF_VISITOR = 20

# `text` is our format, deflated. It comes last, since SQLite reads a long row only as far as asked.
SCHEMA = SchemaPart("""
CREATE TABLE maps (
    key TEXT NOT NULL,
    keeper TEXT NOT NULL,
    kept REAL NOT NULL,
    name TEXT NOT NULL,
    territories INTEGER NOT NULL,
    continents INTEGER NOT NULL,
    text BLOB NOT NULL,
    PRIMARY KEY (key, keeper)
);
CREATE INDEX maps_by_keeper ON maps (keeper);
CREATE TABLE map_pictures (key TEXT PRIMARY KEY, svg TEXT NOT NULL);
CREATE TRIGGER drop_map_picture AFTER DELETE ON maps BEGIN
    DELETE FROM map_pictures WHERE key = old.key
    AND NOT EXISTS (SELECT 1 FROM maps WHERE key = old.key);
END;
""")
_AMONG = "IN (SELECT value FROM json_each(?))"


class PackedMap(NamedTuple):
    """A map that is ready to be stored. Its `key` is a digest of its contents."""

    key: str
    name: str
    territories: int
    continents: int
    text: bytes


class ListedMap(NamedTuple):
    """`kept` is the Unix time when it was last sent. `is_own` if the asker is a keeper of it."""

    key: str
    name: str
    territories: int
    continents: int
    kept: float
    is_own: bool


def add(database: Database, map: PackedMap, keepers: Sequence[str], replaces: str | None) -> None:
    """Keep a map for the first of `keepers`, in place of any of theirs with the key `replaces`.

    Raises `OverLimit`, and then changes nothing.
    """
    with database.transaction() as db:
        query = f"DELETE FROM maps WHERE key = ? AND keeper {_AMONG}"
        db.executemany(query, [(key, json.dumps(keepers)) for key in (map.key, replaces)])
        _check_room(db, keepers, len(map.text))
        row = map.key, keepers[0], time.time(), *map[1:]
        db.execute("INSERT INTO maps VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def _check_room(db: sqlite3.Connection, keepers: Sequence[str], length: int) -> None:
    is_host = HOST in keepers
    [(own,)] = db.execute(f"SELECT count(*) FROM maps WHERE keeper {_AMONG}", [json.dumps(keepers)])
    most = MOST_MAPS if is_host else MOST_MAPS_OF_VISITOR
    if own >= most:
        raise OverLimit(Message("table-too-many-maps", most=most))
    query = "SELECT count(*), total(length(text)) FROM maps WHERE (keeper = ?) = ?"
    [(count, used)] = db.execute(query, (HOST, is_host))
    if count >= MOST_MAPS or used + length > MOST_BYTES:
        raise OverLimit(Message("table-no-room-for-maps"))


def listed(database: Database, keepers: Sequence[str]) -> list[ListedMap]:
    """The host's maps and the asker's own, or for the host all. The latest come first."""
    query = (
        f"SELECT key, name, territories, continents, max(kept), max(keeper {_AMONG}) FROM maps "
        f"WHERE ? OR keeper {_AMONG} GROUP BY key ORDER BY max(kept) DESC"
    )
    rows = database.rows(query, json.dumps(keepers), HOST in keepers, json.dumps([HOST, *keepers]))
    return [ListedMap._make([*row[:-1], bool(row[-1])]) for row in rows]


def remove(database: Database, key: str, keepers: Sequence[str]) -> None:
    """Remove the asker's copy of a map, or as the host everybody's."""
    with database.transaction() as db:
        query = f"DELETE FROM maps WHERE key = ? AND (? OR keeper {_AMONG})"
        db.execute(query, (key, HOST in keepers, json.dumps(keepers)))


def has(database: Database, key: str) -> bool:
    return bool(database.rows("SELECT 1 FROM maps WHERE key = ?", key))


def text_of(database: Database, key: str) -> bytes:
    """The text of a map that `has` has just found."""
    return bytes(database.rows("SELECT CAST(text AS BLOB) FROM maps WHERE key = ?", key)[0][0])


def picture_of(database: Database, key: str) -> str | None:
    rows = database.rows("SELECT svg FROM map_pictures WHERE key = ?", key)
    return rows[0][0] if rows else None


def save_picture(database: Database, key: str, svg: str) -> None:
    """Keep a picture for as long as its map is kept, since drawing it again could take minutes."""
    with database.transaction() as db:
        db.execute("REPLACE INTO map_pictures SELECT key, ? FROM maps WHERE key = ?", (svg, key))


def hand_over(db: sqlite3.Connection, keeper: str | None, heir: str | None) -> None:
    """Give one keeper's maps to another, or without an `heir` remove them."""
    db.execute("UPDATE OR IGNORE maps SET keeper = ? WHERE keeper = ?", (heir, keeper))
    db.execute("DELETE FROM maps WHERE keeper = ?", (keeper,))
