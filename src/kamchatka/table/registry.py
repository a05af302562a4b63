"""All of a server's tables. One is in memory only while somebody is at it."""

import asyncio
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from msgspec import structs

from kamchatka.maps import Board
from kamchatka.maps.loading import from_reference
from kamchatka.messages import Message
from kamchatka.table.bots.own_bots import OwnBots
from kamchatka.table.bots.pool import BotPool
from kamchatka.table.jobs import sizes
from kamchatka.table.jobs.time_slices import TimeSlices
from kamchatka.table.jobs.workers import Workers
from kamchatka.table.live_table import Guest, Room
from kamchatka.table.lobby import LOBBY, Lobby, dealt, undealt
from kamchatka.table.membership import OverLimit, Party
from kamchatka.table.storage.flusher import Flusher
from kamchatka.table.storage.loader import Loader
from kamchatka.table.storage.saved_game import Saved
from kamchatka.table.storage.store import Store, StoreError
from kamchatka.table.table import Table
from kamchatka.table.table_spec import FindBoard, Plan

MOST_ROOMS = 1000
MOST_VISITORS_TABLES = 1000


class Hall:
    """`workers` deal and load the games that are too large for that to be done in `slices`."""

    def __init__(
        self,
        store: Store,
        bots: BotPool,
        workers: Workers,
        own_bots: OwnBots | None = None,
        find_board: FindBoard = from_reference,
    ) -> None:
        self.own_bots = own_bots or {}
        self._find_board = find_board
        self.store = store
        self.flusher = Flusher(store.database)
        self.slices = TimeSlices()
        self._loader = Loader(store, self.slices, workers)
        self._bots = bots
        self._workers = workers
        self._rooms: dict[str, Room] = {}

    async def create(self, plan: Plan, secret: bytes | None = None) -> str:
        """Deal and save a new game for one screen, and return its id."""
        board = self._find_board(plan.board)
        job = dealt, plan, board, [*self.own_bots], secret or new_secret(), list[str]()
        return await self.add(await self._runner_for(board).run(*job))

    async def invite(self, party: Party, board: Board | None = None) -> str:
        """Open a lobby for a game on several devices, and return its id."""
        if party.by_visitor and self.store.count_visitors_tables() >= MOST_VISITORS_TABLES:
            raise OverLimit(Message("table-too-many-for-visitors", most=MOST_VISITORS_TABLES))
        board = board or self._find_board(party.plan.board)
        # The host's own bots are programs, which no visitor may set running.
        own_bots = [] if party.by_visitor else [*self.own_bots]
        job = undealt, party.plan, board, own_bots, new_secret()
        return await self.add(await self._runner_for(board).run(*job), party)

    async def start(self, room: Room) -> None:
        """Deal a lobby's game. If its seats change meanwhile, it is dealt again."""
        while isinstance(lobby := room.stage, Lobby):
            board = await self.board_of(room.id)
            revision = lobby.revision
            saved, game = await self._runner_for(board).run(lobby.dealer(board))
            if room.stage is lobby and lobby.revision == revision:
                room.begin(lobby.begin(saved, game))

    async def rematch(self, room: Room) -> None:
        """Open one new lobby with the same people in the same seats, and a new secret."""
        old = room.party
        if not room.table.game.is_over:
            raise ValueError(Message("table-rematch-too-early"))
        if old.rematch is None or not self.store.has(old.rematch):
            members = tuple(structs.replace(member, entropy=None) for member in old.members)
            party = Party(old.plan, old.owner, old.clock, old.by_visitor, members)
            id = await self.invite(party, room.table.game.board)
            if room.party.rematch == old.rematch:
                room.table.keep(room.party.but(rematch=id))
            else:
                await self.delete(id)  # Another player's came first.

    async def add(self, saved: Saved, party: Party | None = None) -> str:
        """Save a game, and return its id once it is on the disk."""
        id = secrets.token_hex(8)
        await asyncio.shield(self._add(id, saved, party))
        return id

    async def delete(self, id: str) -> None:
        self.store.hide(id)
        if room := self._rooms.pop(id, None):
            room.close()
            for guest in room.guests:
                guest.dismiss(Message("table-deleted"))
        await self.slices.finish(self.store.removing(id))
        await self.flusher.flushed()

    async def board_of(self, id: str) -> Board:
        """A game's board. Raises `UnknownGame`."""
        stage = self._rooms[id].stage if id in self._rooms else None
        return stage.game.board if isinstance(stage, Table) else await self._loader.board(id)

    def needs_replay(self, id: str) -> bool:
        return id not in self._rooms and self.store.summary(id)["phase"] != LOBBY

    async def stage(self, id: str) -> Lobby | Table:
        """To read from, or to `visit` before anything else is awaited. Raises `UnknownGame`."""
        while id not in self._rooms:
            stage = await self._loader.load(id)
            if id not in self._rooms and stage.revision == self.store.revision(id):
                return stage
        return self._rooms[id].stage

    async def open(self, id: str) -> Table:
        """To read from: only a table in a room may be changed."""
        stage = await self.stage(id)
        if isinstance(stage, Lobby):
            raise ValueError(Message("table-not-begun"))
        return stage

    @contextmanager
    def visit(self, stage: Lobby | Table, guest: Guest) -> Iterator[Room]:
        id = stage.id
        if id not in self._rooms:
            if len(self._rooms) >= MOST_ROOMS:
                raise OverLimit(Message("table-too-many-in-play", most=MOST_ROOMS))
            self._rooms[id] = Room(stage, self.store, self._bots, self.slices, self.own_bots)
        room = self._rooms[id]
        room.guests.append(guest)
        try:
            yield room
        finally:
            room.guests.remove(guest)
            if room.guests:
                room.tell_company()
            elif self._rooms.pop(id, None):
                room.close()

    def guests_at(self, id: str) -> list[Guest]:
        return self._rooms[id].guests if id in self._rooms else []

    def _runner_for(self, board: Board) -> Workers | TimeSlices:
        return self._workers if sizes.is_large(board) else self.slices

    async def _add(self, id: str, saved: Saved, party: Party | None) -> None:
        try:
            await self.slices.finish(self.store.adding(id, saved, party))
        except StoreError:
            # What cannot be removed now is hidden, and goes at the next start.
            with suppress(StoreError):
                await self.slices.finish(self.store.removing(id))
            raise
        await self.flusher.flushed()


def new_secret() -> bytes:
    return secrets.token_bytes(32)
