"""Random choices and noise that are the same in every version of Python."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

_SIDE = 32


class Chance:
    """Choices made from `Random.random`, the one method whose results Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self._next = Random(seed).random

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._next()

    def happens(self, probability: float) -> bool:
        return self._next() < probability

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._next() * len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._next())


class Noise:
    """Smooth random hills over the plane, of about -1 to 1. Each octave is half as wide."""

    def __init__(self, chance: Chance, wavelength: float, octaves: int, fading: float) -> None:
        self._table = [[chance.between(-1, 1) for _ in range(_SIDE)] for _ in range(_SIDE)]
        self._wavelength, self._octaves, self._fading = wavelength, octaves, fading

    def at(self, x: float, y: float) -> float:
        x, y = x / self._wavelength, y / self._wavelength
        total, weight = 0.0, 1.0
        for _ in range(self._octaves):
            # Turned as well as doubled, so that no direction stands out.
            total += weight * self._octave(0.8 * x - 0.6 * y, 0.6 * x + 0.8 * y)
            x, y, weight = 1.2 * x - 1.6 * y + 7.3, 1.6 * x + 1.2 * y + 3.1, weight * self._fading
        return total

    def _octave(self, x: float, y: float) -> float:
        column, row = floor(x), floor(y)
        x, y = x - column, y - row
        across, down = x * x * (3 - 2 * x), y * y * (3 - 2 * y)
        upper, lower = self._table[row % _SIDE], self._table[(row + 1) % _SIDE]
        left, right = column % _SIDE, (column + 1) % _SIDE
        top = upper[left] + (upper[right] - upper[left]) * across
        bottom = lower[left] + (lower[right] - lower[left]) * across
        return top + (bottom - top) * down
