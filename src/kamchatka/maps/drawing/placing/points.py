"""Where each territory lies: the map's points, scaled and evened out so that tokens have room."""

import numpy as np

from kamchatka.maps.data import BoardData
from kamchatka.maps.drawing import shapes
from kamchatka.maps.drawing.graph import Graph
from kamchatka.maps.drawing.placing.from_borders import points_from_borders
from kamchatka.maps.drawing.placing.spreading import spread_out
from kamchatka.maps.drawing.shapes import Floats

_WIDEST, _TALLEST = 2.1, 1.6  # width to height


def spacing_for(territories: int) -> float:
    """The usual distance between neighbours, where a token is 28 wide. Large maps pack closer."""
    return float(np.interp(territories, [12, 42, 90, 250], [112, 94, 84, 72]))


def lay_out(board: BoardData, graph: Graph) -> Floats:
    spacing = spacing_for(graph.size)
    points = _given_points(board, graph)
    points = _fit_to_screen(points_from_borders(graph) if points is None else points)
    points = _scaled(points, graph, spacing)
    # Points on a perfect grid would leave it open which corners meet.
    points += np.random.RandomState(0).uniform(-1, 1, points.shape)
    return spread_out(_without_heaps(points, spacing), graph, spacing)


def _given_points(board: BoardData, graph: Graph) -> Floats | None:
    """The map's points, or None unless most territories have one. The rest join neighbours."""
    given = [
        each.point or (tuple(np.mean(each.outline[0], axis=0)) if each.outline else None)
        for each in board.territories.values()
    ]
    if len(set(given) - {None}) <= graph.size / 2:
        return None
    missing = np.array([point is None for point in given])
    points = np.array([point or (0, 0) for point in given], dtype=float)
    points[missing] = points[~missing].mean(axis=0)
    here, there = np.vstack([graph.borders, graph.borders[:, ::-1]]).T
    for _ in range(30 * missing.any()):
        sums = shapes.sums_by_index(graph.size, here, points[there])
        points[missing] = (sums / np.bincount(here)[:, None])[missing]
    return points


def _fit_to_screen(points: Floats) -> Floats:
    """Stretch a tall or a very wide map a little towards the shape of a screen."""
    width, height = np.ptp(points, axis=0) + 1e-9
    stretch = np.clip(width / height, _TALLEST, _WIDEST) / (width / height)
    return np.asarray(points * [np.clip(stretch, 0.8, 1.3), 1])


def _scaled(points: Floats, graph: Graph, spacing: float) -> Floats:
    """Scale to the wanted spacing, and draw in stray points that would make the sheet enormous."""
    shortest = np.full(graph.size, np.inf)
    lengths = shapes.pair_lengths(points, graph.borders)
    lengths = np.where(lengths, lengths, np.inf)
    np.minimum.at(shortest, graph.borders.ravel(), np.repeat(lengths, 2))
    apart = shortest[np.isfinite(shortest)]
    usual = 1.18 * np.median(apart) if len(apart) else 1.0
    points = (points - np.median(points, axis=0)) * spacing / max(usual, 1e-9)
    farthest = spacing * (2 + 1.3 * np.sqrt(graph.size))
    beyond = np.maximum(np.abs(points) - farthest, 0)
    return np.asarray(points - np.sign(points) * (beyond - spacing * np.log1p(beyond / spacing)))


def _without_heaps(points: Floats, room: float) -> Floats:
    """Fan out each heap of points along a spiral: pushing alone would be slow to untangle it."""
    _, heap, sizes = np.unique(points // room, axis=0, return_inverse=True, return_counts=True)
    points = points.copy()
    for crowded in np.flatnonzero(sizes > 8):
        members = np.flatnonzero(heap.ravel() == crowded)
        turn = np.arange(len(members)) + 0.5
        spiral = 0.55 * room * np.sqrt(turn) * np.exp(2.39996j * turn)
        points[members] += np.c_[spiral.real, spiral.imag]
    return points
