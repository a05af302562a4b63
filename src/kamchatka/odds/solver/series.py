"""Chances over a run of whole numbers, in floats.

Only positive numbers are added and multiplied, so small chances keep their relative accuracy.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Sizes = NDArray[np.int_]

# One factor of a product is multiplied by this, since subnormal products are many times slower.
LIFT = 2.0**1000
# Stands for a chance too small to keep, for the same reason.
NO_CHANCE = 1e-280

_PIECE = 1024


class Series(NamedTuple):
    """Chances of the consecutive numbers from `first`; all others are negligible."""

    first: int
    chances: Floats

    @property
    def end(self) -> int:
        return self.first + len(self.chances)

    def between(self, start: int, end: int) -> Floats:
        chances = np.zeros(end - start)
        first, part = self.within(start, end)
        chances[first - start : first - start + len(part)] = part
        return chances

    def within(self, start: int, end: int) -> "Series":
        first, chances = self
        start = max(start, first)
        return Series(start, chances[start - first : max(end - first, 0)])

    def trimmed(self, negligible: float) -> "Series":
        kept = (self.chances > negligible).nonzero()[0]
        if not len(kept):
            return Series(self.first, self.chances[:0])
        low = int(kept[0])
        return Series(self.first + low, self.chances[low : kept[-1] + 1])

    def plus(self, other: "Series", negligible: float) -> "Series":
        """The sum of two independent losses. Rescaling keeps rounding from compounding."""
        chances = _lifted_convolution(self.chances, other.chances)
        chances *= 1 / chances.sum()
        return Series(self.first + other.first, chances).trimmed(negligible)

    def convolved(self, other: "Series") -> "Series":
        """`plus`, for series that hold only a part of what may happen."""
        chances = _lifted_convolution(self.chances, other.chances)
        chances *= 1 / LIFT
        return Series(self.first + other.first, chances)

    def items(self) -> Iterator[tuple[int, float]]:
        return enumerate(self.chances.tolist(), self.first)


def added(parts: list[Series]) -> Series:
    """The total chance of each number."""
    first = min(part.first for part in parts)
    chances = np.zeros(max(part.end for part in parts) - first)
    for part in parts:
        chances[part.first - first : part.end - first] += part.chances
    return Series(first, chances)


def _lifted_convolution(one: Floats, other: Floats) -> Floats:
    """Convolve in pieces that stay in the cache, and are too short for BLAS to start threads on."""
    short, long = (one, other) if len(one) < len(other) else (other, one)
    if len(short) <= _PIECE:
        return np.correlate(long, short[::-1] * LIFT, "full")
    result = np.zeros(len(long) + len(short) - 1)
    for start in range(0, len(short), _PIECE):
        piece = _lifted_convolution(long, short[start : start + _PIECE])
        result[start : start + len(piece)] += piece
    return result
