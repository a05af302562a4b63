"""Points for a map that has none: distances on the page follow distances along the borders."""

from heapq import heappop, heappush

import numpy as np

from kamchatka.maps.drawing import shapes
from kamchatka.maps.drawing.graph import Graph
from kamchatka.maps.drawing.shapes import Floats, Ints

_SEA_CROSSING = 1.7
_ALL_PAIRS_UP_TO = 300
_LANDMARKS = 40
_ROUNDS = 120
_TRIES = 8
_TRIES_UP_TO = 110


def points_from_borders(graph: Graph) -> Floats:
    """Place points by stress majorisation from pivot MDS. A small map gets several tries."""
    lengths = np.where(shapes.is_among(graph.borders, graph.sea_borders), _SEA_CROSSING, 1.0)
    landmarks, distances = _landmark_distances(graph, lengths)
    start = _classical_scaling(distances)
    springs = _springs(graph, lengths, landmarks, distances)
    random = np.random.RandomState(0)
    shakes = [0.05, *np.linspace(1, 6, _TRIES - 1)] if graph.size <= _TRIES_UP_TO else [0.05]
    tries = [_settle(start + random.normal(0, shake, start.shape), *springs) for shake in shakes]
    best = min(tries, key=lambda points: _crossing_count(points, graph)) if tries[1:] else tries[0]
    best = best - best.mean(axis=0)
    # Lay the longest direction across the page.
    return np.asarray(best @ np.linalg.eigh(best.T @ best)[1][:, ::-1])


def _landmark_distances(graph: Graph, lengths: Floats) -> tuple[Ints, Floats]:
    """Landmarks, each the territory farthest from those before it, and the distances from each."""
    ways: list[list[tuple[int, float]]] = [[] for _ in range(graph.size)]
    for (here, there), far in zip(graph.borders.tolist(), lengths.tolist(), strict=True):
        ways[here].append((there, far))
        ways[there].append((here, far))
    nearest = np.full(graph.size, np.inf)
    landmarks, rows = [], []
    for _ in range(graph.size if graph.size <= _ALL_PAIRS_UP_TO else _LANDMARKS):
        landmarks.append(int(nearest.argmax()))
        rows.append(_distances_from(landmarks[-1], ways))
        nearest = np.minimum(nearest, rows[-1])
    return np.array(landmarks), np.array(rows)


def _distances_from(start: int, ways: list[list[tuple[int, float]]]) -> list[float]:
    best = [np.inf] * len(ways)
    best[start], queue = 0.0, [(0.0, start)]
    while queue:
        far, here = heappop(queue)
        for there, step in ways[here]:
            if far + step < best[there]:
                best[there] = far + step
                heappush(queue, (far + step, there))
    return best


def _classical_scaling(distances: Floats) -> Floats:
    squares = distances.T**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    left, strengths, _ = np.linalg.svd(centred, full_matrices=False)
    points = left[:, :2] * np.sqrt(strengths[:2])
    return np.asarray(points * distances.max() / np.ptp(points, axis=0).max())


def _springs(
    graph: Graph, lengths: Floats, landmarks: Ints, distances: Floats
) -> tuple[Ints, Floats, Floats]:
    """(mover, anchor) pairs, their lengths and their weights."""
    rows, movers = np.nonzero(distances)
    far = distances[rows, movers]
    pairs = np.vstack([np.c_[movers, landmarks[rows]], graph.borders, graph.borders[:, ::-1]])
    # A landmark pulls for all the territories that it stands for.
    stands_for = graph.size / len(landmarks)
    weights = np.r_[np.minimum(stands_for / far**2, 1), np.tile(lengths**-2, 2)]
    return pairs, np.r_[far, lengths, lengths], weights


def _settle(points: Floats, pairs: Ints, lengths: Floats, weights: Floats) -> Floats:
    movers, anchors = pairs.T.copy()
    total = np.bincount(movers, weights)
    places = points[:, 0] + 1j * points[:, 1]
    for _ in range(_ROUNDS):
        away = places[movers] - places[anchors]
        wanted = weights * (places[anchors] + away * (lengths / (np.abs(away) + 1e-9)))
        mean = (np.bincount(movers, wanted.real) + 1j * np.bincount(movers, wanted.imag)) / total
        places += 0.9 * (mean - places)
    return np.column_stack([places.real, places.imag])


def _crossing_count(points: Floats, graph: Graph) -> int:
    lines = shapes.segments(points, graph.borders[: 4 * graph.size])
    return int(shapes.tree(lines).query(lines, predicate="crosses").shape[1])
