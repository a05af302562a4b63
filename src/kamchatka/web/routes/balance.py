"""The route that measures a board's balance, a second's games at a time."""

import time
from functools import lru_cache
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from kamchatka.arena.balance import DEFAULT_GAMES, BalanceTest, Outcome
from kamchatka.arena.seating import DEFAULT_PLAYERS
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.messages import with_words
from kamchatka.web import Json
from kamchatka.web.access import access_of
from kamchatka.web.bodies import read_json
from kamchatka.web.routes.waiting import json_from
from kamchatka.web.services import services_of

MAX_GAMES = 2_000
_MAX_BODY_BYTES = 1_000
_SECONDS_A_REQUEST = 1
_KEPT_TESTS = 16


class Question(msgspec.Struct, forbid_unknown_fields=True):
    players: Annotated[int, msgspec.Meta(ge=2, le=MAX_PLAYERS)] = DEFAULT_PLAYERS
    games: Annotated[int, msgspec.Meta(ge=1, le=MAX_GAMES)] = DEFAULT_GAMES


async def balance(request: Request) -> Response:
    """The report so far. Only requests drive the games, so a page that is left costs nothing."""
    access_of(request).check_creates(request)
    question = await read_json(request, _MAX_BODY_BYTES, Question, "balance")
    services = services_of(request)
    test = BalanceTest(await services.boards.board(request.path_params["key"]), question.players)
    return await json_from(services.balance, request, _play_on, test, question.games)


ROUTES = [Route("/api/boards/{key}/balance", balance, methods=["POST"])]


def _play_on(test: BalanceTest, games: int) -> Json:
    outcomes, until = _played(test), time.monotonic() + _SECONDS_A_REQUEST
    while len(outcomes) < games and time.monotonic() < until:
        outcomes += test.play(range(len(outcomes), len(outcomes) + 1))
    report: Json = with_words(test.report(outcomes[:games]))
    return report


@lru_cache(_KEPT_TESTS)
def _played(test: BalanceTest) -> list[Outcome]:
    """The games that this worker has played of a test, to be added to."""
    return []
