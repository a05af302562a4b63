"""Putting territories in rows like bricks, each near its neighbours and on its own side of them."""

from collections.abc import Mapping, Sequence
from math import exp, hypot
from random import Random
from statistics import median
from typing import NamedTuple

from kamchatka.maps.data import Point

# A tile's place: the half tiles to its left, and the rows above it.
Slot = tuple[int, int]

_TRIES = 320  # for each territory
_HOT, _COLD = 3.0, 0.3
_STEPS = [(across, down) for across in range(-3, 4) for down in (-1, 0, 1) if across or down]
_FAR = 3.5  # so many times the usual length, a border goes round the world and pulls nothing
_WRONG_SIDE = 3.0
_STRAYING = 0.22
_COAST = 1.0  # for standing beside a territory that is no neighbour


class Grid(NamedTuple):
    """So many tiles side by side, and so many rows."""

    columns: int
    rows: int


class Layout(NamedTuple):
    """A slot for each territory. One that is made by hand may lie between two."""

    grid: Grid
    slots: Mapping[str, tuple[float, int]]


def lay_out(
    points: Mapping[str, Point], borders: Mapping[str, Sequence[str]], grid: Grid, seed: int = 0
) -> Layout:
    """Find a layout by simulated annealing. The same map and seed always get the same."""
    ids = list(points)
    search = _Search([*points.values()], _numbered(ids, borders), grid)
    search.anneal(seed)
    return Layout(grid, dict(zip(ids, search.slots, strict=True)))


def _numbered(ids: list[str], borders: Mapping[str, Sequence[str]]) -> list[list[int]]:
    index = {id: number for number, id in enumerate(ids)}
    return [[index[there] for there in borders[id] if there in index] for id in ids]


def _spread(values: list[float], most: int) -> list[float]:
    """From 0 to `most`, halfway between the true spacing and an even one."""
    low, high = min(values), max(values)
    order = sorted(range(len(values)), key=values.__getitem__)
    rank = {index: place / (len(values) - 1) for place, index in enumerate(order)}
    return [most * ((v - low) / (high - low or 1) + rank[n]) / 2 for n, v in enumerate(values)]


def _line_cost(across: int, down: int) -> float:
    """How hard a line is to draw and to follow. The best is one stroke between two rows."""
    if down == 0:
        return 0.9 * max(0, across - 2) + 2.5 * (across > 3)
    beyond = max(0, across - 1)
    return 1.3 * beyond + 0.3 * (across == 0) + 2.6 * (down - 1) + 1.0 * (beyond > 1 and down > 1)


class _Search:
    def __init__(self, points: list[Point], neighbours: list[list[int]], grid: Grid) -> None:
        self.width, self.rows = 2 * grid.columns - 1, grid.rows
        xs, ys = ([point[axis] for point in points] for axis in (0, 1))
        self.homes = list(zip(_spread(xs, self.width - 1), _spread(ys, self.rows - 1), strict=True))
        self.neighbours = [set(each) for each in neighbours]
        self.pulls = _pulls(points, neighbours)
        self.costs = [[_line_cost(x, y) for x in range(self.width)] for y in range(self.rows)]
        self.slots: list[Slot] = [(0, 0)] * len(points)
        self.held: dict[Slot, int] = {}
        self._start()

    def _start(self) -> None:
        """Give each the nearest free slot. Whole columns only, so that there is room for all."""
        free = [(x, y) for x in range(0, self.width, 2) for y in range(self.rows)]
        for tile in sorted(range(len(self.homes)), key=lambda n: -len(self.pulls[n])):
            x, y = self.homes[tile]
            slot = min(free, key=lambda s: (s[0] - x) ** 2 + 3 * (s[1] - y) ** 2)
            free.remove(slot)
            self.slots[tile], self.held[slot] = slot, tile

    def anneal(self, seed: int) -> None:
        chance, slots, held = Random(seed).random, self.slots, self.held
        tries = _TRIES * len(slots)
        for step in range(tries):
            tile = step % len(slots)
            across, down = _STEPS[int(chance() * len(_STEPS))]
            old = slots[tile]
            x, y = new = old[0] + across, old[1] + down
            if not (0 <= x < self.width and 0 <= y < self.rows):
                continue
            others = {held.get((x + shift, y), tile) for shift in (-1, 0, 1)} - {tile}
            moves = [(tile, old, new)]
            if others:
                other = min(others)
                moves = [(tile, old, slots[other]), (other, slots[other], old)]
            before = sum([self._cost(each) for each, _, _ in moves])
            self._move(moves)
            worse = sum([self._cost(each) for each, _, _ in moves]) - before
            heat = _HOT * (_COLD / _HOT) ** (step / tries)
            if worse > 0 and chance() > exp(-worse / heat):
                self._move([(each, to, source) for each, source, to in moves])

    def _move(self, moves: list[tuple[int, Slot, Slot]]) -> None:
        del self.held[moves[0][1]]
        for tile, _, to in moves:
            self.slots[tile], self.held[to] = to, tile

    def _cost(self, tile: int) -> float:
        slots, costs = self.slots, self.costs
        (x, y), (home_x, home_y) = slots[tile], self.homes[tile]
        cost = _STRAYING * (abs(x - home_x) + 2 * abs(y - home_y))
        for other, east, south in self.pulls[tile]:
            across, down = slots[other][0] - x, slots[other][1] - y
            cost += costs[abs(down)][abs(across)]
            if across * east < 0:
                cost += _WRONG_SIDE * abs(east)
            if down * south < 0:
                cost += 2 * _WRONG_SIDE * abs(south)
        for beside in self.held.get((x - 2, y)), self.held.get((x + 2, y)):
            if beside is not None and beside not in self.neighbours[tile]:
                cost += _COAST
        return cost


def _pulls(
    points: list[Point], neighbours: list[list[int]]
) -> list[list[tuple[int, float, float]]]:
    """For each territory, its near neighbours and the direction in which each lies."""
    ways = [
        [(there, points[there][0] - x, points[there][1] - y) for there in near]
        for (x, y), near in zip(points, neighbours, strict=True)
    ]
    lengths = [hypot(east, south) for each in ways for _, east, south in each]
    far = _FAR * median(lengths) or max(lengths)
    return [
        [
            (there, east / (length or 1), south / (length or 1))
            for there, east, south in each
            if (length := hypot(east, south)) <= far
        ]
        for each in ways
    ]
