"""One browser's socket to one table."""

import asyncio
import hashlib
from collections.abc import Iterable
from functools import partial

import msgspec
from starlette.websockets import WebSocket

from kamchatka.game.events import CardDrawn, Event
from kamchatka.game.game import View
from kamchatka.game.internal import without_history
from kamchatka.messages import Message, message_of, with_words
from kamchatka.table import errors
from kamchatka.table.asker import Asker
from kamchatka.table.device import Device, Visibility
from kamchatka.table.game_table import Change, ChangeRequest, GameTable
from kamchatka.table.jobs import sizes
from kamchatka.table.live_table import LiveTable
from kamchatka.table.lobby import begun
from kamchatka.table.storage.store import ChatLine
from kamchatka.table.undo import undo
from kamchatka.web import Json
from kamchatka.web.access import TokenBucket, access_of
from kamchatka.web.identity import asker_of
from kamchatka.web.services import services_of
from kamchatka.web.socket import (
    attack_routes,
    offers,
    presence,
    protocol,
    recaps,
    table_requests,
    updates,
)
from kamchatka.web.socket.admission import admit
from kamchatka.web.socket.outbox import Outbox, encode

REQUESTS_A_SECOND, REQUESTS_AT_ONCE = 50, 200
# In requests. Whatever is not a move is told to the whole table, and is never needed in a hurry.
_SIGNAL_COST, _TABLE_REQUEST_COST = 0.02, 10
_SUBPROTOCOL = "kamchatka"
_REASONS = {
    errors.StoreError: "unsaved",
    errors.StaleMove: "stale",
    errors.OverLimit: "limit",
    errors.WorkerError: "limit",
    errors.Forbidden: "forbidden",
}
_ENDS_CONNECTION = (*_REASONS, errors.UnknownGame)


async def serve_table(socket: WebSocket) -> None:
    offered = socket.scope["subprotocols"]
    await socket.accept(_SUBPROTOCOL if _SUBPROTOCOL in offered else None)
    connection, access = Connection(socket), access_of(socket)
    access.connections += 1
    try:
        await connection.serve()
    except _ENDS_CONNECTION as error:
        is_for_now = _reason_for(error) == "limit"
        connection.outbox.dismiss(message_of(error), is_for_now=is_for_now)
        await connection.outbox.write()
    finally:
        access.connections -= 1


class Connection:
    """A `Client` of a live table, which reads a socket's requests and sends it what it may see.

    With `?watch` it is a spectator, whatever tokens it has. With `?compact` its offers are compact.
    """

    _live: LiveTable

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._access = access_of(socket)
        self._services = services_of(socket)
        self._registry = self._services.registry
        self._is_compact = "compact" in socket.query_params
        self.outbox = Outbox(socket, self._registry.flusher)
        is_watching = "watch" in socket.query_params
        self.is_host = self._access.is_host(socket) and not is_watching
        self.asker = Asker() if is_watching else asker_of(socket)
        self.holder: str | None = None
        self.is_looking = True
        self._device: Device | None = None
        self._shown = Visibility()
        self._bucket = TokenBucket(REQUESTS_A_SECOND, REQUESTS_AT_ONCE)

    async def serve(self) -> None:
        with self._registry.connect(await admit(self._socket, self), self) as self._live:
            self._find_holder()
            self.send_hello()
            for client in self._live.clients[:-1]:
                client.send_presence()
            jobs = self._read(), self.outbox.write(), self.outbox.overflowed.wait()
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                for task in ended:
                    task.result()
            finally:
                for task in tasks:
                    task.cancel()

    def identify(self) -> None:
        """Look up again who this is, and send the whole state if that changes the seat."""
        self._find_holder()
        table, device = self._live.table, self._device
        if device and device.seats != begun(table).seating.seats_of(self.holder, self.is_host):
            self.send_hello()

    def _find_holder(self) -> None:
        self.asker = self._registry.store.people.identified(self.asker)
        self.holder = self.asker.holder_at(self._live.table.membership)

    def send_hello(self) -> None:
        """Send the table's whole state: on arrival, at the deal, and when a seat comes or goes."""
        table = self._live.table
        link = table.membership and self._access.link_to(table.id)
        hello: Json = {"type": "hello", "protocol": protocol.VERSION, "table": None, "link": link}
        hello["chat"] = [
            (player, text) if team is None else (player, text, True)
            for player, text, team in self._live.chat_for(self)
        ]
        if isinstance(table, GameTable):
            device = self._device = Device(table, table.seating.seats_of(self.holder, self.is_host))
            is_large = sizes.is_large(table.game.board)
            later = partial(self._registry.slices.run, lambda: encode(_with_table(hello, device)))
            self.outbox.put(later if is_large else _with_table(hello, device))
        else:
            self.outbox.put(hello)
        self.send_presence()
        if self._device:
            self._show(self._device, self._device.visibility(), with_log=True)

    def send_presence(self) -> None:
        if self._live.table.membership:
            self.outbox.put(presence.describe(self._live, self))

    def send_change(self, change: Change) -> None:
        device = self._device
        assert device
        visible = device.visibility()
        seen = updates.last_events(device.table.game, visible.seat) if change.events else []
        if change.is_public or seen:
            self._show(device, visible, seen, with_log=change.is_undo)

    def send_chat(self, line: ChatLine) -> None:
        said: Json = {"type": "said", "player": line.player, "text": line.text}
        self.outbox.put(said if line.team is None else said | {"team": True})

    def warn(self, message: Message) -> None:
        self.outbox.put(with_words({"type": "warning", "message": message}))

    def dismiss(self, message: Message) -> None:
        self.outbox.dismiss(message)

    async def _read(self) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            data = message.get("text") or message.get("bytes") or ""
            try:
                await self._answer(data)
            except (ValueError, errors.StoreError, errors.WorkerError) as error:
                refusal = {"type": "refused", "request": protocol.request_id(data)}
                why = {"reason": _reason_for(error), "message": message_of(error)}
                self.outbox.put(with_words(refusal | why))
            # Others get a turn after each message, and whoever sends too fast is read slowly.
            await asyncio.sleep(0 if self._bucket.take(_SIGNAL_COST) else 1 / REQUESTS_A_SECOND)

    async def _answer(self, data: str | bytes) -> None:
        match message := protocol.decode(data):
            case protocol.Seen():
                if self._live.bots:
                    self._live.bots.mark_seen(message.version)
                return
            case protocol.Looked():
                recaps.note_look(self._live, self, message.version)
                return
            case protocol.Attention():
                self.is_looking = message.looking
                return
            case protocol.Ping():
                self.outbox.put({"type": "pong"})
                return
        is_for_seat = isinstance(message, protocol.SeatRequest)
        if not self._bucket.take(1 if is_for_seat else _TABLE_REQUEST_COST):
            raise errors.OverLimit(Message("server-too-many-messages"))
        # Each device has ids of its own, so that no request is taken for another's.
        sender = self.asker.device or self.asker.token
        id = hashlib.blake2s(f"{sender} {message.request}".encode(), digest_size=12).digest()
        table, registry = self._live.table, self._registry
        if isinstance(message, protocol.Recap):
            self.outbox.put(await registry.slices.run(recaps.describe, self._live, self))
        elif isinstance(message, protocol.Route):
            self.outbox.put(await self._find_route(message))
        elif not isinstance(message, protocol.SeatRequest):
            if isinstance(message, protocol.Join | protocol.Claim):
                self._pace_newcomer()
            if not registry.store.has_done(table.id, id):
                await table_requests.carry_out(message, id, registry, self._live, self)
        elif isinstance(table, GameTable) and table.is_large:
            await registry.slices.run(self._carry_out, message, id)
        else:
            self._carry_out(message, id)
        self.outbox.put({"type": "done", "request": message.request})

    async def _find_route(self, asked: protocol.Route) -> Json:
        """Only for the view on show: a shared screen must not ask for another's sight."""
        table = begun(self._live.table)
        if asked.version != table.version:
            raise errors.StaleMove(Message("table-stale"))
        if asked.player != self._shown.actor or table.game.phase != "attack":
            raise ValueError(Message("server-route-not-attacking"))
        view, workers = table.game.view(asked.player), self._services.small_odds
        found = await attack_routes.find(view, asked.target, asked.source, asked.stop, workers)
        return {"type": "route", "request": asked.request} | found

    def _pace_newcomer(self) -> None:
        """Count what may make a person. Rematches count together, since any player can open one."""
        membership = self._live.membership
        if not self.asker.person and not membership.member(self.holder):
            table = membership.owner if membership.is_rematch else self._live.id
            self._access.check_attempts(f"newcomers {table}")

    def _carry_out(self, asked: protocol.SeatRequest, id: bytes) -> None:
        if self._registry.store.has_done(self._live.id, id):
            return
        table, device = begun(self._live.table), self._device
        assert device
        device.check_holds(asked.player)
        table.seating.check_in_charge(asked.player)
        request = ChangeRequest(asked.player, asked.version, id)
        match asked:
            case protocol.Move():
                table.play(request, asked.move)
            case protocol.Undo():
                undo(table, request)
            case protocol.Delegate():
                table.delegate(request)
            case protocol.Sit():
                drawn = device.sit(asked.player)
                self._show(device, device.visibility(), drawn=drawn)

    def _show(
        self,
        device: Device,
        visible: Visibility,
        events: Iterable[Event] = (),
        *,
        with_log: bool = False,
        drawn: CardDrawn | None = None,
    ) -> None:
        """Send an update. Another seat has another log, so a change of seat replaces that."""
        with_log = with_log or visible.seat != self._shown.seat
        self._shown = visible
        update = updates.update(device, visible, events, with_log=with_log, drawn=drawn)
        acting = device.table.game.view(visible.actor) if visible.actor else None
        if device.table.is_large:
            self.outbox.put(partial(self._encoded_update, update, acting))
        else:
            listed = offers.offers(acting, self._is_compact) if acting else []
            self.outbox.put(update | {"offers": listed})

    async def _encoded_update(self, update: Json, acting: View | None) -> str:
        """A large game's update, whose offers a worker lists."""
        if acting:
            is_huge = sizes.is_huge(acting.board)
            workers = self._services.huge_offers if is_huge else self._services.large_offers
            listed = await workers.run(
                offers.encoded_offers, without_history(acting), self._is_compact
            )
            update = update | {"offers": msgspec.Raw(listed)}
        return await self._registry.slices.run(encode, update)


def _reason_for(error: Exception) -> str:
    return next((word for kind, word in _REASONS.items() if isinstance(error, kind)), "illegal")


def _with_table(hello: Json, device: Device) -> Json:
    return hello | {"table": updates.describe_table(device.table) | {"seats": device.seats}}
