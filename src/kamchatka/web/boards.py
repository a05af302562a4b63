"""The routes for choosing, uploading and drawing boards."""

from dataclasses import replace

import msgspec
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from kamchatka.errors import InvalidRecord
from kamchatka.game.replay import play_through
from kamchatka.maps import Board
from kamchatka.maps.checks import MAX_MAP_BYTES
from kamchatka.table.store import StoreError
from kamchatka.web.access import access_of
from kamchatka.web.bodies import read_json
from kamchatka.web.services import services_of
from kamchatka.web.updates import describe_board

# A map and its cards, which grow by a third in base 64.
MAX_UPLOAD_BYTES = 3 * MAX_MAP_BYTES


class Upload(msgspec.Struct, forbid_unknown_fields=True):
    """`filename` only names a map that has no name."""

    map: bytes
    cards: bytes | None = None
    filename: str = ""


async def upload_board(request: Request) -> Response:
    access_of(request).check_creates(request)
    upload = await read_json(request, MAX_UPLOAD_BYTES, Upload, "an upload of a map")
    atlas = services_of(request).atlas
    key, warnings = await atlas.upload(upload.map, upload.cards, upload.filename)
    return JSONResponse({"key": key, "warnings": warnings}, 201)


async def board_facts(request: Request) -> Response:
    return JSONResponse(describe_board(_chosen(request)))


async def board_geometry(request: Request) -> Response:
    return await _drawing(request, _chosen(request))


async def game_geometry(request: Request) -> Response:
    saved = services_of(request).hall.store.load(request.path_params["id"])
    try:
        board = next(play_through(replace(saved, lines=[]).record())).board
    except InvalidRecord as error:
        raise StoreError(f"This saved game is damaged: {error}") from error
    return await _drawing(request, board)


ROUTES = [
    Route("/api/boards", upload_board, methods=["POST"]),
    Route("/api/boards/{key}", board_facts),
    Route("/api/boards/{key}/geometry", board_geometry),
    Route("/api/games/{id}/geometry", game_geometry),
]


def _chosen(request: Request) -> Board:
    return services_of(request).atlas.board(request.path_params["key"])


async def _drawing(request: Request, board: Board) -> Response:
    drawing = await services_of(request).atlas.drawing(board)
    return Response(drawing, media_type="application/json")
