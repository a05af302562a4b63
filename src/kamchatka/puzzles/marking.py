"""What a player is told: the question, and after their plan the answer."""

from typing import Any

from kamchatka.messages import with_words
from kamchatka.puzzles import wording
from kamchatka.puzzles.chances import chance_of
from kamchatka.puzzles.collection import Entry
from kamchatka.puzzles.defence_search import reply_to
from kamchatka.puzzles.puzzle import ROUNDING, TOLERANCE, Plan, Puzzle, check


def question(puzzle: Puzzle) -> dict[str, Any]:
    """All that is shown before the player has answered, as JSON values."""
    front = puzzle.front
    fields: dict[str, Any] = {
        "kind": puzzle.kind,
        "territories": {id: [seat, front.armies[id]] for id, seat in puzzle.owners.items()},
        "to_place": puzzle.to_place,
        "stacks": front.stacks,
        "field": front.field,
        "targets": front.targets,
    }
    if puzzle.kind == "survive":
        fields["rival"] = {"seat": int(puzzle.subject), "to_place": front.to_place}
    return with_words(fields | {"goal": wording.goal(puzzle)} if front.targets else fields)


def chance(puzzle: Puzzle, plan: Plan) -> float:
    """The exact chance that a plan reaches the puzzle's goal."""
    return reply_to(puzzle, plan)[0] if puzzle.kind == "survive" else chance_of(puzzle.front, plan)


def mark(entry: Entry, plan: Plan) -> dict[str, Any]:
    """A plan beside the best, as JSON values. Raises `ValueError` if the puzzle forbids it."""
    puzzle = entry.puzzle
    check(puzzle, plan)
    yours, best, obvious = (chance(puzzle, each) for each in (plan, entry.best, entry.obvious))
    verdict = (
        "best" if yours >= best - ROUNDING else "solved" if yours >= best - TOLERANCE else "missed"
    )
    # Of several plans that are equally good, the player's own is the one to show.
    answer = plan if verdict == "best" else entry.best
    fields = {
        "verdict": verdict,
        "yours": {"chance": yours, "steps": wording.steps(puzzle, plan)},
        "best": {"chance": best, "steps": wording.steps(puzzle, answer)},
        "obvious": {"chance": obvious},
    }
    if verdict != "best":
        fields["why"] = wording.why(puzzle, answer, plan, "yours")
    elif obvious < best - TOLERANCE:
        fields["why"] = wording.why(puzzle, answer, entry.obvious, "obvious")
    return with_words(fields)
