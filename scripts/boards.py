"""Made-up boards, as varied as community maps are, for tuning and testing bots on large ones."""

import random
from math import dist

from kamchatka import Board
from kamchatka.engine.codes import SYMBOLS

Point = tuple[float, float]


def random_board(size: int, seed: int) -> Board:
    """Scattered territories that border their nearest, in continents around scattered centres."""
    rng = random.Random(seed)
    points = [(rng.random(), rng.random()) for _ in range(size)]
    centres = rng.sample(points, max(4, size // rng.randint(6, 11)))
    homes = [min(centres, key=lambda centre: dist(point, centre)) for point in points]
    borders, richness = _borders(points, nearest=rng.randint(2, 4)), rng.uniform(0.4, 1.0)
    continents = {
        f"c{number}": {"bonus": max(1, round(richness * homes.count(centre)))}
        for number, centre in enumerate(centres)
    }
    territories = {
        f"t{number}": {
            "continent": f"c{centres.index(home)}",
            "card": SYMBOLS[number % 3],
            "neighbours": [f"t{other}" for other in sorted(borders[number])],
        }
        for number, home in enumerate(homes)
    }
    return Board.from_dict({"name": "random", "continents": continents, "territories": territories})


def _borders(points: list[Point], nearest: int) -> list[set[int]]:
    """Each also borders the nearest of those further left, which joins them all."""
    borders: list[set[int]] = [set() for _ in points]
    for here, point in enumerate(points):
        others = sorted(range(len(points)), key=lambda other: dist(point, points[other]))[1:]
        leftwards = [other for other in others if points[other] < point]
        for other in others[:nearest] + leftwards[:1]:
            borders[here].add(other)
            borders[other].add(here)
    return borders
