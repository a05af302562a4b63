"""People and their devices."""

import sqlite3
import time
from typing import NamedTuple

from kamchatka.game.players import name_key
from kamchatka.messages import Message
from kamchatka.table.asker import Asker
from kamchatka.table.errors import OverLimit
from kamchatka.table.membership import PERSON_PREFIX, holder_of
from kamchatka.table.storage import kept_maps
from kamchatka.table.storage.database import Database, SchemaPart

MOST_PEOPLE = 100_000
# Of people who have never played. Beyond it, the earliest who have no table are forgotten.
MOST_NEWCOMERS = 10_000
MOST_DEVICES = 20
# A device's last visit is kept to about this many seconds, so that few visits write.
SEEN_SECONDS = 600

# A person's number is never given out again. They are `claimed` once they have had a device
# or a link for one, and have `played` once a game of theirs has been dealt.
SCHEMA = SchemaPart("""
CREATE TABLE club (id TEXT NOT NULL);
INSERT INTO club VALUES (lower(hex(randomblob(6))));
CREATE TABLE people (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    created REAL NOT NULL,
    claimed INTEGER NOT NULL DEFAULT 0,
    played INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX newcomers ON people (played) WHERE played = 0;
CREATE TABLE devices (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    hash TEXT NOT NULL UNIQUE,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    label TEXT NOT NULL DEFAULT '',
    added REAL NOT NULL,
    seen REAL NOT NULL
);
CREATE INDEX devices_by_person ON devices (person);
""")


class Person(NamedTuple):
    """Two people may have the same name. A seat keeps the name under which it was taken."""

    number: int
    name: str


class KnownDevice(NamedTuple):
    """A person's browser. `hash` is its cookie's, and `added` and `seen` are Unix times."""

    number: int
    hash: str
    person: int
    label: str
    added: float
    seen: float


class People:
    """The queries about people and devices.

    A table that refers to either should do so `ON DELETE CASCADE`, with an index.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = database.rows

    def club_id(self) -> str:
        """A random name of this database, which a backup keeps."""
        return str(self._rows("SELECT id FROM club")[0][0])

    def person(self, number: int | None) -> Person | None:
        rows = self._rows("SELECT number, name FROM people WHERE number = ?", number)
        return Person(*rows[0]) if rows else None

    def device(self, hash: str | None) -> KnownDevice | None:
        rows = self._rows("SELECT * FROM devices WHERE hash = ?", hash)
        return KnownDevice(*rows[0]) if rows else None

    def devices_of(self, person: int) -> list[KnownDevice]:
        rows = self._rows("SELECT * FROM devices WHERE person = ? ORDER BY number", person)
        return [KnownDevice(*row) for row in rows]

    def identified(self, asker: Asker) -> Asker:
        """The asker with the person whose device theirs is at present."""
        known = self.device(asker.device) if asker.device else None
        return asker._replace(person=known.person if known else None)

    def note_visit(self, asker: Asker) -> None:
        device, now = self.device(asker.device), time.time()
        if device and now - device.seen > SEEN_SECONDS:
            with self._database.transaction() as db:
                visit = now, asker.label, device.number
                db.execute("UPDATE devices SET seen = ?, label = ? WHERE number = ?", visit)

    def enrol(self, asker: Asker, name: str) -> int:
        """The person who takes a seat under this name. One is made if the asker is nobody yet.

        A name alone never finds anybody. Without a cookie, the same token and name do.
        """
        # A newcomer may have been forgotten since their socket was opened.
        if known := self.identified(asker).person:
            return known
        if not asker.device:
            query = "SELECT DISTINCT person, name FROM seats WHERE token = ? AND person NOT NULL"
            for person, seated_as in self._rows(query, asker.token):
                if name_key(seated_as) == name_key(name):
                    return int(person)
        with self._database.transaction() as db:
            number = add_person(db, name)
            if asker.device:
                add_device(db, number, asker)
        return number


def add_person(db: sqlite3.Connection, name: str) -> int:
    """Make a person, and return their number. Raises `OverLimit`."""
    [(newcomers,)] = db.execute("SELECT count(*) FROM people WHERE played = 0")
    [(everybody,)] = db.execute("SELECT count(*) FROM people")
    is_full = everybody >= MOST_PEOPLE
    if is_full or newcomers >= MOST_NEWCOMERS:
        is_full &= not _forget_newcomer(db)
    if is_full:
        raise OverLimit(Message("people-too-many", most=MOST_PEOPLE))
    return insert_person(db, name)


def insert_person(db: sqlite3.Connection, name: str) -> int:
    """Make a person, whatever the limits."""
    made = db.execute("INSERT INTO people (name, created) VALUES (?, ?)", (name, time.time()))
    return made.lastrowid or 0


def _forget_newcomer(db: sqlite3.Connection) -> bool:
    forgotten = db.execute(
        "DELETE FROM people WHERE number = (SELECT number FROM people WHERE played = 0 "
        "AND NOT EXISTS (SELECT 1 FROM seats WHERE person = number) "
        "AND NOT EXISTS (SELECT 1 FROM standings WHERE person = number) "
        "AND NOT EXISTS (SELECT 1 FROM makers WHERE holder = ? || number) ORDER BY number LIMIT 1)",
        (PERSON_PREFIX,),
    )
    return bool(forgotten.rowcount)


def claim(db: sqlite3.Connection, person: int | None) -> bool:
    """Mark a person as somebody's, and say whether they were nobody's until now."""
    query = "UPDATE people SET claimed = 1 WHERE number = ? AND NOT claimed"
    return bool(db.execute(query, (person,)).rowcount)


def add_device(db: sqlite3.Connection, person: int, asker: Asker) -> None:
    """Make the asker's browser this person's, whoever's it was."""
    db.execute("DELETE FROM devices WHERE hash = ?", (asker.device,))
    device = asker.device, person, asker.label, time.time()
    db.execute("INSERT INTO devices VALUES (NULL, ?1, ?2, ?3, ?4, ?4)", device)
    kept_maps.hand_over(db, asker.device, holder_of(person))
    claim(db, person)


def drop_surplus_devices(db: sqlite3.Connection, person: int) -> None:
    """Drop the devices beyond a person's limit, those unused for longest first."""
    db.execute(
        "DELETE FROM devices WHERE number IN "
        "(SELECT number FROM devices WHERE person = ? ORDER BY seen DESC LIMIT -1 OFFSET ?)",
        (person, MOST_DEVICES),
    )
