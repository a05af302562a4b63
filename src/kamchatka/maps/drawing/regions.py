"""Regions grown round points, which touch only where the rules join them.

Each territory claims the ground nearest to its point and to its half of each land border. Straits
are then dug wherever strangers would meet, and the whole sheet is bent by noise.
"""

import numpy as np
import shapely

from kamchatka.maps.drawing import landmass, plane
from kamchatka.maps.drawing.graph import Graph
from kamchatka.maps.drawing.plane import Floats, Ints, Shape

_BEND = ((120, 11), (46, 8), (20, 3.8), (9, 1.5))
_RAGGED = ((26, 4.5), (12, 2.6), (6.5, 1.2))
_STEP = 3.0
_STRAIT, _SEA = 9.5, 18.0  # half their usual widths
_NARROWEST_STRAIT = 5.5
_SHORTEST_EDGE = 11.0
_HOME = 33.0  # dry ground round each point, where straits allow
_SMALLEST_LAKE, _SMALLEST_ISLET = 90.0, 45.0


def grow_regions(points: Floats, graph: Graph, spacing: float) -> Shape:
    """A polygon or multipolygon for each territory."""
    overland = landmass.land_borders(points, graph, spacing)
    cells = _cells(points, overland, spacing)
    pairs, frontiers = _frontiers(cells)
    is_sea = plane.among(pairs, graph.crossings)
    is_strait = ~plane.among(pairs, graph.borders) | (shapely.length(frontiers) < _SHORTEST_EDGE)
    is_dry = ~(is_sea | is_strait)
    land = landmass.rough_land(points, overland, spacing)
    fords = plane.segments(points, overland).tolist()
    kept_dry = shapely.union_all(
        [*plane.discs(points, _HOME), *shapely.buffer(fords, 11, cap_style="flat")]
    )
    land = land.difference(landmass.inlets(land)).union(kept_dry)
    water = [*_channels(frontiers[is_strait], _STRAIT), *_channels(frontiers[is_sea], _SEA)]
    land = plane.swollen(land.difference(shapely.union_all(water)), -5, 5)
    land = plane.bent(shapely.union_all([land, *_islets(land, cells)]), _RAGGED, 40, _STEP)
    # However ragged the coast has become, strangers stay apart.
    fairways = shapely.buffer(frontiers[~is_dry], _NARROWEST_STRAIT, quad_segs=2)
    land = plane.without_lakes(land, _SMALLEST_LAKE).difference(shapely.union_all(fairways))
    pieces, owners = _carve(land, cells, frontiers[is_dry])
    return _homelands(plane.bent(pieces, _BEND, 0, 2 * _STEP), owners, points)


def _cells(points: Floats, overland: Ints, spacing: float) -> Shape:
    """The whole sheet, shared out. Sites along a land border make sure that its two ends meet."""
    here, there = np.vstack([overland, overland[:, ::-1]]).T
    way = points[there] - points[here]
    far = plane.length(way)[:, None]
    last = 0.5 - 0.17 * spacing / far
    sites = np.vstack([points, *(points[here] + way * last * part for part in (0.55, 1))])
    owners = np.r_[np.arange(len(points)), here, here]
    sites, first = np.unique(sites.round(3), axis=0, return_index=True)
    owners = owners[first]
    sheet = shapely.box(*(sites.min(axis=0) - 2 * spacing), *(sites.max(axis=0) + 2 * spacing))
    tiles = shapely.get_parts(
        shapely.voronoi_polygons(shapely.multipoints(sites), extend_to=sheet, ordered=True)
    )
    order = np.argsort(owners, kind="stable")
    groups = np.split(tiles[order], np.flatnonzero(np.diff(owners[order])) + 1)
    return np.array([shapely.coverage_union_all(group) for group in groups])


def _frontiers(cells: Shape) -> tuple[Ints, Shape]:
    """The pairs of cells that touch, and the line or point where they do."""
    pairs = plane.close_pairs(cells, 0)
    rims: Shape = shapely.boundary(cells)
    meetings: Shape = shapely.intersection(rims[pairs[:, 0]], rims[pairs[:, 1]])
    lines: Shape = shapely.line_merge(meetings)
    return pairs, np.where(shapely.is_empty(lines), meetings, lines)


def _channels(courses: Shape, width: float) -> Shape:
    spots = shapely.get_coordinates(shapely.segmentize(courses, width))
    return plane.discs(spots, width * (1.15 + 0.25 * plane.noise(spots, 40, 7)))


def _islets(land: Shape, cells: Shape) -> Shape:
    """Only those well within one cell, so that each has one owner."""
    islets = landmass.islets(land)
    return islets[plane.tree(cells).query(shapely.buffer(islets, 9), "within")[0]]


def _carve(land: Shape, cells: Shape, frontiers: Shape) -> tuple[Shape, Ints]:
    """The land cut along the frontiers, and each piece's owner. Both sides get the same points."""
    lines = shapely.get_parts(shapely.union_all([land.boundary, *frontiers]))
    pieces = shapely.get_parts(shapely.polygonize(shapely.segmentize(lines, _STEP)))
    inner = shapely.point_on_surface(pieces)
    shapely.prepare(land)
    is_dry = shapely.contains(land, inner)
    found, owners = plane.tree(cells).query(inner[is_dry], "within")
    return pieces[is_dry][found], owners


def _homelands(pieces: Shape, owners: Ints, points: Floats) -> Shape:
    """Each owner's largest piece, and its islets. A scrap of another's shore would only mislead."""
    areas = shapely.area(pieces)
    largest = np.zeros(len(points))
    np.maximum.at(largest, owners, areas)
    is_alone = np.bincount(plane.close_pairs(pieces, 1).ravel(), minlength=len(pieces)) == 0
    keep = (areas == largest[owners]) | (is_alone & (areas > _SMALLEST_ISLET))
    held: list[list[Shape]] = [[] for _ in points]
    for piece, owner in zip(pieces[keep], owners[keep], strict=True):
        held[owner] += [*plane.polygons_of(piece)]
    # In a hopeless jam the straits can drown a territory; it keeps a rock to stand on.
    rocks = plane.discs(points, 1.5)
    return np.array(
        [shapely.MultiPolygon(own or [rock]) for own, rock in zip(held, rocks, strict=True)]
    )
