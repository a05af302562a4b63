"""The coach's routes, as docs/coach.md describes them."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from kamchatka.maps.checks import MAX_MAP_BYTES
from kamchatka.table.party import Refused
from kamchatka.web.access import access_of
from kamchatka.web.bodies import read_body, read_json
from kamchatka.web.coach.questions import Question, answer, answer_posted
from kamchatka.web.services import services_of

MAX_QUESTION_BYTES = 2000
MAX_POSITION_BYTES = MAX_MAP_BYTES + 1_000_000


async def hint(request: Request) -> Response:
    access, services = access_of(request), services_of(request)
    access.check_pace(request)
    asked = await read_json(request, MAX_QUESTION_BYTES, Question, "a question for the coach")
    table = services.hall.table(request.path_params["id"])
    view = access.seat_view(request, table)
    if not table.hints:
        raise Refused("Hints are off at this table")
    return JSONResponse(await services.advice.run(request.is_disconnected, answer, view, asked))


async def analyse(request: Request) -> Response:
    access_of(request).check_pace(request)
    body = await read_body(request, MAX_POSITION_BYTES)
    line = services_of(request).advice
    return JSONResponse(await line.run(request.is_disconnected, answer_posted, body))


ROUTES = [
    Route("/api/games/{id}/hint", hint, methods=["POST"]),
    Route("/api/analysis", analyse, methods=["POST"]),
]
