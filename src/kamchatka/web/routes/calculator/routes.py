"""`/odds`, and `/api/odds/{kind}`, which the page asks.

`questions.KINDS` has the fields of each kind, and static/odds/answers.d.ts the answers. A refusal
is `{error, error_words, field}`, with status 400, or 503 if time ran out or the line was full.
"""

from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from kamchatka.messages import Message, message_of, with_words
from kamchatka.reading import quoted
from kamchatka.table.errors import WorkerError
from kamchatka.web.routes.calculator.answers import answer
from kamchatka.web.routes.calculator.fields import FieldError, Fields
from kamchatka.web.routes.calculator.questions import KINDS, is_small
from kamchatka.web.routes.waiting import while_connected
from kamchatka.web.services import STATIC, services_of


async def _page(request: Request) -> Response:
    return FileResponse(STATIC / "odds" / "index.html")


async def _ask(request: Request) -> Response:
    kind = request.path_params["kind"]
    if kind not in KINDS:
        unknown = Message("calculator-no-kind", kinds=[*KINDS], value=quoted(kind))
        return _refusal(request, unknown, 404)
    read, names = KINDS[kind]
    try:
        question = read(Fields(request.query_params.multi_items(), (*names, "quiet")))
        services = services_of(request)
        workers = services.small_odds if is_small(question) else services.large_odds
        # The page leaves at each keystroke.
        return JSONResponse(await while_connected(request, workers.run(answer, question)))
    except ValueError as error:
        return _refusal(request, error, 400)
    except WorkerError as error:
        return _refusal(request, error, 503)


def _refusal(request: Request, error: Exception | Message, status: int) -> Response:
    """Refuse; with status 200 if `quiet`, or a browser would log each half-typed number."""
    field = error.field if isinstance(error, FieldError) else None
    quiet = request.query_params.get("quiet") == "1"
    body = with_words({"error": message_of(error), "field": field})
    return JSONResponse(body, 200 if quiet else status)


ROUTES = [Route("/odds", _page), Route("/api/odds/{kind}", _ask)]
