"""Reading what a request carries."""

from collections.abc import AsyncIterator
from typing import TypeVar

import msgspec
from starlette.requests import Request

Body = TypeVar("Body")


async def read_chunks(request: Request, limit: int) -> AsyncIterator[bytes]:
    length = 0
    async for chunk in request.stream():
        length += len(chunk)
        if length > limit:
            raise ValueError(f"that is larger than the limit of {limit:,} bytes")
        yield chunk


async def read_body(request: Request, limit: int) -> bytes:
    return b"".join([chunk async for chunk in read_chunks(request, limit)])


async def read_json(request: Request, limit: int, kind: type[Body], what: str) -> Body:
    return parse_json(await read_body(request, limit), kind, what)


def parse_json(body: bytes, kind: type[Body], what: str) -> Body:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"That is not {what}: {error}") from None
