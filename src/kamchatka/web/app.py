"""The application: its routes, and how a failure becomes an answer."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, WebSocketRoute

from kamchatka.messages import Message, message_of, with_words
from kamchatka.table.background_play import BackgroundPlay
from kamchatka.table.bots.own_bots import OwnBots
from kamchatka.table.errors import Forbidden, OverLimit, StoreError, UnknownGame, WorkerError
from kamchatka.table.notices.channel import Channel
from kamchatka.table.storage.store import Store
from kamchatka.web.access import Access
from kamchatka.web.forecast import forecast
from kamchatka.web.guard import Guard
from kamchatka.web.routes import (
    balance,
    boards,
    client,
    editor,
    friends,
    gallery,
    games,
    home,
    league,
    people,
    people_admin,
    push,
    puzzles,
)
from kamchatka.web.routes.calculator import routes as calculator
from kamchatka.web.routes.coach import routes as coach
from kamchatka.web.services import Services
from kamchatka.web.socket.connection import serve_table

# A route may raise these; the answer is `{"error": message}` with this status.
_STATUSES = {
    Forbidden: 403,
    OverLimit: 429,
    ValueError: 400,
    UnknownGame: 404,
    ClientDisconnect: 499,  # Nobody reads this one.
    WorkerError: 503,
    StoreError: 507,
}
# Windows takes these from its registry, where they are often wrong.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def _routes() -> list[BaseRoute]:
    return [
        *client.ROUTES,
        *games.ROUTES,
        *gallery.ROUTES,
        *boards.ROUTES,
        *editor.ROUTES,
        *balance.ROUTES,
        *friends.ROUTES,
        *people.ROUTES,
        *people_admin.ROUTES,
        *home.ROUTES,
        *league.ROUTES,
        *push.ROUTES,
        *calculator.ROUTES,
        *coach.ROUTES,
        *puzzles.ROUTES,
        WebSocketRoute("/api/games/{id}/socket", serve_table),
    ]


def create_app(
    store: Store, access: Access, own_bots: OwnBots, channels: Sequence[Channel]
) -> Starlette:
    """An application that answers only at its own addresses, and only to its own pages."""
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        app.state.access = access
        app.state.services = services = Services(store, own_bots, access.address, channels)
        # Pay for the imports of the odds, threads and Fluent now, and not in the middle of a game.
        await run_in_threadpool(forecast, 10, 10, 2)
        Message("common-armies", armies=1)
        background = asyncio.create_task(BackgroundPlay(services.registry).run())
        yield
        background.cancel()
        services.close()

    return Starlette(
        routes=_routes(),
        middleware=[Middleware(Guard, access.origins), Middleware(GZipMiddleware, compresslevel=5)],
        exception_handlers={kind: partial(_explain, code) for kind, code in _STATUSES.items()},
        lifespan=lifespan,
    )


async def _explain(status: int, request: Request, error: Exception) -> Response:
    return JSONResponse(with_words({"error": message_of(error)}), status)
