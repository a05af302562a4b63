"""Spreading points evenly, as a cartogram does: crowded parts swell, and empty ones shrink."""

import numpy as np
import shapely

from kamchatka.maps.drawing import shapes
from kamchatka.maps.drawing.graph import Graph
from kamchatka.maps.drawing.shapes import Floats, Ints

# Lengths, as multiples of the usual distance between neighbours.
_NEIGHBOURS_APART, _STRANGERS_APART, _SEA_APART = 0.9, 1.15, 1.55
_CLEAR_OF_BORDER = 0.55
_SLACK_ON_LAND, _SLACK_AT_SEA = 1.3, 2.0
_LONGEST_STEP = 0.08
_ROUNDS, _LAST_PULL, _LOOK_AROUND_EVERY = 160, 130, 8


def spread_out(points: Floats, graph: Graph, spacing: float) -> Floats:
    """Move the points by springs until neighbours are about `spacing` apart."""
    points = points / spacing
    frame = shapes.planar_part(points, graph.borders)
    slack = np.where(shapes.is_among(frame, graph.sea_borders), _SLACK_AT_SEA, _SLACK_ON_LAND)
    # A small map can afford to keep its geography; a large one needs all the room there is.
    pull = np.interp(graph.size, [40, 150], [0.025, 0.18])
    for round in range(_ROUNDS):
        if round % _LOOK_AROUND_EVERY == 0:
            close, room = _close_pairs(points, graph)
            near_misses = _near_misses(points, frame)
        overlap = np.maximum(room - shapes.pair_lengths(points, close), 0)
        moves = _springs(points, close, 0.3 * overlap) + _border_repulsion(points, near_misses)
        if round < _LAST_PULL:
            stretch = (slack - shapes.pair_lengths(points, frame)).clip(-0.6, 0)
            moves += _springs(points, frame, pull * stretch)
        points += moves * np.minimum(1, _LONGEST_STEP / (shapes.length(moves) + 1e-9))[:, None]
    # In a jam that pushing did not clear, the whole map grows.
    closest = np.min(shapes.pair_lengths(points, _close_pairs(points, graph)[0]), initial=1.0)
    return np.asarray(points * spacing * np.clip(0.72 / (closest + 1e-9), 1, 2))


def _close_pairs(points: Floats, graph: Graph) -> tuple[Ints, Floats]:
    """Pairs that may be in each other's way, and how far apart they should be."""
    pairs = _points_near(points, points, points, _SEA_APART + 0.1)
    is_close = shapes.pair_lengths(points, pairs) < _SEA_APART + 0.1
    pairs = pairs[(pairs[:, 0] < pairs[:, 1]) & is_close]
    room = np.where(shapes.is_among(pairs, graph.borders), _NEIGHBOURS_APART, _STRANGERS_APART)
    return pairs, np.where(shapes.is_among(pairs, graph.sea_borders), _SEA_APART, room)


def _near_misses(points: Floats, frame: Ints) -> Ints:
    """Rows of (point, one end, other end) for each border that may pass close by a third point."""
    ends = points[frame]
    low, high = ends.min(axis=1), ends.max(axis=1)
    border, point = _points_near(points, low, high, _CLEAR_OF_BORDER + 0.1).T
    rows = np.c_[point, frame[border]]
    return np.asarray(rows[(rows[:, 0] != rows[:, 1]) & (rows[:, 0] != rows[:, 2])])


def _points_near(points: Floats, low: Floats, high: Floats, reach: float) -> Ints:
    """Rows of (box, point). Boxes are many times quicker to ask about than true distances."""
    boxes = shapely.box(*(low - reach).T, *(high + reach).T)
    return np.asarray(shapes.tree(shapely.points(points)).query(boxes).T)


def _springs(points: Floats, pairs: Ints, push: Floats) -> Floats:
    away = points[pairs[:, 0]] - points[pairs[:, 1]]
    force = away * (push / (shapes.length(away) + 1e-9))[:, None]
    return shapes.sums_by_index(len(points), pairs.T.ravel(), np.vstack([force, -force]))


def _border_repulsion(points: Floats, near_misses: Ints) -> Floats:
    """The forces that part points from borders, which opens thin triangles and avoids crossings."""
    point, start, end = points[near_misses.T]
    way = end - start
    along = ((point - start) * way).sum(axis=1) / ((way**2).sum(axis=1) + 1e-9)
    along = along.clip(0, 1)[:, None]
    away = point - start - along * way
    far = shapes.length(away) + 1e-9
    force = away * (0.35 * np.maximum(_CLEAR_OF_BORDER - far, 0) / far)[:, None]
    forces = np.vstack([force, (along - 1) * force, -along * force])
    return shapes.sums_by_index(len(points), near_misses.T.ravel(), forces)
