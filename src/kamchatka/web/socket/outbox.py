"""Messages on their way to one browser.

They wait here until what they tell of is on the disk, and so that a slow reader delays nobody.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect

from kamchatka.messages import Message, message_of, with_words
from kamchatka.table.errors import StoreError
from kamchatka.table.storage.flusher import Flusher
from kamchatka.web import Json

# A browser this far behind is cut off. It reconnects, and is sent the whole state.
MOST_UNSENT_BYTES = 8_000_000

# What a message counts as until it is made, so that at most a hundred wait.
UNMADE_BYTES = MOST_UNSENT_BYTES // 100

Maker = Callable[[], Awaitable[str]]
_ENCODER = msgspec.json.Encoder()


def encode(message: Json) -> str:
    return _ENCODER.encode(message).decode()


class Outbox:
    """A socket's queue of messages. `overflowed` is set when the reader is too far behind."""

    def __init__(self, socket: WebSocket, flusher: Flusher) -> None:
        self.overflowed = asyncio.Event()
        self._socket = socket
        self._flusher = flusher
        # None closes the socket. An `asyncio.Queue` would add 1% to the cost of a move.
        self._ready: deque[str | Maker | None] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._unsent = 0
        self._is_closed = False

    def put(self, message: Json | Maker) -> None:
        """Send a message. A costly one is given as what makes it, when its turn has come."""
        if self._unsent > MOST_UNSENT_BYTES:
            self.overflowed.set()
        elif not self._is_closed:
            item = encode(message) if isinstance(message, dict) else message
            self._unsent += _size(item)
            self._flusher.after_flush(partial(self._release, item))

    def dismiss(self, reason: Message, *, is_for_now: bool = False) -> None:
        """Send `gone`, and close the socket."""
        self.put(_gone(reason, is_for_now))
        self._is_closed = True
        self._flusher.after_flush(partial(self._release, None))

    async def write(self) -> None:
        """Send until the socket closes, or a worker fails: the browser then connects again."""
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                if not self._ready:
                    self._wake = asyncio.get_running_loop().create_future()
                    await self._wake
                if (item := self._ready.popleft()) is None:
                    return await self._socket.close()
                text = item if isinstance(item, str) else await item()
                await self._socket.send({"type": "websocket.send", "text": text})
                self._unsent -= _size(item)

    def _release(self, item: str | Maker | None, failure: StoreError | None) -> None:
        self._ready += (encode(_gone(message_of(failure))), None) if failure else (item,)
        if self._wake and not self._wake.done():
            self._wake.set_result(None)


def _size(item: str | Maker) -> int:
    return len(item) if isinstance(item, str) else UNMADE_BYTES


def _gone(reason: Message, is_for_now: bool = False) -> Json:
    return with_words({"type": "gone", "message": reason, "for_now": is_for_now})
