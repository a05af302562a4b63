"""`/odds`, and `/api/odds/{kind}`, which the page asks.

`questions.KINDS` has the fields of each kind, and static/odds/answers.d.ts the answers. A refusal
is `{error, field}`, with status 400, or 503 if the question ran out of time or found the line full.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from kamchatka.reading import quoted
from kamchatka.table.workers import WorkerError
from kamchatka.web.calculator.fields import FieldError, Fields
from kamchatka.web.calculator.questions import KINDS, is_small
from kamchatka.web.calculator.queue import Queue
from kamchatka.web.services import STATIC


@contextmanager
def serving(app: Starlette) -> Iterator[None]:
    """Keep a queue for small questions and one for large, so that neither waits for the other."""
    with closing(Queue(background=False)) as small, closing(Queue(background=True)) as large:
        app.state.small_odds, app.state.large_odds = small, large
        yield


async def _page(request: Request) -> Response:
    return FileResponse(STATIC / "odds" / "index.html")


async def _ask(request: Request) -> Response:
    kind = request.path_params["kind"]
    if kind not in KINDS:
        return _refusal(
            request, LookupError(f"ask for {', '.join(KINDS)}; not {quoted(kind)}"), 404
        )
    read, names = KINDS[kind]
    try:
        question = read(Fields(request.query_params.multi_items(), (*names, "quiet")))
        state = request.app.state
        queue: Queue = state.small_odds if is_small(question) else state.large_odds
        return JSONResponse(await queue.ask(question, request.is_disconnected))
    except ValueError as error:
        return _refusal(request, error, 400)
    except WorkerError as error:
        return _refusal(request, error, 503)


def _refusal(request: Request, error: Exception, status: int) -> Response:
    """Half-typed numbers are no fault, but a browser logs each 400 as one; hence `quiet`."""
    field = error.field if isinstance(error, FieldError) else None
    quiet = request.query_params.get("quiet") == "1"
    return JSONResponse({"error": str(error), "field": field}, 200 if quiet else status)


ROUTES = [Route("/odds", _page), Route("/api/odds/{kind}", _ask)]
