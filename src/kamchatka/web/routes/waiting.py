"""Waiting for slow work on a request's behalf."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from kamchatka.table.jobs.workers import Workers

Result = TypeVar("Result")


async def while_connected(request: Request, work: Coroutine[Any, Any, Result]) -> Result:
    """The result of `work`. If the asker leaves first, cancel it and raise `ClientDisconnect`.

    The request's body must have been read.
    """
    working, leaving = asyncio.create_task(work), asyncio.create_task(_disconnection(request))
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def json_from(
    workers: Workers, request: Request, job: Callable[..., object], *args: Any
) -> Response:
    """Answer with `job(*args)`, which is JSON already if it is bytes. The worker encodes it."""
    body = await while_connected(request, workers.run(_encoded, job, *args))
    return Response(body, media_type="application/json")


async def _disconnection(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _encoded(job: Callable[..., object], *args: Any) -> bytes:
    result = job(*args)
    return result if isinstance(result, bytes) else msgspec.json.encode(result)
