"""All of a server's tables. One is in memory only while somebody is at it."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from kamchatka.errors import InvalidRecord
from kamchatka.maps.loading import from_reference
from kamchatka.table.bot_runner import BotRunner
from kamchatka.table.chance import CountedChance
from kamchatka.table.own_bots import OwnBots
from kamchatka.table.plan import FindBoard, Plan
from kamchatka.table.saved import Progress, Saved, opening_of, summarise
from kamchatka.table.store import Store, StoreError
from kamchatka.table.table import Change, Table
from kamchatka.table.workers import Workers


class Guest(Protocol):
    """Whoever is at a table. None of these may wait, or one guest would hold up the others."""

    def changed(self, change: Change) -> None: ...
    def warn(self, message: str) -> None: ...
    def dismiss(self, message: str) -> None: ...


class Room:
    """A table in play, with its guests and its bots."""

    def __init__(self, table: Table, workers: Workers, own_bots: OwnBots) -> None:
        self.table = table
        self.guests: list[Guest] = []
        self.bots = BotRunner(table, workers, self._warn, own_bots)
        table.listeners.append(self._announce)

    def _announce(self, change: Change) -> None:
        for guest in self.guests:
            guest.changed(change)

    def _warn(self, message: str) -> None:
        for guest in self.guests:
            guest.warn(message)


class Hall:
    def __init__(
        self,
        store: Store,
        workers: Workers,
        own_bots: OwnBots | None = None,
        find_board: FindBoard = from_reference,
    ) -> None:
        self.own_bots = own_bots or {}
        self._find_board = find_board
        self.store = store
        self._workers = workers
        self._rooms: dict[str, Room] = {}

    def create(self, plan: Plan, secret: bytes | None = None) -> str:
        """Deal and save a new game, and return its id."""
        chance = CountedChance(secret or new_secret())
        game = plan.deal(chance, self._find_board, self.own_bots)
        progress = Progress(summarise(game), chance.counters)
        return self.add(Saved(opening_of(game), [], chance.secret, progress))

    def add(self, saved: Saved) -> str:
        id = secrets.token_hex(8)
        self.store.add(id, saved)
        return id

    def delete(self, id: str) -> None:
        self.store.delete(id)
        if room := self._rooms.pop(id, None):
            room.bots.stop()
            for guest in room.guests:
                guest.dismiss("This game has been deleted")

    def table(self, id: str) -> Table:
        """To read from: only a table in a room may be changed. Raises `UnknownGame`."""
        if id in self._rooms:
            return self._rooms[id].table
        try:
            return Table(self.store, id, self.store.load(id))
        except InvalidRecord as error:
            raise StoreError(f"This saved game is damaged: {error}") from error

    @contextmanager
    def visit(self, id: str, guest: Guest) -> Iterator[Room]:
        if id not in self._rooms:
            self._rooms[id] = Room(self.table(id), self._workers, self.own_bots)
        room = self._rooms[id]
        room.guests.append(guest)
        try:
            yield room
        finally:
            room.guests.remove(guest)
            if not room.guests:
                room.bots.stop()
                self._rooms.pop(id, None)


def new_secret() -> bytes:
    return secrets.token_bytes(32)
