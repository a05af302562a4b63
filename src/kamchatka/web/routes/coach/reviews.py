"""A review, cut into short jobs for a worker, which remembers the games that it has judged."""

import time
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from kamchatka.messages import Message, with_words
from kamchatka.table.storage.saved_game import Summary

MAX_MOVES = 50_000
KEPT_REVIEWS = 16
# A job ends with the first turn that takes it past this, so that other reviews get their turn.
JOB_SECONDS = 0.5

Json = dict[str, Any]


def open_hands(summary: Summary) -> tuple[str, ...]:
    """Whose cards and mission a review may betray. Several people may be looking at one screen."""
    players = summary["players"]
    people = tuple(player["name"] for player in players if not player["bot"])
    if summary["phase"] == "over" or not people:
        return tuple(player["name"] for player in players)
    return people if len(people) == 1 else ()


def outline(record: str, summary: Summary) -> Any:
    """All but the mistakes, and whose turns will be searched for those."""
    judged = open_hands(summary)
    review: Json = _study(record).outline | {"judged": judged}
    if summary["goal"] == "mission" and len(judged) < len(summary["players"]):
        review |= {
            "turns": [turn | {"chances": None} for turn in review["turns"]],
            "turning_points": [],
            "notes": [Message("review-note-chances-withheld"), *review["notes"]],
        }
    return with_words(review)


def mistakes(record: str, judged: Collection[str], first: int) -> Json:
    """Those from the turn `first` on, and the `next` turn to ask for; None after the last."""
    study = _study(record)
    deadline = time.monotonic() + JOB_SECONDS
    found: list[Json] = []
    for turn in study.outline["turns"][first:]:
        if turn["number"] > first and time.monotonic() > deadline:
            return {"mistakes": found, "next": turn["number"]}
        if turn["player"] in judged and (mistake := study.mistake(turn["number"])):
            found.append(mistake)
    return {"mistakes": found, "next": None}


class _Study:
    def __init__(self, record: str) -> None:
        # Only the worker pays for loading the coach.
        from kamchatka.analysis.answers import to_json
        from kamchatka.analysis.reviewing.reviewer import Reviewer

        self._reviewer = Reviewer(record)
        self._mistakes: dict[int, Json | None] = {}
        self.outline: Json = to_json(self._reviewer.outline())

    def mistake(self, turn: int) -> Json | None:
        from kamchatka.analysis.answers import to_json

        if turn not in self._mistakes:
            mistake = self._reviewer.judge(turn)
            self._mistakes[turn] = with_words(to_json(mistake)) if mistake else None
        return self._mistakes[turn]


_study = lru_cache(KEPT_REVIEWS)(_Study)
