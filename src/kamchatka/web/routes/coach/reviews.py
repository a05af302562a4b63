"""A review, cut into short jobs for a worker, which remembers the games that it has judged."""

import time
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import Any

from kamchatka.messages import Message, with_words
from kamchatka.table.storage.saved_game import SavedGame, Summary
from kamchatka.web import Json

MAX_MOVES = 50_000
KEPT_REVIEWS = 16
# A job ends with the first turn that takes it past this, so that other reviews get their turn.
JOB_SECONDS = 0.5


def open_hands(summary: Summary) -> tuple[str, ...]:
    """Whose cards and mission a review may betray. Several people may be looking at one screen."""
    players = summary["players"]
    people = tuple(player["name"] for player in players if not player["bot"])
    if summary["phase"] == "over" or not people:
        return tuple(player["name"] for player in players)
    return people if len(people) == 1 else ()


def outline(saved: SavedGame) -> object:
    """A review without its mistakes, and whose turns are `judged` for those."""
    summary, judged = saved.summary, open_hands(saved.summary)
    review: Json = _review_of(saved.record())[0] | {"judged": judged}
    if summary["goal"] == "mission" and len(judged) < len(summary["players"]):
        review |= {
            "turns": [turn | {"chances": None} for turn in review["turns"]],
            "turning_points": [],
            "notes": [Message("review-note-chances-withheld"), *review["notes"]],
        }
    return with_words(review)


def mistakes(record: str, judged: Collection[str], first: int) -> Json:
    """The mistakes from the turn `first` on, and the `next` turn to ask for, if any."""
    review, mistake_in = _review_of(record)
    deadline = time.monotonic() + JOB_SECONDS
    found: list[Json] = []
    for turn in review["turns"][first:]:
        if turn["number"] > first and time.monotonic() > deadline:
            return {"mistakes": found, "next": turn["number"]}
        if turn["player"] in judged and (mistake := mistake_in(turn["number"])):
            found.append(mistake)
    return {"mistakes": found, "next": None}


@lru_cache(KEPT_REVIEWS)
def _review_of(record: str) -> tuple[Json, Callable[[int], Json | None]]:
    """A review's outline, and a function that gives a turn's mistake and remembers it."""
    # Only the worker pays for loading the coach.
    from kamchatka.analysis.answers import to_json
    from kamchatka.analysis.reviewing.reviewer import Reviewer

    @cache
    def mistake_in(turn: int) -> Any:
        mistake = reviewer.judge(turn)
        return mistake and with_words(to_json(mistake))

    reviewer = Reviewer(record)
    return to_json(reviewer.outline()), mistake_in
