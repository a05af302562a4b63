"""End states laid out on one line, and gathered into the bars of a chart."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import NamedTuple

from kamchatka.odds.chances import Distribution
from kamchatka.odds.fight import Weight
from kamchatka.odds.results import Result
from kamchatka.reading import counted

_MOST_GROUPS = 24
_TAIL_PERCENT = 0.05


class Group(NamedTuple):
    won: bool
    label: str
    weight: Weight


def margins(result: Result) -> Distribution:
    """The end states on one line: the attackers left after a win, or minus the defenders left."""
    return Distribution((-d or a, weight) for (a, d), weight in result._tally.ends.items())


def likely_span(margin: Distribution) -> tuple[int, int]:
    return margin.percentile(_TAIL_PERCENT), margin.percentile(100 - _TAIL_PERCENT)


def groups(result: Result) -> Iterator[Group]:
    """A screenful of ranges of end states, the best first."""
    margin = margins(result)
    low, high = likely_span(margin)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if (high - low) / width < _MOST_GROUPS)
    wins = {m: weight for m, weight in margin._weights.items() if m > 0}
    fails = {-m: weight for m, weight in margin._weights.items() if m < 0}
    if result.win:
        for label, weight in _bins(result, wins, low, high, width, "attacker")[::-1]:
            yield Group(True, label, weight)
    for label, weight in _bins(result, fails, -high, -low, width, "defender"):
        yield Group(False, label, weight)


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
