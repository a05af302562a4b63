"""A table as the figures to show, each right in its digits and in its colour."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from fractions import Fraction
from itertools import product, repeat
from typing import NamedTuple

from kamchatka.odds.digits import Digits, Number, format_level
from kamchatka.odds.display.wording import conditions, convention, sentence
from kamchatka.odds.limits import FLOAT_ERROR, TooLargeForExactError, share
from kamchatka.odds.results import Battle
from kamchatka.odds.tables import (
    DEFAULT_CONFIDENCE,
    MAX_WORK,
    Cell,
    Measure,
    Table,
    battle_work,
    cell_of,
)

TITLES = {
    "win": "Chance that the attacker wins",
    "attacker_losses": "The attacker's expected losses",
    "defender_losses": "The defender's expected losses",
}
_EVEN = Fraction(1, 2)
_PREVIEW_ROWS, _PREVIEW_COLUMNS = 40, 20


class Band(Enum):
    """Where a chance to win stands against the confidence level."""

    SAFE = "safe"
    FAIR = "fair"
    POOR = "poor"


class Figure(NamedTuple):
    text: str
    band: Band


class Sheet(NamedTuple):
    title: str
    notes: list[str]
    legend: dict[Band, str]
    attackers: tuple[int, ...]
    defenders: tuple[int, ...]
    rows: list[list[Figure]]

    def parts(self, height: int, width: int) -> Iterator["Sheet"]:
        """Cut into pieces of at most that size, as even as can be."""
        for across, down in product(_cuts(self.defenders, width), _cuts(self.attackers, height)):
            yield self._replace(
                attackers=self.attackers[down],
                defenders=self.defenders[across],
                rows=[row[across] for row in self.rows[down]],
            )

    def widest(self) -> int:
        figures = max(len(figure.text) for row in self.rows for figure in row)
        return max(figures, len(f"{max(self.defenders):,}"))


def _cuts(items: tuple[int, ...], most: int) -> list[slice]:
    pieces = -(-len(items) // max(most, 1))
    size = -(-len(items) // pieces)
    return [slice(start, start + size) for start in range(0, len(items), size)]


class _Writer:
    """Writes cells, and keeps the places of those that floats leave in doubt."""

    def __init__(self, show: Measure, level: Fraction, digits: Digits) -> None:
        self.show, self.digits = show, digits
        self.level, self.rough_level = level, float(level)
        self.doubtful: list[tuple[int, int]] = []
        self.too_close = False

    def figure(self, attackers: int, defenders: int, win: Number, value: Number) -> Figure:
        doubts = self.digits.doubts
        if self.show == "win":
            text = self.digits.chance(win)
        else:
            text = self.digits.armies(value, attackers + defenders)
        close = isinstance(win, float) and (
            abs(win - self.rough_level) < FLOAT_ERROR or abs(win - 0.5) < FLOAT_ERROR
        )
        self.too_close |= close
        if close or self.digits.doubts > doubts:
            self.doubtful.append((attackers, defenders))
        if win >= (self.rough_level if isinstance(win, float) else self.level):
            return Figure(text, Band.SAFE)
        return Figure(text, Band.FAIR if win >= 0.5 else Band.POOR)

    def notes(self) -> list[str]:
        close = ["Some chances are too close to a level to be sure of their side of it."]
        return self.digits.notes() + close * self.too_close


def of_table(
    table: Table, show: Measure, confidence: Number, decimals: int | None, separator: str = ","
) -> Sheet:
    """Write every cell, and then again those in doubt, from fractions if they can be had."""
    level = checked_confidence(confidence)
    decimals = int(show != "win") if decimals is None else decimals
    first, second = (_Writer(show, level, Digits(decimals, separator)) for _ in range(2))
    defenders = table.defenders
    rows = [
        list(map(first.figure, repeat(a), defenders, wins, values))
        for a, wins, values in zip(table.attackers, table.rows(), table.rows(show), strict=True)
    ]
    for (a, d), cell in _settled(table, first.doubtful):
        rows[table._rows[a]][table._columns[d]] = second.figure(a, d, cell.win, getattr(cell, show))
    notes = [*sentence(conditions(table._terms)), convention(table._terms), *second.notes()]
    return Sheet(TITLES[show], notes, _legend(level), table.attackers, defenders, rows)


def checked_confidence(confidence: Number) -> Fraction:
    level = share(confidence, "the confidence")
    if level in (0, 1):
        raise ValueError("the confidence must be above 0% and below 100%")
    return level


def _legend(level: Fraction) -> dict[Band, str]:
    legend = {Band.SAFE: f"wins {format_level(level)} of the time or more"}
    if level > _EVEN:
        legend[Band.FAIR] = "50% or more"
    return legend | {Band.POOR: f"less than {format_level(min(level, _EVEN))}"}


def _settled(
    table: Table, doubtful: list[tuple[int, int]]
) -> Iterator[tuple[tuple[int, int], Cell]]:
    """Yield the cells again: exact as far as the limit on work allows, the smallest first."""
    terms = replace(table._terms, exact=True)
    exact: Table | dict[tuple[int, int], Cell] = {}
    if len(doubtful) > 50:
        rows, columns = (tuple(set(side)) for side in zip(*doubtful, strict=True))
        with suppress(TooLargeForExactError):
            exact = Table(rows, columns, terms)
    allowance = MAX_WORK / 6
    for a, d in sorted(doubtful, key=sum):
        cell = exact.get((a, d))
        if cell is None and (allowance := allowance - battle_work(a, d, terms)) > 0:
            with suppress(TooLargeForExactError):
                cell = cell_of(Battle(a, (d,), terms))
        yield (a, d), cell or table[a, d]


def preview(table: Table) -> Sheet:
    """The top left corner of a table, which is all that a notebook should be sent."""
    corner = table._corner(_PREVIEW_ROWS, _PREVIEW_COLUMNS)
    sheet = of_table(corner, "win", DEFAULT_CONFIDENCE, None)
    if len(table) > len(sheet.attackers) * len(sheet.defenders):
        sheet.notes.append(f"A corner of {len(table.attackers):,} by {len(table.defenders):,}.")
    return sheet
