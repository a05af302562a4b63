"""Messages on their way to one browser. They wait here, so that a slow reader delays nobody."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

# A browser this far behind is cut off. It reconnects, and is sent the present.
MOST_UNSENT_BYTES = 8_000_000


class Outbox:
    """`overflowed` is set when the reader has fallen too far behind."""

    def __init__(self, socket: WebSocket) -> None:
        self.overflowed = asyncio.Event()
        self._socket = socket
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()
        self._unsent = 0
        self._is_closed = False

    def put(self, message: dict[str, Any]) -> None:
        if self._unsent > MOST_UNSENT_BYTES:
            self.overflowed.set()
            self.close()
        if not self._is_closed:
            text = msgspec.json.encode(message).decode()
            self._unsent += len(text)
            self._queue.put_nowait(text)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._queue.put_nowait(None)

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._queue.get()) is not None:
                await self._socket.send_text(text)
                self._unsent -= len(text)
            await self._socket.close()
