"""The routes of puzzles and lessons. The server keeps nothing of who has solved what."""

from datetime import date

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from kamchatka.messages import Message
from kamchatka.puzzles import collection, lessons, marking
from kamchatka.puzzles.chances import wins
from kamchatka.puzzles.collection import Entry
from kamchatka.puzzles.puzzle import Plan
from kamchatka.table.errors import UnknownGame
from kamchatka.web.access import access_of
from kamchatka.web.bodies import read_json
from kamchatka.web.routes.waiting import json_from
from kamchatka.web.services import services_of

MAX_PLAN_BYTES = 4000


async def listing(request: Request) -> Response:
    entries = collection.by_id().items()
    return JSONResponse(
        [{"id": id, "kind": each.puzzle.kind, "grade": each.grade} for id, each in entries]
    )


async def of_day(request: Request) -> Response:
    try:
        day = date.fromisoformat(request.path_params["date"])
    except ValueError:
        raise ValueError(Message("puzzles-bad-date")) from None
    return _question(collection.of_day(collection.stored(), day))


async def by_id(request: Request) -> Response:
    return _question(_found(collection.by_id().get(request.path_params["id"])))


async def lesson_positions(request: Request) -> Response:
    """Each position, with the odds of its first stack against each territory of its field."""
    shown = {}
    for name, puzzle in lessons.POSITIONS.items():
        armies, stack = puzzle.front.armies, puzzle.front.stacks[0]
        odds = {id: float(wins(armies[id])[armies[stack]].sum()) for id in puzzle.front.field}
        shown[name] = marking.question(puzzle) | {"id": name, "odds": odds}
    return JSONResponse(shown)


async def answer(request: Request) -> Response:
    access_of(request).check_pace(request)
    id = request.path_params["id"]
    entry = _found(collection.by_id().get(id) or lessons.entry(id))
    plan = await read_json(request, MAX_PLAN_BYTES, Plan, "question")
    return await json_from(services_of(request).analysis, request, marking.mark, entry, plan)


def _found(entry: Entry | None) -> Entry:
    if entry is None:
        raise UnknownGame(Message("puzzles-unknown"))
    return entry


def _question(entry: Entry) -> Response:
    return JSONResponse(marking.question(entry.puzzle) | {"id": entry.id, "grade": entry.grade})


ROUTES = [
    Route("/api/puzzles", listing),
    Route("/api/puzzles/day/{date}", of_day),
    Route("/api/puzzles/{id}", by_id),
    Route("/api/puzzles/{id}/answer", answer, methods=["POST"]),
    Route("/api/lessons", lesson_positions),
]
