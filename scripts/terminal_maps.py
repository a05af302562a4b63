"""Search for the bundled boards' layouts in the terminal, and store the clearest of each.

    python scripts/terminal_maps.py [BOARD ...]

A board that has gained or lost a territory since is laid out as it is played, like any other map.
"""

import json
import sys

from kamchatka import load_board
from kamchatka.cli.terminal.map import ready_made
from kamchatka.cli.terminal.map.sheet import Sheet, fits_whole, searched_layout
from kamchatka.maps.bundled import BUNDLED

SEEDS = 60
WIDTH, HEIGHT = 80, 17  # the map's share of 80 by 24


def clutter(sheet: Sheet) -> int:
    """How hard the borders are to follow: those without a line, crossings, bends and length."""
    strokes = [sheet.lines.written[cell] for cells in sheet.lines.routes.values() for cell in cells]
    missing = sheet.board.border_count // 2 - len(sheet.lines.routes)
    crossings, bends = (sum(map(strokes.count, kind)) for kind in ("┼\u2573", "╭╮╰╯"))
    return 40 * (missing + len(sheet.unshown)) + 4 * crossings + bends + len(strokes)


def main() -> None:
    stored = json.loads(ready_made.FILE.read_text(encoding="utf-8"))
    for name in sys.argv[1:] or BUNDLED:
        board = load_board(name)
        if name != "classic" and fits_whole(board, WIDTH, HEIGHT):
            ids = list(board.territories)
            tried = (searched_layout(board, ids, WIDTH, HEIGHT, seed) for seed in range(SEEDS))
            best = min(tried, key=lambda layout: clutter(Sheet(board, layout, WIDTH, HEIGHT)))
            stored[name] = best._asdict()
    kept = sorted(stored.keys() & set(BUNDLED))
    lines = (f'"{name}": {json.dumps(stored[name], separators=(",", ":"))}' for name in kept)
    ready_made.FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
