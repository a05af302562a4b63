"""What a character cares for besides winning."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.features import FEATURES
from kamchatka.bots.core.expected_board import ExpectedBoard


@final
class Weights:
    """Log-odds for some of a player's features, by their names."""

    def __init__(self, weights: dict[str, float]) -> None:
        self._places = vec[i64]([FEATURES.index(name) for name in weights])
        self._weights = vec[float](list(weights.values()))

    def score(self, features: vec[float]) -> float:
        total = 0.0
        for index in range(i64(len(self._places))):
            total += self._weights[index] * features[self._places[index]]
        return total


@final
class Bias:
    """Log-odds that a seat adds to its own: for its features, its enemies', and an offender's."""

    def __init__(self, own: Weights, enemies: Weights, offender: Weights, grudge: i64) -> None:
        self.own = own
        self.enemies = enemies
        self.offender = offender
        self.grudge = grudge  # the seat of the offender, or NONE

    def score(self, features: vec[vec[float]], expected: ExpectedBoard, seat: i64) -> float:
        options, total = expected.public.options, self.own.score(features[seat])
        for other in range(options.players):
            if expected.held[other] > 0 and not options.are_allied(seat, other):
                total += self.enemies.score(features[other])
                if other == self.grudge:
                    total += self.offender.score(features[other])
        return total
