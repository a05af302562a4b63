"""The routes for choosing, uploading and drawing boards."""

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from kamchatka.maps import Board
from kamchatka.maps.checks import MAX_MAP_BYTES
from kamchatka.messages import message_of, with_words
from kamchatka.web.access import access_of
from kamchatka.web.board_cache import Drawing
from kamchatka.web.bodies import read_body
from kamchatka.web.routes.waiting import while_connected
from kamchatka.web.services import services_of
from kamchatka.web.socket.updates import describe_board

# A map with its cards and picture, which grow by a third in base 64.
MAX_UPLOAD_BYTES = 3 * MAX_MAP_BYTES


async def upload_board(request: Request) -> Response:
    access_of(request).check_creates(request)
    body = await read_body(request, MAX_UPLOAD_BYTES)
    key, warnings = await while_connected(request, services_of(request).boards.upload(body))
    return JSONResponse(with_words({"key": key, "warnings": [*map(message_of, warnings)]}), 201)


async def board_facts(request: Request) -> Response:
    board, slices = _chosen(request), services_of(request).registry.slices
    facts = slices.run(lambda: msgspec.json.encode(describe_board(board)))
    return Response(await while_connected(request, facts), media_type="application/json")


async def board_geometry(request: Request) -> Response:
    drawing = services_of(request).boards.drawing(_chosen(request))
    return _response(request, await while_connected(request, drawing))


async def board_map(request: Request) -> Response:
    text = services_of(request).boards.map_text(_chosen(request))
    return Response(await while_connected(request, text), media_type="application/json")


async def game_geometry(request: Request) -> Response:
    services, id = services_of(request), request.path_params["id"]
    services.registry.store.check_has(id)
    access_of(request).check_pace(request, id)

    async def draw() -> Drawing:
        return await services.boards.drawing(await services.registry.board_of(id), id)

    drawing = services.boards.kept_drawing(id) or await while_connected(request, draw())
    return _response(request, drawing)


ROUTES = [
    Route("/api/boards", upload_board, methods=["POST"]),
    Route("/api/boards/{key}", board_facts),
    Route("/api/boards/{key}/geometry", board_geometry),
    Route("/api/boards/{key}/map", board_map),
    Route("/api/games/{id}/geometry", game_geometry),
]


def _chosen(request: Request) -> Board:
    key = request.path_params["key"]
    board = services_of(request).boards.board(key)
    access_of(request).check_pace(request, key)
    return board


def _response(request: Request, drawing: Drawing) -> Response:
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(drawing.plain, media_type="application/json")
    headers = {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return Response(drawing.gzipped, headers=headers, media_type="application/json")
