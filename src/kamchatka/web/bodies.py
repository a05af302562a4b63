"""Reading what a request carries."""

from collections.abc import AsyncIterator
from typing import TypeVar

import msgspec
from starlette.requests import Request

from kamchatka.messages import Message

Body = TypeVar("Body")


async def read_chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    length = 0
    async for chunk in request.stream():
        length += len(chunk)
        if length > limit:
            raise ValueError(Message("server-body-too-large", bytes=limit))
        yield chunk


async def read_body(request: Request, limit: int) -> bytes:
    return b"".join([chunk async for chunk in read_chunks(request, limit)])


async def read_json(request: Request, limit: int, kind: type[Body], what: str) -> Body:
    return parse_json(await read_body(request, limit), kind, what)


def parse_json(body: bytes, kind: type[Body], what: str) -> Body:
    """Decode and check a body. `what` selects the words of `server-unreadable-body`."""
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(Message("server-unreadable-body", what=what, cause=str(error))) from None
