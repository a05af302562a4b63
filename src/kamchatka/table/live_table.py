"""A table in memory, with its guests, its bots and its clock."""

import asyncio
from typing import Protocol

from kamchatka import reading
from kamchatka.messages import Message, message_of
from kamchatka.table.bots.own_bots import OwnBots
from kamchatka.table.bots.pool import BotPool
from kamchatka.table.bots.runner import BotRunner
from kamchatka.table.errors import Forbidden, StoreError
from kamchatka.table.game_table import Change, GameTable
from kamchatka.table.jobs.time_slices import TimeSlices
from kamchatka.table.lobby import Lobby
from kamchatka.table.membership import Membership
from kamchatka.table.storage.store import Store

LONGEST_CHAT_LINE = 500
RETRY_SECONDS = 3


class Client(Protocol):
    """Whoever is at a table. None of these may wait, or one guest would hold up the others."""

    holder: str | None

    def changed(self, change: Change) -> None: ...
    def send_hello(self) -> None: ...
    def send_presence(self) -> None: ...
    def send_chat(self, player: str, text: str) -> None: ...
    def warn(self, message: Message) -> None: ...
    def dismiss(self, message: Message) -> None: ...


class LiveTable:
    """Its `stage` is a lobby until the deal, and a table from then on."""

    def __init__(
        self,
        stage: Lobby | GameTable,
        store: Store,
        pool: BotPool,
        slices: TimeSlices,
        own_bots: OwnBots,
    ) -> None:
        self.id = stage.id
        self.stage = stage
        self.store = store
        self.clients: list[Client] = []
        self.bots: BotRunner | None = None
        self._pool = pool
        self._slices = slices
        self._own_bots = own_bots
        self._alarm: asyncio.TimerHandle | None = None
        if isinstance(stage, GameTable):
            self._open(stage)

    @property
    def table(self) -> GameTable:
        if not isinstance(self.stage, GameTable):
            raise ValueError(Message("table-not-begun"))
        return self.stage

    @property
    def lobby(self) -> Lobby:
        if not isinstance(self.stage, Lobby):
            raise ValueError(Message("table-begun"))
        return self.stage

    @property
    def membership(self) -> Membership:
        if self.stage.membership is None:
            raise Forbidden(Message("table-at-one-screen"))
        return self.stage.membership

    def begin(self, table: GameTable) -> None:
        """Go from the lobby to the table that it dealt."""
        self.stage = table
        self._open(table)
        for client in self.clients:
            client.send_hello()

    def move_seat(self, old: str, new: str) -> None:
        self.stage.save_membership(self.membership.moved(old, new))
        for client in self.clients:
            if client.holder in (old, new):
                client.send_hello()

    def say(self, player: str, text: str, request: bytes) -> None:
        line = reading.label(text, LONGEST_CHAT_LINE)
        self.store.add_chat(self.id, player, line, request)
        for client in self.clients:
            client.send_chat(player, line)

    def send_presence(self) -> None:
        for client in self.clients:
            client.send_presence()

    def close(self) -> None:
        """A clock runs on. If it runs out, the alarm rings when the table is next opened."""
        if self.bots:
            self.bots.stop()
        if self._alarm:
            self._alarm.cancel()
        if isinstance(self.stage, GameTable):
            self.stage.listeners.clear()

    def _open(self, table: GameTable) -> None:
        self.bots = BotRunner(table, self._pool, self._slices, self._warn, self._own_bots)
        table.listeners.append(self._announce)
        self._set_alarm()

    def _announce(self, change: Change) -> None:
        for client in self.clients:
            client.changed(change)
        if change.changes_membership:
            self._set_alarm()
            self.send_presence()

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
        for client in self.clients:
            client.warn(message)
