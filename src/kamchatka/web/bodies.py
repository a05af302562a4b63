"""Reading what a request carries."""

from typing import TypeVar

import msgspec
from starlette.requests import Request

Body = TypeVar("Body")


async def read_body(request: Request, limit: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise ValueError(f"that is larger than the limit of {limit:,} bytes")
    return bytes(body)


async def read_json(request: Request, limit: int, kind: type[Body], what: str) -> Body:
    try:
        return msgspec.json.decode(await read_body(request, limit), type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"That is not {what}: {error}") from None
