"""Continents' colours."""

import colorsys

from kamchatka.maps.board import Board

_TONES = (
    *("#e6c35e", "#dc7a78", "#86b0d6", "#98b876", "#b995c4", "#d9925a"),
    *("#6fc0b0", "#e3a3bd", "#c4c98a", "#8f94d6", "#c2a385", "#a9bfc4"),
    *("#c9a23c", "#5fa377", "#c76fa0", "#5f93c4", "#f0b99a", "#b4dba8"),
    *("#d4bfe6", "#9a9a58", "#b0705f", "#a8dbe6", "#eee0a8", "#9a78b8"),
    *("#569c9f", "#b9cc5c", "#968f88", "#ea8f6a"),
)
_PAPER = "#d9c9a0"
_TOO_ALIKE = 38.0


def continent_colours(board: Board) -> dict[str, str]:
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
        colours[id] = (
            own
            if own and not _clashes(own, beside)
            else min(_TONES, key=lambda tone: (_clashes(tone, beside), uses[tone]))
        )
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
    """Light enough for dark lettering, and never garish."""
    if colour in _TONES:
        return colour
    hue, light, saturation = colorsys.rgb_to_hls(*(each / 255 for each in _channels(colour)))
    channels = colorsys.hls_to_rgb(hue, min(max(light, 0.6), 0.68), min(saturation, 0.42))
    return mix("#" + "".join(f"{round(255 * each):02x}" for each in channels), _PAPER, 0.2)
