"""A review, cut into short jobs for a worker, which remembers the games that it has judged."""

import time
from collections.abc import Callable, Collection
from functools import cache, lru_cache
from typing import Any

from kamchatka.messages import Message, with_words
from kamchatka.table.storage.saved_game import SavedGame
from kamchatka.web import Json

MAX_MOVES = 50_000
KEPT_REVIEWS = 16
# A job ends with the first turn that takes it past this, so that other reviews get their turn.
JOB_SECONDS = 0.5


def open_hands(saved: SavedGame) -> tuple[str, ...]:
    """Whose secrets and sight a review may betray. Several people may be looking at one screen.

    Those who watch bots see their cards and missions, but not through fog, offers or targets.
    """
    players = saved.summary["players"]
    people = tuple(player["name"] for player in players if not player["bot"])
    if _is_over(saved) or not (people or _keeps_secrets_from_spectators(saved)):
        return tuple(player["name"] for player in players)
    return people if len(people) == 1 else ()


def hides_board(saved: SavedGame) -> bool:
    """Whether the true board may not be shown yet."""
    return not _is_over(saved) and saved.start().rules.fog != "none"


def outline(saved: SavedGame, own: list[str] | None = None) -> object:
    """A review without its mistakes, and whose turns are `judged` for those.

    The asker's `own` seats are by default those of all the people, as at one screen.
    """
    summary, judged = saved.summary, open_hands(saved)
    if own is None:
        own = [player["name"] for player in summary["players"] if not player["bot"]]
    review: Json = _review_of(saved.record())[0] | {"judged": judged, "own": own}
    withheld = {"mission": "chances", "assassin": "targets"}.get(summary["goal"])
    if hides_board(saved):
        review, withheld = review | _own_luck(review, judged) | {"notes": []}, "fog"
    if withheld and len(judged) < len(summary["players"]):
        review |= {
            "turns": [turn | {"chances": None} for turn in review["turns"]],
            "turning_points": [],
            "notes": [Message(f"review-note-{withheld}-withheld"), *review["notes"]],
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


def _is_over(saved: SavedGame) -> bool:
    return saved.summary["phase"] == "over"


def _keeps_secrets_from_spectators(saved: SavedGame) -> bool:
    rules = saved.start().rules
    return rules.fog != "none" or rules.truces or rules.goal == "assassin"


def _own_luck(review: Json, players: Collection[str]) -> Json:
    """A review's luck in only the battles of these players, who saw both ends of them."""
    return {
        "luck": [each for each in review["luck"] if each["player"] in players],
        "battles": [b for b in review["battles"] if {b["player"], b["defender"]} & {*players}],
        # Which of them are among the rarest would tell of the others.
        "unusual_battles": [],
    }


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
