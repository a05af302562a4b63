"""The boundary of a battle's interior in floats, by repeated squaring.

T(n, k), the chance of losing k armies in n rolls, is a coefficient of the n-th power of one
roll's polynomial. Squaring skips ahead to the last n that is still clear of an edge; from
there, the values beside the edge are read off a block of rolls at a time. Only positive numbers
are added and multiplied, so small chances keep their relative accuracy for any dice.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from math import log, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kamchatka.odds.chances import State

Floats = NDArray[np.float64]
Roll = tuple[float, ...]

_BLOCK = 128
_PIECE = 1024


class _Series(NamedTuple):
    """Chances of the consecutive numbers from `first`; all others are negligible."""

    first: int
    chances: Floats

    @property
    def end(self) -> int:
        return self.first + len(self.chances)

    def between(self, start: int, end: int) -> Floats:
        chances = np.zeros(end - start)
        low, high = max(start, self.first), min(end, self.end)
        if low < high:
            chances[low - start : high - start] = self.chances[low - self.first : high - self.first]
        return chances

    def plus(self, other: "_Series", negligible: float) -> "_Series":
        """The sum of two independent losses. Rescaling keeps rounding from compounding."""
        chances = _convolve(self.chances, other.chances)
        return _trimmed(self.first + other.first, chances / chances.sum(), negligible)

    def items(self, negligible: float) -> Iterator[tuple[int, float]]:
        kept = np.flatnonzero(self.chances > negligible)
        return zip((kept + self.first).tolist(), self.chances[kept].tolist(), strict=True)


def _convolve(one: Floats, other: Floats) -> Floats:
    """Convolve in pieces that stay in the cache, and are too short for BLAS to start threads on."""
    short, long = sorted((one, other), key=len)
    if len(short) <= _PIECE:
        return np.convolve(long, short)
    result = np.zeros(len(long) + len(short) - 1)
    for start in range(0, len(short), _PIECE):
        piece = np.convolve(long, short[start : start + _PIECE])
        result[start : start + len(piece)] += piece
    return result


def _trimmed(first: int, chances: Floats, negligible: float) -> _Series:
    kept = chances > negligible
    low, high = int(kept.argmax()), len(kept) - int(kept[::-1].argmax())
    return _Series(first + low, chances[low:high])


def weights(
    roll: Roll, stacks: dict[int, float], defenders: int, corner: State, negligible: float
) -> dict[State, float]:
    """The chance of passing through each state on the boundary, from stacks in the interior."""
    sizes = range(min(stacks), max(stacks) + 1)
    start = _Series(sizes[0], np.array([stacks.get(size, 0.0) for size in sizes]))
    spare_a, spare_d = sizes[-1] - corner[0], defenders - corner[1]
    states: dict[State, float] = {}
    for killed, lost in _edge(roll[::-1], spare_d, spare_a, negligible):
        left = _Series(start.first - lost.end + 1, _convolve(start.chances, lost.chances[::-1]))
        states |= {(a, defenders - killed): p for a, p in left.items(negligible) if a >= corner[0]}
    attackers_edge = _mixed_edge if len(start.chances) > 1 else _single_edge
    for a, kills in attackers_edge(roll, start, corner[0], spare_d, negligible):
        states |= {(a, defenders - n): p for n, p in kills.items(negligible) if n <= spare_d}
    return states


def _edge(roll: Roll, spare: int, other_spare: int, negligible: float) -> list[tuple[int, _Series]]:
    """For each own loss within a roll of `spare`: the chance of passing it, by the other's loss."""
    pairs = len(roll) - 1
    lines = range(max(spare - pairs + 1, 0), spare + 1)
    first, last = _rolls_clear_of(roll, lines[0], negligible), (spare + other_spare) // pairs
    if first > last:
        return []
    table = _first_powers(roll)
    stride = _trimmed(0, table[-1], negligible)
    row = _power(roll, first, negligible)
    blocks = []
    for _ in range(first, last + 1, _BLOCK):
        near = [row.between(line - pairs * _BLOCK, line + 1)[::-1] for line in lines]
        blocks.append(np.einsum("lk,nk->ln", near, table[:-1]))
        row = row.plus(stride, negligible)
        if row.first > spare:
            break
    by_losses = np.zeros((len(lines), len(blocks) * _BLOCK * pairs))
    by_losses[:, ::pairs] = np.hstack(blocks)
    return [(line, _Series(first * pairs - line, by_losses[i])) for i, line in enumerate(lines)]


def _single_edge(
    roll: Roll, start: _Series, least: int, spare_d: int, negligible: float
) -> list[tuple[int, _Series]]:
    """For each stack within a roll of `least`: the chance of passing it, by defenders killed."""
    return [
        (start.first - lost, _Series(kills.first, kills.chances * start.chances[0]))
        for lost, kills in _edge(roll, start.first - least, spare_d, negligible)
    ]


def _mixed_edge(
    roll: Roll, start: _Series, least: int, spare_d: int, negligible: float
) -> list[tuple[int, _Series]]:
    """`_single_edge` for many stacks: roll by roll, as each meets the edge at another loss."""
    pairs = len(roll) - 1
    first = _rolls_clear_of(roll, start.first - least - pairs + 1, negligible)
    last = (start.end - 1 - least + spare_d) // pairs
    if first > last:
        return []
    row, one_roll = _power(roll, first, negligible), _Series(0, np.array(roll))
    kills = np.zeros((pairs, spare_d + 1))
    for rolls in range(first, last + 1):
        fallen = rolls * pairs
        if row.first >= start.end - least or fallen - row.end >= spare_d:
            break
        for line, a in enumerate(range(least, least + pairs)):
            low = max(row.first, start.first - a, fallen - spare_d)
            high = min(row.end, start.end - a)
            if low < high:
                losing = row.chances[low - row.first : high - row.first]
                having = start.chances[a + low - start.first : a + high - start.first]
                kills[line, fallen - high + 1 : fallen - low + 1] += (losing * having)[::-1]
        row = row.plus(one_roll, negligible)
    return [(least + line, _Series(0, kills[line])) for line in range(pairs)]


def _rolls_clear_of(roll: Roll, losses: int, negligible: float) -> int:
    """A number of rolls before which `losses` are out of reach, by Bernstein's inequality."""
    pairs, odds = len(roll) - 1, -log(negligible)
    mean = sum(k * chance for k, chance in enumerate(roll))
    variance = sum((k - mean) ** 2 * chance for k, chance in enumerate(roll))

    def reach(n: int) -> float:
        return min(n * pairs, n * mean + sqrt(2 * n * variance * odds) + pairs * odds * 2 / 3)

    return bisect_left(range(2**30), float(losses), key=reach)


def _power(roll: Roll, rolls: int, negligible: float) -> _Series:
    """The losses in so many rolls."""
    if rolls <= _BLOCK:
        return _trimmed(0, _first_powers(roll)[rolls], negligible)
    half = _power(roll, rolls // 2, negligible)
    row = half.plus(half, negligible)
    return row.plus(_Series(0, np.array(roll)), negligible) if rolls % 2 else row


@lru_cache(maxsize=16)
def _first_powers(roll: Roll) -> Floats:
    """T(n, k) for every n up to a block."""
    table = np.zeros((_BLOCK + 1, _BLOCK * (len(roll) - 1) + 1))
    row = np.ones(1)
    for n in range(_BLOCK + 1):
        table[n, : len(row)] = row / row.sum()
        row = np.convolve(row, roll)
    return table
