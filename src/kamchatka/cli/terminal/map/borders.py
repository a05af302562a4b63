"""The lines between tiles. No two ever join: where they meet, they cross."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from rich.cells import cell_len

Cell = tuple[int, int]
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)
_TURNS = {UP: (LEFT, RIGHT), DOWN: (LEFT, RIGHT), LEFT: (UP, DOWN), RIGHT: (UP, DOWN)}
# By the way in and the way out.
_STROKES = {
    **dict.fromkeys([(UP, UP), (DOWN, DOWN)], "│"),
    **dict.fromkeys([(LEFT, LEFT), (RIGHT, RIGHT)], "─"),
    **dict.fromkeys([(UP, RIGHT), (LEFT, DOWN)], "╭"),
    **dict.fromkeys([(UP, LEFT), (RIGHT, DOWN)], "╮"),
    **dict.fromkeys([(DOWN, RIGHT), (LEFT, UP)], "╰"),
    **dict.fromkeys([(DOWN, LEFT), (RIGHT, UP)], "╯"),
}
_SLANTS, _SLANTS_CROSSED = ("\u2572", "\u2571"), "\u2573"
_ARROWS = {UP: "▴", DOWN: "▾", LEFT: "◂", RIGHT: "▸"}
_CROSSABLE = {UP: "─", DOWN: "─", LEFT: "│", RIGHT: "│"}
_ROW, _TURN, _CROSSING = 2, 3, 7  # what each costs, where a column costs 1
_DETOUR = 36
_TRIES = 5


class Tile(NamedTuple):
    """Where a territory is written: its first column, its line, and its columns."""

    x: int
    y: int
    width: int

    @property
    def cells(self) -> list[Cell]:
        return [(x, self.y) for x in range(self.x, self.x + self.width)]

    def distance(self, x: int, y: int) -> int:
        return max(self.x - x, x - self.x - self.width + 1, 0) + _ROW * abs(y - self.y)

    def gap(self, other: "Tile") -> int:
        columns = max(abs(self.x - other.x) - self.width + 1, 0)
        return columns + _ROW * abs(self.y - other.y)


class Lines:
    """What is written between the tiles. In `written`, a wide letter's second cell is empty."""

    def __init__(self, tiles: Mapping[str, Tile], width: int, height: int) -> None:
        self.tiles, self.width, self.height = tiles, width, height
        self.tile_at = {cell: id for id, tile in tiles.items() for cell in tile.cells}
        self.written: dict[Cell, str] = {}
        self.routes: dict[tuple[str, str], list[Cell]] = {}

    def is_free(self, cell: Cell) -> bool:
        return self._is_open(cell) and cell not in self.written

    def join(self, source: str, target: str, is_one_way: bool) -> bool:
        """Draw a line, with an arrow if it leads one way. False if there is no room for it."""
        if not is_one_way and self._slant(source, target):
            return True
        path = self._straight(source, target) or self._search(source, target, is_one_way)
        for cell, way_in, way_out in path:
            self.written[cell] = "┼" if cell in self.written else _STROKES[way_in, way_out]
        if path:
            self.routes[source, target] = [cell for cell, _, _ in path]
            if is_one_way:
                self.written[path[-1][0]] = _ARROWS[path[-1][2]]
        return bool(path)

    def sign(self, source: str, name: str, to_left: bool) -> bool:
        """Draw a short line that ends in a neighbour's name, if there is room."""
        x, y, width = self.tiles[source]
        size = cell_len(name) + 1
        right = [(x + width, y, f"─{name}")]
        left = [(x - size, y, f"{name}─")]
        for row, opening, closing in (y - 1, "╭", "╮"), (y + 1, "╰", "╯"):
            right += [(at, row, opening + name) for at in reversed(range(x, x + width))]
            left += [(at - size + 1, row, name + closing) for at in range(x, x + width)]
        for at, row, text in left + right if to_left else right + left:
            # The name needs a space at its far end, or it would seem to lead on.
            end = at + size if text[0] in "─╭╰" else at - 1
            has_space = self.written.get((end, row), " ") == " " and (end, row) not in self.tile_at
            if has_space and self.write(at, row, text):
                self.write(end, row, " ")
                return True
        return False

    def write(self, x: int, y: int, text: str) -> bool:
        """Write text where all its cells are free."""
        if not all(self.is_free((x + step, y)) for step in range(cell_len(text))):
            return False
        last = x, y
        for letter in text:
            if size := cell_len(letter):
                last = x, y
                self.written |= {(x + step, y): "" for step in range(size)}
                x += size
            self.written[last] = self.written.get(last, "") + letter
        return True

    def _is_open(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height and cell not in self.tile_at

    def _slant(self, source: str, target: str) -> bool:
        """Draw one stroke from corner to corner, if the tiles stand so."""
        left, right = sorted((self.tiles[source], self.tiles[target]))
        cell = left.x + left.width, (left.y + right.y) // 2
        if abs(left.y - right.y) != 2 or right.x - cell[0] != 1:
            return False
        stroke, other = _SLANTS if left.y < right.y else _SLANTS[::-1]
        if self.written.get(cell, other) != other:
            return False
        self.written[cell] = _SLANTS_CROSSED if cell in self.written else stroke
        self.routes[source, target] = [cell]
        return True

    def _straight(self, source: str, target: str) -> list[tuple[Cell, Cell, Cell]]:
        """An upright line from the middle of what the two tiles have in common, or near it."""
        here, there = self.tiles[source], self.tiles[target]
        shared = range(max(here.x, there.x), min(here.x, there.x) + here.width)
        way = DOWN if there.y > here.y else UP
        for x in sorted(shared, key=lambda x: abs(2 * x - shared[0] - shared[-1])):
            cells = [(x, y) for y in range(here.y + way[1], there.y, way[1])]
            if all(map(self.is_free, cells)):
                return [(cell, way, way) for cell in cells]
        return []

    def _search(self, source: str, target: str, has_arrow: bool) -> list[tuple[Cell, Cell, Cell]]:
        """The cheapest path by A*, as each cell with the ways into it and out of it."""
        goal, written = self.tiles[target], self.written
        most = self.tiles[source].gap(goal) + _DETOUR
        came: dict[tuple[Cell, Cell], tuple[Cell, Cell] | None] = {}
        waiting: list[tuple[int, int, Cell, Cell, tuple[Cell, Cell] | None]] = sorted(
            (goal.distance(*cell), 0, cell, way, None) for cell, way in self._exits(source)
        )
        while waiting and waiting[0][0] <= most:
            _, gain, cell, way, before = heappop(waiting)
            if (cell, way) in came:
                continue
            if self.tile_at.get(cell) == target:
                if before and not (has_arrow and before[0] in written):
                    return _path(came, before, way)
            elif self._is_open(cell) and written.get(cell, _CROSSABLE[way]) == _CROSSABLE[way]:
                came[cell, way] = before
                crosses = cell in written
                for out in (way,) if crosses else (way, *_TURNS[way]):
                    step = cell[0] + out[0], cell[1] + out[1]
                    cost = (_ROW if out[1] else 1) + _TURN * (out != way) + _CROSSING * crosses
                    hope = cost - gain + goal.distance(*step)
                    heappush(waiting, (hope, gain - cost, step, out, (cell, way)))
        return []

    def _exits(self, id: str) -> Iterator[tuple[Cell, Cell]]:
        x, y, width = self.tiles[id]
        yield from (((x - 1, y), LEFT), ((x + width, y), RIGHT))
        for column in range(x, x + width):
            yield from (((column, y - 1), UP), ((column, y + 1), DOWN))


def join_all(
    tiles: Mapping[str, Tile], borders: list[tuple[str, str, bool]], width: int, height: int
) -> Lines:
    """Draw the borders, the shortest first. Those that find no room go first in the next try."""
    order = sorted(borders, key=lambda border: tiles[border[0]].gap(tiles[border[1]]))
    tries: list[Lines] = []
    for _ in range(_TRIES):
        tries.append(Lines(tiles, width, height))
        if not (failed := [border for border in order if not tries[-1].join(*border)]):
            break
        order.sort(key=lambda border: border not in failed)
    return max(tries, key=lambda lines: len(lines.routes))


def _path(
    came: Mapping[tuple[Cell, Cell], tuple[Cell, Cell] | None],
    last: tuple[Cell, Cell] | None,
    way_out: Cell,
) -> list[tuple[Cell, Cell, Cell]]:
    path = []
    while last:
        path.append((*last, way_out))
        way_out, last = last[1], came[last]
    return path[::-1]
