"""The outlines that a map brings, and the ones that we write for its author to edit."""

from dataclasses import replace
from functools import reduce

import numpy as np
import shapely

from kamchatka.maps.board import Board, Point
from kamchatka.maps.drawing import plane
from kamchatka.maps.drawing.layout import spacing_for
from kamchatka.maps.drawing.plane import Shape

_LONGEST_SIDE = 40  # times the side of a square with the land's area


def given_regions(board: Board) -> Shape | None:
    """The map's outlines, scaled to suit the tokens; None unless each encloses some ground."""
    if not all(territory.outline for territory in board.territories.values()):
        return None
    regions = np.array([_region(each.outline) for each in board.territories.values()])
    areas = shapely.area(regions)
    bounds = shapely.total_bounds(regions)
    if areas.min() < 1e-9 or max(bounds[2:] - bounds[:2]) > _LONGEST_SIDE * np.sqrt(
        np.median(areas) * len(areas)
    ):
        return None
    scale = spacing_for(len(regions)) / np.sqrt(np.median(areas))
    scaled = shapely.transform(regions, lambda xy: (xy - bounds[:2]) * scale)
    return plane.valid(scaled)


def _region(rings: tuple[tuple[Point, ...], ...]) -> Shape:
    """A ring inside another is a hole."""
    areas = (plane.valid(shapely.Polygon(ring)) for ring in rings)
    return reduce(shapely.symmetric_difference, areas)


def attach(board: Board, regions: Shape) -> Board:
    territories = (
        replace(territory, point=None, outline=_rings(region))
        for territory, region in zip(board.territories.values(), regions, strict=True)
    )
    return Board(
        board.name,
        board.continents.values(),
        territories,
        wilds=board.wilds,
        missions=board.missions,
        extra_missions=board.extra_missions,
        fallback_mission=board.fallback_mission,
    )


def _rings(region: Shape) -> tuple[tuple[Point, ...], ...]:
    rings = shapely.get_rings(plane.polygons_of(region))
    return tuple(tuple((round(x, 1), round(y, 1)) for x, y in ring.coords[:-1]) for ring in rings)
