"""The bundled boards' layouts. The classic one is made by hand, the others by a long search."""

import json
from collections.abc import Collection
from functools import cache
from pathlib import Path

from kamchatka.cli.terminal.map.layout import Grid, Layout

FILE = Path(__file__).with_name("layouts.json")  # from scripts/terminal_maps.py

# Each row's territories, with the column at which each begins on a screen of 80.
_CLASSIC = (
    {"alaska": 0, "northwest-territory": 9, "greenland": 18, "iceland": 29, "scandinavia": 38}
    | {"siberia": 58, "yakutsk": 68},
    {"alberta": 1, "ontario": 11, "quebec": 20, "great-britain": 31, "ukraine": 44, "ural": 53}
    | {"irkutsk": 63, "kamchatka": 72},
    {"western-united-states": 4, "eastern-united-states": 15, "northern-europe": 37}
    | {"afghanistan": 49, "mongolia": 65},
    {"central-america": 9, "western-europe": 30, "southern-europe": 39, "china": 58, "japan": 72},
    {"venezuela": 11, "middle-east": 46, "india": 55, "siam": 64},
    {"peru": 7, "brazil": 17, "north-africa": 30, "egypt": 39},
    {"argentina": 11, "congo": 32, "east-africa": 42, "indonesia": 61, "new-guinea": 71},
    {"south-africa": 36, "madagascar": 48, "western-australia": 62, "eastern-australia": 72},
)
_HALF_TILE = 4.5  # columns, with its share of the gap


def layout_of(ids: Collection[str]) -> Layout | None:
    """The layout that has just these territories, if there is one."""
    slots = {id: (x / _HALF_TILE, y) for y, row in enumerate(_CLASSIC) for id, x in row.items()}
    if slots.keys() == set(ids):
        return Layout(Grid(9, len(_CLASSIC)), slots)
    return next((each for each in _searched() if each.slots.keys() == set(ids)), None)


@cache
def _searched() -> list[Layout]:
    layouts = json.loads(FILE.read_text(encoding="utf-8")).values()
    return [Layout(Grid(*each["grid"]), each["slots"]) for each in layouts]
