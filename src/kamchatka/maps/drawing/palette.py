"""The colours of a picture: its inks, the armies' and teams' styles, and the continents' tones."""

import colorsys
from typing import NamedTuple

from kamchatka.maps.data import BoardData

CREAM, INK, DEEP, BRASS, LANE = "#f4ead0", "#1d1a17", "#0b2133", "#d9c48f", "#ffeeba"
FOG, ICE, ROCK = "#56687a", "#bfe2ee", "#6f6a62"


class ArmyStyle(NamedTuple):
    """How an army looks: its colour, the lettering that shows on that, and its token's shape."""

    fill: str
    ink: str
    shape: str


class TeamStyle(NamedTuple):
    """How a team looks: its pennant, and the lines that are repeated on its land."""

    letter: str
    fill: str
    ink: str
    pennant: str
    hatch: str
    hatch_width: float


TEAMS = (
    TeamStyle("A", "#fffaf0", INK, "M-7-7H12L7 0l5 7H-7z", "", 0),
    TeamStyle("B", "#15120f", "#fffaf0", "M-7-7H6l6 7-6 7H-7z", "M0 6h12", 4),
    TeamStyle("C", "#ff9a3d", INK, "M-7-7H4a7 7 0 010 14H-7z", "M6 6v.1", 4.6),
    TeamStyle("D", "#7a35d6", "#fffaf0", "M-7-7H12L6 7H-7z", "M0 6h12M6 0v12", 1.2),
)
ARMIES = {
    "red": ArmyStyle("#c13c1c", "#fff8e8", "M0-13a13 13 0 100 26 13 13 0 000-26z"),
    "sky": ArmyStyle("#8ed8ff", INK, "M-8-11H8q3 0 3 3V8q0 3-3 3H-8q-3 0-3-3V-8q0-3 3-3z"),
    "gold": ArmyStyle("#ffbe3a", INK, "M7-12 14 0 7 12H-7L-14 0-7-12z"),
    "green": ArmyStyle("#33aa7a", "#fff8e8", "M0-14 13.5-4 8.4 11.6H-8.4L-13.5-4z"),
    "plum": ArmyStyle(
        "#8c5c7c",
        "#fff8e8",
        "M0 14l4.3-3.6 5.6-.5.5-5.6L14 0l-3.6-4.3-.5-5.6-5.6-.5L0-14l-4.3 3.6-5.6.5-.5 5.6"
        "L-14 0l3.6 4.3.5 5.6 5.6.5z",
    ),
    "blue": ArmyStyle("#495bd0", "#fff8e8", "M-11-10 0-12.8 11-10V3.5L7 10 0 14-7 10-11 3.5z"),
    "pink": ArmyStyle(
        "#ff6fc0", INK, "M-2-14.5q2-2 4 0L14.5-2q2 2 0 4L2 14.5q-2 2-4 0L-14.5 2q-2-2 0-4z"
    ),
    "slate": ArmyStyle("#474340", "#fff8e8", "M-7-13H7v6h6V7H7v6H-7V7h-6V-7h6z"),
    "neutral": ArmyStyle("#e4e0d4", INK, "M-3.5-9.5h7a9.5 9.5 0 010 19h-7a9.5 9.5 0 010-19z"),
}
_TONES = (
    *("#e6c35e", "#dc7a78", "#86b0d6", "#98b876", "#b995c4", "#d9925a"),
    *("#6fc0b0", "#e3a3bd", "#c4c98a", "#8f94d6", "#c2a385", "#a9bfc4"),
    *("#c9a23c", "#5fa377", "#c76fa0", "#5f93c4", "#f0b99a", "#b4dba8"),
    *("#d4bfe6", "#9a9a58", "#b0705f", "#a8dbe6", "#eee0a8", "#9a78b8"),
    *("#569c9f", "#b9cc5c", "#968f88", "#ea8f6a"),
)
_PAPER = "#d9c9a0"
_TOO_ALIKE = 38.0


def continent_colours(board: BoardData) -> dict[str, str]:
    """The map's own colours, muted to the board's style; or else tones unlike the neighbours'."""
    touching: dict[str, set[str]] = {id: set() for id in board.continents}
    for territory in board.territories.values():
        for id in territory.neighbours:
            touching[territory.continent].add(board.territories[id].continent)
            touching[board.territories[id].continent].add(territory.continent)
    colours: dict[str, str] = {}
    uses = dict.fromkeys(_TONES, 0)
    for id, continent in board.continents.items():
        beside = {colours[other] for other in touching[id] if other in colours}
        own = continent.colour and _muted(continent.colour)
        if not own or _clashes(own, beside):
            own = min(_TONES, key=lambda tone: (_clashes(tone, beside), uses[tone]))
        colours[id] = own
        uses[min(_TONES, key=lambda tone: _difference(tone, colours[id]))] += 1
    return colours


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other`."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


def _difference(colour: str, other: str) -> float:
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return float(sum((a - b) ** 2 for a, b in pairs) ** 0.5)


def _clashes(colour: str, beside: set[str]) -> bool:
    return any(_difference(colour, other) < _TOO_ALIKE for other in beside)


def _muted(colour: str) -> str:
    """The colour, made light enough for dark lettering, and never garish."""
    if colour in _TONES:
        return colour
    hue, light, saturation = colorsys.rgb_to_hls(*(each / 255 for each in _channels(colour)))
    channels = colorsys.hls_to_rgb(hue, min(max(light, 0.6), 0.68), min(saturation, 0.42))
    return mix("#" + "".join(f"{round(255 * each):02x}" for each in channels), _PAPER, 0.2)
