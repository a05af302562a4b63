"""A position as an image, drawn from the board's geometry. The sea is drawn once for each board."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from kamchatka.game.game import View
from kamchatka.game.internal import public_of, summary_of
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.maps import Board
from kamchatka.maps.drawing.palette import ARMIES, CREAM, DEEP, INK, LANE, mix
from kamchatka.maps.internal import labelled

Point = tuple[float, float]

# Pillow does not smooth edges, so a frame is drawn larger, and reduced.
_OVERSAMPLING = 2
_WIDEST = 1280
_STRIP = 64
# Video encoders want sides that are multiples of this.
_BLOCK = 16
_SEA, _UNCLAIMED, _GOLD = "#153a52", "#b9b4a4", "#ffd75e"
_CROWN = ((-7, -12), (-9, -22), (-4, -18), (0, -25), (4, -18), (9, -22), (7, -12))


def draw_frame(view: View) -> NDArray[np.uint8]:
    painter = _painter(view.board)
    image = painter.sea.copy()
    pen = ImageDraw.Draw(image)
    painter.draw_land(pen, view)
    painter.draw_lanes(pen)
    painter.draw_tokens(pen, view)
    painter.draw_strip(pen, view)
    return np.array(image.reduce(_OVERSAMPLING))


class _Painter:
    """Draws one board. It takes the geometry's units, and draws in pixels."""

    def __init__(self, board: Board) -> None:
        self.board, self.art = board, board.geometry()
        width, height = self.art["size"]
        self.scale = _OVERSAMPLING * min(1, _WIDEST / width)
        self.width, self.map_height = self._whole_blocks(width), self._whole_blocks(height)
        rings = [
            (id, [self._at(point) for point in ring])
            for id, drawn in self.art["territories"].items()
            for ring in _rings(drawn["path"])
        ]
        # The largest first, so that a territory inside another is not painted over.
        self.rings = sorted(rings, key=lambda each: -float(np.ptp(each[1], axis=0).prod()))
        self.sea = Image.new("RGB", (self.width, self.map_height + _OVERSAMPLING * _STRIP), _SEA)
        self._draw_sea(ImageDraw.Draw(self.sea))

    def draw_land(self, pen: ImageDraw.ImageDraw, view: View) -> None:
        for id, ring in self.rings:
            pen.polygon(ring, _colour(view, view.owner(id)))
            pen.line([*ring, ring[0]], INK, self._length(1.2))
        for colour, width in ((INK, 5), (CREAM, 2.2)):
            for divide in _rings(self.art["divides"]):
                pen.line([*map(self._at, divide)], colour, self._length(width), "curve")

    def draw_lanes(self, pen: ImageDraw.ImageDraw) -> None:
        """Draw the sea lanes above the land, which on a crowded board they may cross."""
        for lane in self.art["lanes"]:
            for curve in lane["curves"]:
                pen.line([*map(self._at, _bezier(*curve))], LANE, self._length(1.6), "curve")
        for arrow in _rings(self.art.get("arrows", "")):
            pen.polygon([*map(self._at, arrow)], LANE, INK)

    def draw_tokens(self, pen: ImageDraw.ImageDraw, view: View) -> None:
        for id, drawn in self.art["territories"].items():
            for x, y, words in drawn["label"]:
                self._write(pen, (x, y - 3), words, 10, "white")
            x, y = drawn["token"]
            if id in view.capitals.values():
                pen.polygon([self._at((x + dx, y + dy)) for dx, dy in _CROWN], _GOLD, INK)
            if view.owner(id):
                box = self._at((x - 13, y - 13)), self._at((x + 13, y + 13))
                fill = mix(_colour(view, view.owner(id)), INK, 0.76)
                pen.ellipse(box, fill, CREAM, self._length(1.5))
                count = str(view.armies(id))
                self._write(pen, (x, y), count, min(15, 36 / len(count)), "white")

    def draw_strip(self, pen: ImageDraw.ImageDraw, view: View) -> None:
        """Draw the state of play, and a key to the colours."""
        unit, top, public = _OVERSAMPLING, self.map_height, public_of(view)
        pen.rectangle((0, top, self.width, top + unit * _STRIP), DEEP)
        pen.text((self.width / 2, top + 12 * unit), summary_of(view), CREAM, _font(14 * unit), "mm")
        step = min(self.width / len(view.players), 200 * unit)
        for seat, player in enumerate(view.players):
            x = (self.width - step * len(view.players)) / 2 + step * seat + 10 * unit
            strength = f"lands {public.held[seat]}, armies {public.total_armies(seat)}"
            box = x, top + 33 * unit, x + 16 * unit, top + 49 * unit
            pen.ellipse(box, _colour(view, player))
            pen.text((x + 22 * unit, top + 26 * unit), player, CREAM, _font(13 * unit))
            pen.text((x + 22 * unit, top + 42 * unit), strength, CREAM, _font(11 * unit))

    def _draw_sea(self, pen: ImageDraw.ImageDraw) -> None:
        for id, ring in self.rings:
            tint = self.art["continents"][self.board.territories[id].continent]["colour"]
            pen.line([*ring, *ring[:2]], mix(tint, _SEA, 0.25), self._length(7), "curve")
        for id, drawn in self.art["continents"].items():
            continent = labelled(self.board).continents[id]
            title = f"{continent.name} {continent.bonus:+}"
            self._write(pen, drawn["label"], title, 15, mix(drawn["colour"], "#ffffff", 0.2))

    def _write(self, pen: ImageDraw.ImageDraw, at: Any, text: str, size: float, ink: str) -> None:
        font, halo = _font(self._length(size)), self._length(1)
        pen.text(self._at(at), text, ink, font, "mm", stroke_width=halo, stroke_fill=INK)

    def _at(self, point: Any) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def _whole_blocks(self, units: float) -> int:
        block = _BLOCK * _OVERSAMPLING
        return -(-self._length(units) // block) * block


@lru_cache(maxsize=4)
def _painter(board: Board) -> _Painter:
    return _Painter(board)


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _colour(view: View, owner: str | None) -> str:
    if owner is None:
        return _UNCLAIMED
    return ARMIES[owner if owner == NEUTRAL_NAME else view.colour(owner)].fill


def _rings(path: str) -> Iterator[list[list[float]]]:
    """The outlines in a path. Each is an absolute `M`, and then relative straight lines."""
    for part in path.split("M")[1:]:
        numbers = np.array(re.findall(r"-?(?:\d+\.?\d*|\.\d+)", part), float)
        if len(numbers) > 2:
            yield numbers.reshape(-1, 2).cumsum(axis=0).tolist()


def _bezier(start: Point, control: Point, end: Point) -> NDArray[np.float64]:
    t = np.linspace(0, 1, 16)[:, None]
    return np.asarray((1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end)
