"""The few lines under the map, and which of them stay when there are too many."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from rich.console import Console
from rich.text import Text

LAST_LINES = 2  # of what has just happened, which stand under the map and not above it


class Rank(IntEnum):
    """Who gets room first. Down to SECRET, each has a line before any has two."""

    NEWS = 0
    INSTRUCTION = 1
    PLAYERS = 2
    WINDOW = 3
    SECRET = 4
    ODDS = 5
    RULES = 6
    LEGEND = 7


class Note(NamedTuple):
    rank: Rank
    text: Text


def fitted_notes(notes: Sequence[Note], console: Console, room: int | None) -> list[Text]:
    """The notes in their order, wrapped into at most `room` lines. What is cut ends in dots."""
    wrapped = [[*filter(None, note.text.wrap(console, console.width))] for note in notes]
    left = sum(map(len, wrapped)) if room is None else room
    kept = [0] * len(notes)
    by_rank = sorted(range(len(notes)), key=lambda index: notes[index].rank)
    wishes = [(index, 1) for index in by_rank if notes[index].rank <= Rank.SECRET]
    for index, wish in wishes + [(index, len(wrapped[index])) for index in by_rank]:
        more = min(left, min(wish, len(wrapped[index])) - kept[index])
        kept[index] += more
        left -= more
    shown: list[Text] = []
    for lines, count in zip(wrapped, kept, strict=True):
        shown += lines[:count]
        if 0 < count < len(lines):
            shown[-1] = shown[-1] + lines[count]
            shown[-1].truncate(min(console.width, shown[-1].cell_len - 1), overflow="ellipsis")
    return shown
