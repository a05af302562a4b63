"""A table in memory, with its guests, its bots and its clock."""

import asyncio
from typing import Protocol

from kamchatka import reading
from kamchatka.messages import Message, message_of
from kamchatka.table.bots.own_bots import OwnBots
from kamchatka.table.bots.pool import BotPool
from kamchatka.table.bots.runner import BotRunner
from kamchatka.table.jobs.time_slices import TimeSlices
from kamchatka.table.lobby import Lobby
from kamchatka.table.membership import Party, Refused
from kamchatka.table.storage.store import Store, StoreError
from kamchatka.table.table import Change, Table

LONGEST_CHAT_LINE = 500
RETRY_SECONDS = 3


class Guest(Protocol):
    """Whoever is at a table. None of these may wait, or one guest would hold up the others."""

    holder: str | None

    def changed(self, change: Change) -> None: ...
    def greet(self) -> None: ...
    def tell_company(self) -> None: ...
    def hear(self, player: str, text: str) -> None: ...
    def warn(self, message: Message) -> None: ...
    def dismiss(self, message: Message) -> None: ...


class Room:
    """Its `stage` is a lobby until the deal, and a table from then on."""

    def __init__(
        self,
        stage: Lobby | Table,
        store: Store,
        pool: BotPool,
        slices: TimeSlices,
        own_bots: OwnBots,
    ) -> None:
        self.id = stage.id
        self.stage = stage
        self.store = store
        self.guests: list[Guest] = []
        self.bots: BotRunner | None = None
        self._pool = pool
        self._slices = slices
        self._own_bots = own_bots
        self._alarm: asyncio.TimerHandle | None = None
        if isinstance(stage, Table):
            self._open(stage)

    @property
    def table(self) -> Table:
        if not isinstance(self.stage, Table):
            raise ValueError(Message("table-not-begun"))
        return self.stage

    @property
    def lobby(self) -> Lobby:
        if not isinstance(self.stage, Lobby):
            raise ValueError(Message("table-begun"))
        return self.stage

    @property
    def party(self) -> Party:
        if self.stage.party is None:
            raise Refused(Message("table-at-one-screen"))
        return self.stage.party

    def begin(self, table: Table) -> None:
        """Go from the lobby to the table that it dealt."""
        self.stage = table
        self._open(table)
        for guest in self.guests:
            guest.greet()

    def move_seat(self, old: str, new: str) -> None:
        self.stage.keep(self.party.moved(old, new))
        for guest in self.guests:
            if guest.holder in (old, new):
                guest.greet()

    def say(self, player: str, text: str, request: bytes) -> None:
        line = reading.label(text, LONGEST_CHAT_LINE)
        self.store.add_chat(self.id, player, line, request)
        for guest in self.guests:
            guest.hear(player, line)

    def tell_company(self) -> None:
        for guest in self.guests:
            guest.tell_company()

    def close(self) -> None:
        """A clock runs on. If it runs out, the alarm rings when the table is next opened."""
        if self.bots:
            self.bots.stop()
        if self._alarm:
            self._alarm.cancel()
        if isinstance(self.stage, Table):
            self.stage.listeners.clear()

    def _open(self, table: Table) -> None:
        self.bots = BotRunner(table, self._pool, self._slices, self._warn, self._own_bots)
        table.listeners.append(self._announce)
        self._set_alarm()

    def _announce(self, change: Change) -> None:
        for guest in self.guests:
            guest.changed(change)
        if change.moves_party:
            self._set_alarm()
            self.tell_company()

    def _set_alarm(self, least: float = 0) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if player := self.table.on_the_clock():
            seconds = max(least, sum(self.table.time_left(player)))
            self._alarm = asyncio.get_running_loop().call_later(seconds, self._ring)

    def _ring(self) -> None:
        try:
            self.table.time_out()
        except StoreError as error:
            self._warn(message_of(error))
            self._set_alarm(RETRY_SECONDS)

    def _warn(self, message: Message) -> None:
        for guest in self.guests:
            guest.warn(message)
