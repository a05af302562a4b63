"""What is said of a battle, a route or a roll, ready for a terminal or a notebook."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from kamchatka.odds.chances import Distribution, open_ratio, ratio
from kamchatka.odds.dice import Dice
from kamchatka.odds.digits import Digits, Number, format_fraction, format_level
from kamchatka.odds.display import grouping
from kamchatka.odds.display.wording import (
    conditions,
    convention,
    dice_conditions,
    heading,
    listed,
    sentence,
)
from kamchatka.odds.fight import Weight
from kamchatka.odds.limits import FLOAT_ERROR, TooLargeForExactError
from kamchatka.odds.results import Result, roll
from kamchatka.reading import counted

PERCENTILES = (5, 25, 50, 75, 95)
_LOSSES = {
    "attacker_losses": "Attacker's expected losses",
    "attacker_losses_given_win": "  given a win",
    "defender_losses": "Defender's expected losses",
}


class Row(NamedTuple):
    cells: list[str]
    bar: float | None = None
    """Its length, from 0 to 1."""
    good: bool = True
    """For the attacker."""
    fraction: str = ""
    key: str = ""
    """In a summary, the name of what it shows."""


class Section(NamedTuple):
    header: list[str]
    rows: list[Row]


class Report(NamedTuple):
    title: str
    notes: list[str]
    sections: dict[str, Section]


def of_result(
    result: Result,
    decimals: int,
    *,
    outcomes: bool = False,
    chart: bool = False,
    survivors: int | None = None,
) -> Report:
    """Write the figures from floats, and again from fractions if any is in doubt."""

    def write(source: Result) -> tuple[dict[str, Section], _Writer]:
        writer = _Writer(source, Digits(decimals), fractions=result._terms.exact)
        sections = {"summary": writer.summary(survivors)}
        if len(source._route) > 1:
            sections["legs"] = writer.legs()
        sections["spread"] = writer.spread()
        if chart:
            sections["chart"] = writer.chart()
        if outcomes:
            sections["outcomes"] = writer.outcomes()
        return sections, writer

    sections, writer = write(result)
    if writer.digits.doubts or writer.too_rare:
        with suppress(TooLargeForExactError):
            sections, writer = write(result._exactly())
    notes = [convention(result._terms), *writer.digits.notes()]
    if not result.win:
        notes.append(f"It cannot win: an attack needs a stack of over {result._terms.limit:,}.")
    notes += ["A win is too rare to say what it would leave."] * writer.too_rare
    if outcomes and (cut := writer.result._dropped_below()):
        notes.append(f"End states with a chance below about {cut:g} are left out.")
    return Report(heading(result.attackers, result._route, result._terms), notes, sections)


def of_need(result: Result, wanted: Fraction, survivors: int, decimals: int) -> Report:
    """Say that `result` has just enough attackers, beside the chance with one fewer."""
    tried = [result]
    if result.attackers > 1:
        tried.insert(0, replace(result, attackers=result.attackers - 1))
    section, digits = _tries(tried, survivors, decimals)
    if digits.doubts:
        with suppress(TooLargeForExactError):
            section, digits = _tries([each._exactly() for each in tried], survivors, decimals)
    title = (
        f"{counted(result.attackers, 'army', 'armies')} for a chance of {format_level(wanted)} "
        f"to beat {listed(result._route)}" + (f" with {survivors:,} left" if survivors else "")
    )
    notes = [*sentence(conditions(result._terms)), convention(result._terms), *digits.notes()]
    return Report(title, notes, {"tries": section})


def _tries(tried: list[Result], survivors: int, decimals: int) -> tuple[Section, Digits]:
    digits, rows = Digits(decimals), []
    for result in tried:
        chance, enough = result.win_with(survivors), result is tried[-1]
        cells = [f"{result.attackers:,}", digits.chance(chance), "enough" if enough else "too few"]
        rows.append(Row(cells, float(chance), enough))
    return Section(["Attackers", "Chance", ""], rows), digits


def of_roll(
    attacker_dice: int, defender_dice: int, dice: Dice, decimals: int, exact: bool
) -> Report:
    digits = Digits(decimals)
    chances = roll(attacker_dice, defender_dice, dice=dice, exact=True)
    rows = [
        Row([str(a), str(d), digits.chance(chance)], float(chance), a < d, _fraction(chance, exact))
        for (a, d), chance in chances.items()
    ]
    title = f"One roll: {counted(attacker_dice, 'die', 'dice')} v {defender_dice}"
    section = Section(["Attacker loses", "Defender loses", "Chance"], rows)
    return Report(title, sentence(dice_conditions(dice, counts=False)), {"roll": section})


def _fraction(number: Number | None, wanted: bool) -> str:
    return format_fraction(number) if wanted and isinstance(number, Fraction) else ""


class _Writer:
    def __init__(self, result: Result, digits: Digits, fractions: bool) -> None:
        self.result, self.digits, self.fractions = result, digits, fractions
        self.size = result.attackers + sum(result._route)
        self.too_rare = bool(result.win) and result.survivors is None

    def summary(self, survivors: int | None) -> Section:
        result = self.result
        chances = [("win", "Chance to win", result.win)]
        if survivors is not None:
            label = f"  with {survivors:,} or more left"
            chances.append(("win_with", label, result.win_with(survivors)))
        rows = [
            self._chance([label], chance, float(chance))._replace(key=key)
            for key, label, chance in chances
        ]
        for key, label in _LOSSES.items():
            if (losses := getattr(result, key)) is not None:
                fraction = _fraction(losses, self.fractions)
                rows.append(Row([label, self._armies(losses)], fraction=fraction, key=key))
        return Section([], rows)

    def legs(self) -> Section:
        rows = []
        for number, leg in enumerate(self.result._tally.legs, 1):
            cells = [str(number), f"{leg.defenders:,}", self._armies(leg.attackers_left)]
            rows.append(self._chance(cells, leg.win, float(leg.win)))
        return Section(["Territory", "Defenders", "Left if taken", "Chance to take"], rows)

    def spread(self) -> Section:
        result = self.result
        rows = [
            Row([label, *self._statistics(armies)])
            for label, armies in (
                ("Attackers" if len(result._route) == 1 else "In the stack", result.attackers_left),
                ("  given a win", result.survivors),
                ("Defenders", result.defenders_left),
            )
            if armies is not None
        ]
        percentiles = ["Median" if p == 50 else f"{p}%" for p in PERCENTILES]
        return Section(["Armies left", "Mean", "Std dev", *percentiles], rows)

    def outcomes(self) -> Section:
        result = self.result
        tallest = float(max(result.outcomes.values()))
        rows = []
        so_far: Weight = 0
        for (a, d), chance in result.outcomes.items():
            so_far += result._tally.ends[a, d]
            at_least = "" if d else self.digits.chance(open_ratio(so_far, result._tally.total))
            cells = [
                "Fail" if d else "Win",
                f"{a:,}",
                f"{d:,}",
                self.digits.chance(chance),
                at_least,
            ]
            fraction = _fraction(chance, self.fractions)
            rows.append(Row(cells, float(chance) / tallest, not d, fraction))
        return Section(["End", "Attackers", "Defenders", "Chance", "Or better"], rows)

    def chart(self) -> Section:
        groups = list(grouping.groups(self.result))
        divide = open_ratio if len(groups) > 1 else ratio
        chances = [divide(weight, self.result._tally.total) for _, _, weight in groups]
        tallest = max(chances)
        rows = [
            self._chance(["Win" if won else "Fail", label], chance, float(chance / tallest), won)
            for (won, label, _), chance in zip(groups, chances, strict=True)
        ]
        return Section(["End", "Left", "Chance"], rows)

    def _chance(self, cells: list[str], chance: Number, bar: float, good: bool = True) -> Row:
        fraction = _fraction(chance, self.fractions)
        return Row([*cells, self.digits.chance(chance)], bar, good, fraction)

    def _armies(self, armies: Number | None) -> str:
        return "-" if armies is None else self.digits.armies(armies, self.size)

    def _statistics(self, armies: Distribution) -> list[str]:
        cells = [self._armies(armies.mean), self.digits.root(armies.variance, self.size)]
        error = 0 if self.result._terms.exact else 100 * FLOAT_ERROR
        for percent in PERCENTILES:
            low, high = armies.percentile(percent - error), armies.percentile(percent + error)
            cells.append(f"{low:,}" if low == high else self.digits.guess(f"{low:,}"))
        return cells
