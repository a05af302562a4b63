"""A position on a sheet, as lines of text. It can be read without its colours."""

from collections.abc import Mapping
from functools import cache
from itertools import groupby

from rich.cells import cell_len
from rich.text import Text

from kamchatka.cli.terminal.colours import SEA, chip_style, sign
from kamchatka.cli.terminal.map.borders import Cell
from kamchatka.cli.terminal.map.sheet import Sheet
from kamchatka.cli.terminal.territory_rows import fitted
from kamchatka.game.game import View
from kamchatka.game.overview import Overview
from kamchatka.maps.drawing.palette import CREAM, FOG, ICE, continent_colours, mix

LOST, TAKEN, GREW, SHRANK = "!", "»", "↑", "↓"
CAPITAL, PORTAL, DUG_IN, MORE_BORDERS = "*", "@", "#", "+"
_LOSS = "bold #000000 on #ffffff"
_LAND_SHADE = 0.68

_mix = cache(mix)


class Picture:
    """`changes` has a mark for some territories. Drawing gathers the `marks_used`."""

    def __init__(
        self, game: Overview, sheet: Sheet, changes: Mapping[str, str], in_colour: bool
    ) -> None:
        self._game, self._sheet, self._changes = game, sheet, changes
        self._tints = continent_colours(sheet.board) if in_colour else {}
        self._last_seen = game.last_seen if isinstance(game, View) else {}
        self._marked = {
            CAPITAL: {*game.capitals.values()},
            PORTAL: {*game.portals},
            DUG_IN: {*game.taken},
            MORE_BORDERS: sheet.unshown,
        }
        self.marks_used: set[str] = set()

    def lines(self) -> list[Text]:
        grid, lines = self._sheet.lines, []
        for y in range(grid.height):
            line = Text(no_wrap=True)
            row = [(x, y) for x in range(grid.width)]
            for id, cells in groupby(row, grid.tile_at.get):
                if id:
                    line += self._tile(id)
                    continue
                for style, run in groupby(map(self._between, cells), lambda cell: cell[1]):
                    line.append("".join(text for text, _ in run), style)
            if not self._tints:
                line.rstrip()
            lines.append(line)
        return lines

    def _between(self, cell: Cell) -> tuple[str, str]:
        """The text and the style of a cell that is no tile's."""
        sheet, text = self._sheet, self._sheet.lines.written.get(cell)
        if not self._tints:
            return " " if text is None else text, ""
        x, y = cell
        upper, lower = (self._ground(sheet.land.get((x, 2 * y + half))) for half in (0, 1))
        if text is None:
            return (" ", f"on {upper}") if upper == lower else ("▀", f"{upper} on {lower}")
        if continent := sheet.titles.get(cell):
            return text, f"italic {self._tints[continent]} on {SEA}"
        return text, f"{_mix(CREAM, SEA, 0.15)} on {SEA if lower == SEA else upper}"

    def _ground(self, continent: str | None) -> str:
        return _mix(self._tints[continent], SEA, _LAND_SHADE) if continent else SEA

    def _tile(self, id: str) -> Text:
        size, (figures, style) = self._sheet.tiles[id].width, self._holding(id)
        name = fitted(self._sheet.names[id], size - 4).rstrip()
        marks = [mark for mark, marked in self._marked.items() if id in marked]
        change = self._changes.get(id, "")
        # On a tile with room for one mark, a loss comes first and other changes last.
        marks = [change, *marks] if change == LOST else [*marks, *change]
        marks = marks[: max(0, size - cell_len(name + figures))]
        self.marks_used |= {*marks}
        before = change if change in marks else ""
        name += "".join(mark for mark in marks if mark != change)
        spare = size - cell_len(before + name + figures)
        opening, closing = "  " if self._tints else "[]"
        if spare and not before:
            before, spare = opening, spare - 1
        after = closing if spare else ""
        tile = Text(before + name + " " * (spare - len(after)) + figures + after, style)
        if before == LOST:
            tile.stylize(_LOSS, 0, 1)
        return tile

    def _holding(self, id: str) -> tuple[str, str]:
        """The owner's sign with the armies, in at most four columns; and the tile's style."""
        game = self._game
        owner, armies = game.owner(id), game.armies(id)
        if id in game.blizzards:
            return "~~", f"italic {ICE} on {SEA}"
        if armies is None:
            seen = self._last_seen.get(id)
            if seen and owner not in (None, seen.owner):
                seen = None  # It has changed hands, so those armies are gone.
            holder = owner or (seen.owner if seen else None)
            count = str(seen.armies) if seen and seen.armies and seen.armies < 100 else ""
            figures = f"{sign(game, holder) if holder else ''}{count}?"
            return figures, chip_style(game, owner, faded=True) if owner else f"{CREAM} on {FOG}"
        if owner is None:
            return "-", f"{CREAM} on {FOG}"
        style = chip_style(game, owner)
        if isinstance(game, View) and owner == game.me:
            style += " bold" if self._tints else " bold reverse"
        return sign(game, owner) + _count(armies), style


def _count(armies: int) -> str:
    """At most three characters: 999, 12k, .3M or 45M."""
    for unit, letter in (1, ""), (1_000, "k"), (1_000_000, "M"), (1_000_000_000, "G"):
        if letter and armies < unit:
            return f".{10 * armies // unit}{letter}"
        if armies < (100 if letter else 1_000) * unit:
            return f"{armies // unit}{letter}"
    return "99G"
