"""The drawing of a board, as the JSON data that the browser and the SVG are both made from."""

import json
from functools import lru_cache
from typing import Any

from kamchatka.maps import bundled
from kamchatka.maps.data import BoardData


def geometry(board: BoardData) -> dict[str, Any]:
    """A fresh copy of the board's drawing, which is always the same for the same board."""
    drawing: dict[str, Any] = json.loads(_as_json(board))
    return drawing


def has_classic_art(board: BoardData) -> bool:
    """Whether this is the classic board, perhaps with other bonuses, cards or missions."""
    classic = bundled.load("classic")
    is_same_size = len(board.territories) == len(classic.territories)
    return is_same_size and _drawn_facts(board) == _drawn_facts(classic)


def _drawn_facts(board: BoardData) -> dict[str, object]:
    return {
        id: (each.name, each.continent, set(each.neighbours), each.point, each.outline)
        for id, each in board.territories.items()
    }


@lru_cache(maxsize=8)
def _as_json(board: BoardData) -> str:
    if has_classic_art(board):
        return (bundled.ART / "classic.json").read_text(encoding="utf-8")
    # numpy and shapely take longer to import than the classic board takes to draw.
    from kamchatka.maps.drawing.generator import generate

    return json.dumps(generate(board))
