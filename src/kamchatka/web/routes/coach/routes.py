"""The coach's routes, as docs/coach.md describes them."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from kamchatka.game.internal import without_history
from kamchatka.maps.checks import MAX_MAP_BYTES
from kamchatka.messages import Message
from kamchatka.table.errors import Forbidden
from kamchatka.table.jobs import sizes
from kamchatka.table.lobby import begun
from kamchatka.table.storage.saved_game import SavedGame
from kamchatka.table.storage.store import GameAddress
from kamchatka.web import Json
from kamchatka.web.access import access_of
from kamchatka.web.bodies import read_body, read_json
from kamchatka.web.identity import asker_of
from kamchatka.web.routes.coach import positions, reviews
from kamchatka.web.routes.coach.questions import Question, answer, answer_posted
from kamchatka.web.routes.games import game_under_review, query_number
from kamchatka.web.routes.waiting import json_from, while_connected
from kamchatka.web.services import services_of

MAX_QUESTION_BYTES = 2000
MAX_POSITION_BYTES = MAX_MAP_BYTES + 1_000_000


async def hint(request: Request) -> Response:
    access, services = access_of(request), services_of(request)
    access.check_pace(request)
    asked = await read_json(request, MAX_QUESTION_BYTES, Question, "question")
    table = begun(await while_connected(request, services.registry.find(request.path_params["id"])))
    holder = asker_of(request).holder_at(table.membership)
    view = without_history(table.seating.view_of(holder, access.is_host(request)))
    if not table.hints:
        raise Forbidden(Message("advice-hints-off"))
    return await json_from(services.hints, request, answer, view, asked)


async def analyse(request: Request) -> Response:
    access_of(request).check_pace(request)
    body = await read_body(request, MAX_POSITION_BYTES)
    return await json_from(services_of(request).analysis, request, answer_posted, body)


async def check_position(request: Request) -> Response:
    access_of(request).check_pace(request)
    body = await read_body(request, MAX_POSITION_BYTES)
    return await json_from(services_of(request).analysis, request, positions.tidied, body)


async def board_for_analysis(request: Request) -> Response:
    access_of(request).check_pace(request)
    services = services_of(request)
    board = await services.boards.board(request.path_params["key"])
    if sizes.is_large(board):
        return await json_from(services.analysis, request, positions.describe, board)
    return JSONResponse(positions.describe(board))


async def position_in_game(request: Request) -> Response:
    game, length = _reviewable(request)
    moves = query_number(request, "move", 0, length)
    reviewers, seat = services_of(request).reviews, request.query_params.get("seat")
    return await json_from(reviewers, request, game.apply, positions.after, moves, seat)


async def board_in_game(request: Request) -> Response:
    game = game_under_review(request)
    return await json_from(services_of(request).reviews, request, game.apply, _board)


async def review(request: Request) -> Response:
    game, _ = _reviewable(request)
    return await json_from(services_of(request).reviews, request, game.apply, reviews.outline)


async def mistakes(request: Request) -> Response:
    game, _ = _reviewable(request)
    first = query_number(request, "from", 1, reviews.MAX_MOVES, default=1)
    return await json_from(services_of(request).reviews, request, game.apply, _mistakes, first)


def _reviewable(request: Request) -> tuple[GameAddress, int]:
    """The game and its number of moves."""
    game = game_under_review(request)
    length = services_of(request).registry.store.head(game.id).progress.lines
    if length > reviews.MAX_MOVES:
        raise ValueError(Message("review-too-long", moves=length, most=reviews.MAX_MOVES))
    return game, length


def _board(saved: SavedGame) -> Json:
    return positions.describe(saved.start().board)


def _mistakes(saved: SavedGame, first: int) -> Json:
    return reviews.mistakes(saved.record(), reviews.open_hands(saved), first)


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
