"""The stored puzzles, and which belongs to which day."""

import json
from collections.abc import Iterable
from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path
from string import ascii_letters
from typing import Any, NamedTuple

from kamchatka.puzzles.puzzle import ME, NEIGHBOURS, Front, Plan, Puzzle, stacks_beside

FILE = Path(__file__).with_name("puzzles.json")
GRADES = 5
# In the file a territory is one letter.
_LETTERS = dict(zip(NEIGHBOURS, ascii_letters, strict=False))
_IDS = {letter: id for id, letter in _LETTERS.items()}


class Entry(NamedTuple):
    """A puzzle with its grade, its proven answer and the best of the obvious ones."""

    puzzle: Puzzle
    grade: int
    best: Plan
    obvious: Plan

    @property
    def id(self) -> str:
        """A digest of the question alone, which tells nothing of the answer."""
        return sha256(json.dumps(_question_row(self.puzzle)).encode()).hexdigest()[:8]


class Series(NamedTuple):
    """Puzzles that were mined together, for the days from `start`."""

    start: date
    entries: list[Entry]


@cache
def stored() -> list[Series]:
    return loads(FILE.read_text(encoding="utf-8"))


@cache
def by_id() -> dict[str, Entry]:
    return {entry.id: entry for series in stored() for entry in series.entries}


def of_day(calendar: list[Series], day: date) -> Entry:
    """From its start the latest series is played, then all the earlier ones, and so round."""
    *earlier, latest = [series for series in calendar if series.start <= day] or calendar[:1]
    entries = [entry for series in (latest, *earlier) for entry in series.entries]
    return entries[(day - latest.start).days % len(entries)]


def loads(text: str) -> list[Series]:
    series = json.loads(text).items()
    return [Series(date.fromisoformat(start), [*map(_entry, rows)]) for start, rows in series]


def dumps(calendar: list[Series]) -> str:
    """JSON with a line for each puzzle."""
    blocks = []
    for start, entries in calendar:
        rows = ",\n".join(json.dumps(_row(entry), separators=(",", ":")) for entry in entries)
        blocks.append(f'"{start}":[\n{rows}\n]')
    return "{" + ",".join(blocks) + "}\n"


def _word(ids: Iterable[str]) -> str:
    return "".join(_LETTERS[id] for id in ids)


def _ids(word: str) -> tuple[str, ...]:
    return tuple(_IDS[letter] for letter in word)


def _question_row(puzzle: Puzzle) -> list[Any]:
    front = puzzle.front
    owners = "".join(str(puzzle.owners[id]) for id in NEIGHBOURS)
    board = [owners, [front.armies[id] for id in NEIGHBOURS], puzzle.to_place, front.to_place]
    return [puzzle.kind, puzzle.subject, *board, _word(front.field), _word(front.targets)]


def _row(entry: Entry) -> list[Any]:
    return [*_question_row(entry.puzzle), entry.grade, *map(_plan_row, (entry.best, entry.obvious))]


def _plan_row(plan: Plan) -> list[Any]:
    """The placement, the ends of each attack or of the fortification, and how many fortify."""
    place = {_LETTERS[id]: count for id, count in plan.place.items()}
    if plan.fortify:
        return [place, _word(plan.fortify[:2]), plan.fortify[2]]
    return [place, "".join(map(_word, plan.attacks))]


def _plan(letters: dict[str, int], word: str, fortifying: int = 0) -> Plan:
    place, ends = {_IDS[letter]: count for letter, count in letters.items()}, _ids(word)
    if fortifying:
        return Plan(place, fortify=(ends[0], ends[1], fortifying))
    return Plan(place, tuple(zip(ends[::2], ends[1::2], strict=True)))


def _entry(row: list[Any]) -> Entry:
    kind, subject, seats, counts, to_place, attackers, field, targets, grade, best, obvious = row
    owners = dict(zip(NEIGHBOURS, map(int, seats), strict=True))
    stacks = stacks_beside(_ids(field), owners, int(subject) if kind == "survive" else ME)
    armies = dict(zip(NEIGHBOURS, counts, strict=True))
    front = Front(armies, attackers, stacks, _ids(field), _ids(targets))
    return Entry(
        Puzzle(kind, subject, owners, to_place, front), grade, _plan(*best), _plan(*obvious)
    )
