"""One browser's socket to one table."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from kamchatka.game.events import Event
from kamchatka.table.hall import Room
from kamchatka.table.screen import Screen, Sight
from kamchatka.table.store import StoreError, UnknownGame
from kamchatka.table.table import Change, Request, StaleMove
from kamchatka.web import protocol, updates
from kamchatka.web.services import services_of

# A browser this far behind is cut off. It reconnects, and is sent the present.
MOST_UNSENT = 2000


async def serve_table(socket: WebSocket) -> None:
    await socket.accept()
    connection = Connection(socket)
    try:
        with services_of(socket).hall.visit(socket.path_params["id"], connection) as room:
            # On one's own machine, the browser holds every person's seat.
            await connection.serve(room, Screen(room.table, room.table.people))
    except (UnknownGame, StoreError) as error:
        connection.dismiss(str(error))
        await connection.write()


class Connection:
    """A guest of a room. Messages wait in an outbox, so that a slow reader delays nobody."""

    _screen: Screen

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._shown = Sight()
        self._is_closing = False

    async def serve(self, room: Room, screen: Screen) -> None:
        self._screen = screen
        table = updates.describe_table(room.table) | {"seats": screen.seats}
        self._send({"type": "hello", "protocol": protocol.VERSION, "table": table})
        self._show(screen.look(), with_log=True)
        writing = asyncio.create_task(self.write())
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                self._answer(room, message.get("text") or message.get("bytes") or "")
        finally:
            writing.cancel()

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    def changed(self, change: Change) -> None:
        seat, sight = self._shown.seat, self._screen.look()
        if not change.is_public and not any(e.seen_by(sight.seat) for e in change.events):
            return
        if sight.handover and seat and not change.is_undo:
            # Whoever ends a turn sees the card that it earned, before the screen is covered.
            self._show(Sight(seat), change.events)
            self._show(sight)
        else:
            self._show(sight, change.events, with_log=change.is_undo)

    def warn(self, message: str) -> None:
        self._send({"type": "warning", "message": message})

    def dismiss(self, message: str) -> None:
        self._send({"type": "gone", "message": message})
        self._close()

    def _answer(self, room: Room, data: str | bytes) -> None:
        try:
            message = protocol.decode(data)
            if isinstance(message, protocol.Seen):
                room.bots.mark_seen(message.version)
                return
            self._carry_out(message)
        except (ValueError, StoreError) as error:
            refusal = {"type": "refused", "request": protocol.request_id(data)}
            self._send(refusal | {"reason": _reason(error), "message": str(error)})
        else:
            self._send({"type": "done", "request": message.request})

    def _carry_out(self, ask: protocol.Ask) -> None:
        screen, request = self._screen, Request(ask.player, ask.version, ask.request)
        screen.check_holds(ask.player)
        match ask:
            case protocol.Move():
                screen.table.play(request, ask.move)
            case protocol.Undo():
                screen.table.undo(request)
            case protocol.Delegate():
                screen.table.delegate(request)
            case protocol.Sit():
                screen.sit(ask.player)
                self._show(screen.look())

    def _show(self, sight: Sight, events: Iterable[Event] = (), *, with_log: bool = False) -> None:
        """Another seat has another log, so a change of seat replaces it."""
        with_log = with_log or sight.seat != self._shown.seat
        self._shown = sight
        self._send(updates.update(self._screen, sight, events, with_log=with_log))

    def _send(self, message: dict[str, Any]) -> None:
        if self._outbox.qsize() >= MOST_UNSENT:
            self._close()
        if not self._is_closing:
            self._outbox.put_nowait(msgspec.json.encode(message).decode())

    def _close(self) -> None:
        if not self._is_closing:
            self._is_closing = True
            self._outbox.put_nowait(None)


def _reason(error: Exception) -> str:
    if isinstance(error, StoreError):
        return "unsaved"
    return "stale" if isinstance(error, StaleMove) else "illegal"
