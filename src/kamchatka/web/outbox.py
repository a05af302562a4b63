"""Messages on their way to one browser.

They wait here until what they tell of is on the disk, and so that a slow reader delays nobody.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from kamchatka.table.flusher import Flusher
from kamchatka.table.store import StoreError

# A browser this far behind is cut off. It reconnects, and is sent the present.
MOST_UNSENT_BYTES = 8_000_000

_encode = msgspec.json.Encoder().encode


class Outbox:
    """`overflowed` is set when the reader has fallen too far behind."""

    def __init__(self, socket: WebSocket, flusher: Flusher) -> None:
        self.overflowed = asyncio.Event()
        self._socket = socket
        self._flusher = flusher
        # None closes the socket.
        self._held: deque[str | None] = deque()
        self._ready: deque[str | None] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._unsent = 0
        self._is_closed = False

    def put(self, message: dict[str, Any]) -> None:
        if self._unsent > MOST_UNSENT_BYTES:
            self.overflowed.set()
        elif not self._is_closed:
            text = _encode(message).decode()
            self._unsent += len(text)
            self._held.append(text)
            self._flusher.after_flush(self._release)

    def dismiss(self, reason: str, *, is_for_now: bool = False) -> None:
        """The last message, after which the socket is closed."""
        self.put(_gone(reason, is_for_now))
        self._is_closed = True
        self._held.append(None)
        self._flusher.after_flush(self._release)

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                if not self._ready:
                    self._wake = asyncio.get_running_loop().create_future()
                    await self._wake
                if (text := self._ready.popleft()) is None:
                    return await self._socket.close()
                await self._socket.send({"type": "websocket.send", "text": text})
                self._unsent -= len(text)

    def _release(self, failure: StoreError | None) -> None:
        text = self._held.popleft()
        self._ready += (_encode(_gone(str(failure))).decode(), None) if failure else (text,)
        if self._wake and not self._wake.done():
            self._wake.set_result(None)


def _gone(reason: str, is_for_now: bool = False) -> dict[str, Any]:
    return {"type": "gone", "message": reason, "for_now": is_for_now}
