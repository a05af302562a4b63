"""The drawing of a board, as the JSON data that the browser and the SVG are both made from."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from kamchatka.maps.board import Board
from kamchatka.maps.loading import load_board

ART = Path(__file__).parents[1] / "bundled" / "art"


def geometry(board: Board) -> dict[str, Any]:
    """A fresh copy. The same board always gives the same drawing."""
    drawing: dict[str, Any] = json.loads(_as_json(board))
    return drawing


def has_classic_art(board: Board) -> bool:
    """The artwork also fits a copy of the classic board with other bonuses, cards or missions."""
    classic = load_board("classic")
    return len(board.territories) == len(classic.territories) and _looks(board) == _looks(classic)


def _looks(board: Board) -> dict[str, object]:
    return {
        id: (each.name, each.continent, set(each.neighbours), each.point, each.outline)
        for id, each in board.territories.items()
    }


@lru_cache(maxsize=8)
def _as_json(board: Board) -> str:
    if has_classic_art(board):
        return (ART / "classic.json").read_text(encoding="utf-8")
    # numpy and shapely take longer to import than the classic board takes to draw.
    from kamchatka.maps.drawing.chart import Chart

    return json.dumps(Chart(board).to_dict())
