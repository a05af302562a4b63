"""A small picture of a board, of a few kilobytes, for a gallery."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, pairwise
from typing import Any

from kamchatka.maps.data import BoardData, Point
from kamchatka.maps.drawn_outlines import rings_of

_SIDE = 240  # Points are rounded to a grid with so many steps on its longer side.
_MARGIN = 6
# With more territories than this, the lines between them would hide the land.
_MOST_OUTLINED = 300


def thumbnail(board: BoardData, geometry: Mapping[str, Any]) -> str:
    """The land of a board's drawing as SVG, coloured by continent. It has no text."""
    rings = {id: rings_of(each["path"]) for id, each in geometry["territories"].items()}
    xs, ys = zip(*(point for own in rings.values() for ring in own for point in ring), strict=True)
    left, top = min(xs), min(ys)
    scale = _SIDE / max(max(xs) - left, max(ys) - top)

    def snapped(ring: Iterable[Point]) -> list[tuple[int, int]]:
        points = ((round((x - left) * scale), round((y - top) * scale)) for x, y in ring)
        return [point for point, _ in groupby(points)]

    def paths() -> Iterator[str]:
        for id, continent in board.continents.items():
            own = (snapped(ring) for each in continent.territories for ring in rings[each])
            path = "".join(_path(ring) for ring in own if len(ring) > 2)
            yield f'<path fill="{geometry["continents"][id]["colour"]}" d="{path}"/>'

    width, height = (round(side * scale) + 2 * _MARGIN for side in (max(xs) - left, max(ys) - top))
    line = 0.6 if len(rings) <= _MOST_OUTLINED else 0
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{_MARGIN} -{_MARGIN} {width} {height}" '
        f'fill-rule="evenodd" stroke="#1d1a17" stroke-opacity=".55" stroke-width="{line}" '
        f'stroke-linejoin="round">{"".join(paths())}</svg>'
    )


def _path(ring: list[tuple[int, int]]) -> str:
    steps = " ".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise(ring))
    return f"M{ring[0][0]} {ring[0][1]}l{steps.replace(' -', '-')}z"
