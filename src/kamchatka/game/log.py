"""The moves made so far, as a chain that copies and views share without copying."""

from typing import NamedTuple

from kamchatka.game.events import Event
from kamchatka.game.moves import Move


class Step(NamedTuple):
    """One move, with its defaults filled in, and all that came of it."""

    player: str
    move: Move
    events: tuple[Event, ...]


# The last step, after the log before it.
Log = tuple["Log", Step] | None


def steps_of(log: Log, since: Log = None) -> list[Step]:
    """The steps in order; with `since`, an earlier state of this log, only those after it."""
    steps = []
    while log is not None and log is not since:
        log, step = log
        steps.append(step)
    return steps[::-1]
