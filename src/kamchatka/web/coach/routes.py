"""The coach's routes, as docs/coach.md describes them."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from kamchatka.maps.checks import MAX_MAP_BYTES
from kamchatka.table.party import Refused
from kamchatka.table.saved import Saved
from kamchatka.web.access import access_of
from kamchatka.web.bodies import read_body, read_json
from kamchatka.web.coach import positions, reviews
from kamchatka.web.coach.questions import Question, answer, answer_posted
from kamchatka.web.games import query_number
from kamchatka.web.services import services_of

MAX_QUESTION_BYTES = 2000
MAX_POSITION_BYTES = MAX_MAP_BYTES + 1_000_000


async def hint(request: Request) -> Response:
    access, services = access_of(request), services_of(request)
    access.check_pace(request)
    asked = await read_json(request, MAX_QUESTION_BYTES, Question, "a question for the coach")
    table = await services.hall.open(request.path_params["id"])
    view = access.seat_view(request, table)._without_history()
    if not table.hints:
        raise Refused("Hints are off at this table")
    return JSONResponse(await services.hints.run(request.is_disconnected, answer, view, asked))


async def analyse(request: Request) -> Response:
    access_of(request).check_pace(request)
    body = await read_body(request, MAX_POSITION_BYTES)
    line = services_of(request).analysis
    return JSONResponse(await line.run(request.is_disconnected, answer_posted, body))


async def check_position(request: Request) -> Response:
    access_of(request).check_pace(request)
    body = await read_body(request, MAX_POSITION_BYTES)
    file = await services_of(request).analysis.run(request.is_disconnected, positions.tidied, body)
    return Response(file, media_type="application/json")


async def board_for_analysis(request: Request) -> Response:
    access_of(request).check_pace(request)
    return JSONResponse(
        positions.describe(services_of(request).atlas.board(request.path_params["key"]))
    )


async def position_in_game(request: Request) -> Response:
    saved = _under_review(request)
    moves = query_number(request, "move", 0, len(saved.lines))
    job = positions.after, saved.record(), moves, reviews.open_hands(saved.summary)
    file = await services_of(request).reviews.run(request.is_disconnected, *job)
    return Response(file, media_type="application/json")


async def board_in_game(request: Request) -> Response:
    job = positions.board_of, _under_review(request).record()
    return JSONResponse(await services_of(request).reviews.run(request.is_disconnected, *job))


async def review(request: Request) -> Response:
    saved = _under_review(request)
    job = reviews.outline, saved.record(), saved.summary
    return JSONResponse(await services_of(request).reviews.run(request.is_disconnected, *job))


async def mistakes(request: Request) -> Response:
    saved = _under_review(request)
    first = query_number(request, "from", 1, reviews.MAX_MOVES, default=1)
    job = reviews.mistakes, saved.record(), reviews.open_hands(saved.summary), first
    return JSONResponse(await services_of(request).reviews.run(request.is_disconnected, *job))


def _under_review(request: Request) -> Saved:
    store = services_of(request).hall.store
    access_of(request).check_review(request, store)
    saved = store.load(request.path_params["id"])
    if len(saved.lines) > reviews.MAX_MOVES:
        raise ValueError(
            f"this game has {len(saved.lines):,} moves, "
            f"and the coach reviews up to {reviews.MAX_MOVES:,}"
        )
    return saved


ROUTES = [
    Route("/api/games/{id}/hint", hint, methods=["POST"]),
    Route("/api/games/{id}/position", position_in_game),
    Route("/api/games/{id}/board", board_in_game),
    Route("/api/games/{id}/review", review),
    Route("/api/games/{id}/review/mistakes", mistakes),
    Route("/api/analysis", analyse, methods=["POST"]),
    Route("/api/analysis/position", check_position, methods=["POST"]),
    Route("/api/analysis/boards/{key}", board_for_analysis),
]
