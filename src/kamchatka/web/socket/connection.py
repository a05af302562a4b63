"""One browser's socket to one table."""

import asyncio
import hashlib
import re
from collections.abc import Iterable
from functools import partial

import msgspec
from starlette.websockets import WebSocket

from kamchatka.game.events import CardDrawn, Event
from kamchatka.game.view import View
from kamchatka.messages import Message, message_of, with_words
from kamchatka.table.jobs import sizes
from kamchatka.table.jobs.workers import WorkerError
from kamchatka.table.live_table import Room
from kamchatka.table.membership import OverLimit, Refused, hashed
from kamchatka.table.screen import Screen, Sight
from kamchatka.table.storage.store import StoreError, UnknownGame
from kamchatka.table.table import Change, Request, StaleMove, Table
from kamchatka.web.access import Allowance, access_of
from kamchatka.web.services import services_of
from kamchatka.web.socket import offers, presence, protocol, updates
from kamchatka.web.socket.admission import admit
from kamchatka.web.socket.outbox import Json, Outbox, encode

REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 50, 200
# In requests. Whatever is not a move is told to the whole table, and is never needed in a hurry.
_SIGNAL_COST, _SOCIAL_COST = 0.02, 10
# A browser can set no other header on a socket, and an address would end up in a proxy's log.
_SUBPROTOCOL, _TOKEN = "kamchatka", re.compile(r"token\.([0-9a-f]{32,128})")
_REASONS = {
    StoreError: "unsaved",
    StaleMove: "stale",
    OverLimit: "limit",
    WorkerError: "limit",
    Refused: "forbidden",
}


async def serve_table(socket: WebSocket) -> None:
    offered = socket.scope["subprotocols"]
    await socket.accept(_SUBPROTOCOL if _SUBPROTOCOL in offered else None)
    connection, access = Connection(socket), access_of(socket)
    access.connections += 1
    try:
        await connection.serve()
    except (UnknownGame, StoreError, Refused, OverLimit, WorkerError) as error:
        is_for_now = isinstance(error, OverLimit | WorkerError)
        connection.outbox.dismiss(message_of(error), is_for_now=is_for_now)
        await connection.outbox.write()
    finally:
        access.connections -= 1


class Connection:
    """A guest of a room. With `?watch` it is a spectator, whatever tokens it has.

    With `?compact` it is sent its offers in compact form.
    """

    _room: Room

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._access = access_of(socket)
        self._services = services_of(socket)
        self._hall = self._services.hall
        self._is_compact = "compact" in socket.query_params
        self.outbox = Outbox(socket, self._hall.flusher)
        is_watching = "watch" in socket.query_params
        self._is_host = self._access.is_host(socket) and not is_watching
        tokens = filter(None, map(_TOKEN.fullmatch, socket.scope["subprotocols"]))
        self.holder = None if is_watching else next((hashed(t[1]) for t in tokens), None)
        self._screen: Screen | None = None
        self._shown = Sight()
        self._allowance = Allowance(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)

    async def serve(self) -> None:
        stage = await admit(self._socket, self.holder, self._is_host)
        with self._hall.visit(stage, self) as self._room:
            self.greet()
            for guest in self._room.guests[:-1]:
                guest.tell_company()
            jobs = self._read(), self.outbox.write(), self.outbox.overflowed.wait()
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in ended:
                    task.result()
            finally:
                for task in tasks:
                    task.cancel()

    def greet(self) -> None:
        """Send the whole present: on arrival, at the deal, and when a seat comes or goes."""
        room, stage = self._room, self._room.stage
        link = stage.party and self._access.link_to(room.id)
        hello: Json = {
            "type": "hello",
            "protocol": protocol.VERSION,
            "table": None,
            "link": link,
        }
        hello["chat"] = room.store.chat(room.id)
        if isinstance(stage, Table):
            screen = self._screen = Screen(stage, stage.seats_of(self.holder, self._is_host))
            is_large = sizes.is_large(stage.game.board)
            later = partial(self._hall.slices.run, lambda: encode(_with_table(hello, screen)))
            self.outbox.put(later if is_large else _with_table(hello, screen))
        else:
            self.outbox.put(hello)
        self.tell_company()
        if self._screen:
            self._show(self._screen, self._screen.look(), with_log=True)

    def tell_company(self) -> None:
        if self._room.stage.party:
            self.outbox.put(presence.describe(self._room, self.holder, self._is_host))

    def changed(self, change: Change) -> None:
        screen = self._screen
        assert screen
        sight = screen.look()
        if change.is_public or any(event.seen_by(sight.seat) for event in change.events):
            self._show(screen, sight, change.events, with_log=change.is_undo)

    def hear(self, player: str, text: str) -> None:
        self.outbox.put({"type": "said", "player": player, "text": text})

    def warn(self, message: Message) -> None:
        self.outbox.put(with_words({"type": "warning", "message": message}))

    def dismiss(self, message: Message) -> None:
        self.outbox.dismiss(message)

    async def _read(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            data = message.get("text") or message.get("bytes") or ""
            try:
                await self._answer(data)
            except (ValueError, StoreError, WorkerError) as error:
                reasons = (word for kind, word in _REASONS.items() if isinstance(error, kind))
                reason = next(reasons, "illegal")
                refusal = {"type": "refused", "request": protocol.request_id(data)}
                self.outbox.put(
                    with_words(refusal | {"reason": reason, "message": message_of(error)})
                )
            # Others get a turn after each message, and whoever sends too fast is read slowly.
            await asyncio.sleep(0 if self._allowance.take(_SIGNAL_COST) else 1 / REQUESTS_A_SECOND)

    async def _answer(self, data: str | bytes) -> None:
        match message := protocol.decode(data):
            case protocol.Seen():
                if self._room.bots:
                    self._room.bots.mark_seen(message.version)
                return
            case protocol.Ping():
                self.outbox.put({"type": "pong"})
                return
        self._spend(1 if isinstance(message, protocol.Ask) else _SOCIAL_COST)
        # Each device has ids of its own, so that no request is taken for another's.
        id = hashlib.blake2s(f"{self.holder} {message.request}".encode(), digest_size=12).digest()
        stage, hall = self._room.stage, self._hall
        if not isinstance(message, protocol.Ask):
            if not hall.store.has_done(self._room.id, id):
                await presence.carry_out(message, id, hall, self._room, self.holder, self._is_host)
        elif isinstance(stage, Table) and sizes.is_large_game(stage.game):
            await hall.slices.run(self._carry_out, message, id)
        else:
            self._carry_out(message, id)
        self.outbox.put({"type": "done", "request": message.request})

    def _spend(self, cost: float) -> None:
        if not self._allowance.take(cost):
            raise OverLimit(Message("server-too-many-messages"))

    def _carry_out(self, ask: protocol.Ask, id: bytes) -> None:
        if self._hall.store.has_done(self._room.id, id):
            return
        screen, request = self._screen, Request(ask.player, ask.version, id)
        if screen is None:
            raise ValueError(Message("table-not-begun"))
        screen.check_holds(ask.player)
        screen.table.check_in_charge(ask.player)
        match ask:
            case protocol.Move():
                screen.table.play(request, ask.move)
            case protocol.Undo():
                screen.table.undo(request)
            case protocol.Delegate():
                screen.table.delegate(request)
            case protocol.Sit():
                drawn = screen.sit(ask.player)
                self._show(screen, screen.look(), drawn=drawn)

    def _show(
        self,
        screen: Screen,
        sight: Sight,
        events: Iterable[Event] = (),
        *,
        with_log: bool = False,
        drawn: CardDrawn | None = None,
    ) -> None:
        """Another seat has another log, so a change of seat replaces it."""
        with_log = with_log or sight.seat != self._shown.seat
        self._shown = sight
        update = updates.update(screen, sight, events, with_log=with_log, drawn=drawn)
        game = screen.table.game
        acting = game.view(sight.actor)._without_history() if sight.actor else None
        if sizes.is_large_game(game):
            self.outbox.put(partial(self._encoded_update, update, acting))
        else:
            listed = offers.offers(acting, self._is_compact) if acting else []
            self.outbox.put(update | {"offers": listed})

    async def _encoded_update(self, update: Json, acting: View | None) -> str:
        """A large game's update, whose offers a worker lists."""
        if acting:
            is_huge = sizes.is_huge(acting.board)
            workers = self._services.huge_offers if is_huge else self._services.large_offers
            listed = await workers.run(offers.encoded_offers, acting, self._is_compact)
            update = update | {"offers": msgspec.Raw(listed)}
        return await self._hall.slices.run(encode, update)


def _with_table(hello: Json, screen: Screen) -> Json:
    return hello | {"table": updates.describe_table(screen.table) | {"seats": screen.seats}}
