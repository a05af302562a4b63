"""What is said of a battle, a route or a roll, ready for a terminal or a notebook."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import NamedTuple

from kamchatka.odds.chances import Distribution, open_ratio, ratio
from kamchatka.odds.dice import Dice
from kamchatka.odds.digits import Digits, Number, format_fraction, format_level
from kamchatka.odds.fight import Weight
from kamchatka.odds.limits import FLOAT_ERROR, TooLargeForExactError
from kamchatka.odds.results import Result, roll
from kamchatka.odds.wording import (
    conditions,
    convention,
    counted,
    dice_conditions,
    heading,
    listed,
    sentence,
)

PERCENTILES = (5, 25, 50, 75, 95)
_CHART_ROWS = 24
_TAIL_PERCENT = 0.05


class Row(NamedTuple):
    cells: list[str]
    bar: float | None = None
    """Its length, from 0 to 1."""
    good: bool = True
    """For the attacker."""
    fraction: str = ""


class Section(NamedTuple):
    header: list[str]
    rows: list[Row]


class Report(NamedTuple):
    title: str
    notes: list[str]
    sections: list[Section]


def of_result(
    result: Result,
    decimals: int,
    *,
    outcomes: bool = False,
    chart: bool = False,
    survivors: int | None = None,
) -> Report:
    """Write the figures from floats, and again from fractions if any is in doubt."""

    def write(source: Result) -> tuple[list[Section], _Writer]:
        writer = _Writer(source, Digits(decimals), fractions=result._terms.exact)
        sections = [writer.summary(survivors)]
        sections += [writer.legs()] if len(source._route) > 1 else []
        sections += [writer.spread()]
        sections += [writer.chart()] if chart else []
        return sections + ([writer.outcomes()] if outcomes else []), writer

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
    return Report(title, notes, [section])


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
    return Report(title, sentence(dice_conditions(dice, counts=False)), [section])


def _fraction(number: Number | None, wanted: bool) -> str:
    return format_fraction(number) if wanted and isinstance(number, Fraction) else ""


class _Writer:
    def __init__(self, result: Result, digits: Digits, fractions: bool) -> None:
        self.result, self.digits, self.fractions = result, digits, fractions
        self.size = result.attackers + sum(result._route)
        self.too_rare = bool(result.win) and result.survivors is None

    def summary(self, survivors: int | None) -> Section:
        result = self.result
        rows = [self._chance(["Chance to win"], result.win, float(result.win))]
        if survivors is not None:
            chance = result.win_with(survivors)
            rows.append(self._chance([f"  with {survivors:,} or more left"], chance, float(chance)))
        for label, losses in (
            ("Attacker's expected losses", result.attacker_losses),
            ("  given a win", result.attacker_losses_given_win),
            ("Defender's expected losses", result.defender_losses),
        ):
            if losses is not None:
                fraction = _fraction(losses, self.fractions)
                rows.append(Row([label, self._armies(losses)], fraction=fraction))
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
        groups = list(_groups(self.result))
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


def margins(result: Result) -> Distribution:
    """The end states on one line: the attackers left after a win, or minus the defenders left."""
    return Distribution((-d or a, weight) for (a, d), weight in result._tally.ends.items())


def likely_span(margin: Distribution) -> tuple[int, int]:
    return margin.percentile(_TAIL_PERCENT), margin.percentile(100 - _TAIL_PERCENT)


def _groups(result: Result) -> Iterator[tuple[bool, str, Weight]]:
    """Yield (won, label, weight) for a screenful of ranges of end states, the best first."""
    margin = margins(result)
    low, high = likely_span(margin)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if (high - low) / width < _CHART_ROWS)
    wins = {m: weight for m, weight in margin._weights.items() if m > 0}
    fails = {-m: weight for m, weight in margin._weights.items() if m < 0}
    if result.win:
        for label, weight in _bins(result, wins, low, high, width, "attacker")[::-1]:
            yield True, label, weight
    for label, weight in _bins(result, fails, -high, -low, width, "defender"):
        yield False, label, weight


def _bins(
    result: Result, weights: Mapping[int, Weight], low: int, high: int, width: int, side: str
) -> list[tuple[str, Weight]]:
    """Group by `width`, folding what is outside `low` to `high` into the outermost groups."""
    likely = [armies for armies in weights if low <= armies <= high]
    if not likely:
        return [("any number", result._sum(weights.values()))]
    low, high = min(likely), max(likely)
    bins: dict[int, list[int]] = {}
    for armies in sorted(weights):
        bins.setdefault((min(max(armies, low), high) - 1) // width, []).append(armies)
    return [
        (_span(members[0], members[-1], side), result._sum(weights[m] for m in members))
        for members in bins.values()
    ]


def _span(least: int, most: int, side: str) -> str:
    return counted(least, side) if least == most else f"{least:,}-{most:,} {side}s"
