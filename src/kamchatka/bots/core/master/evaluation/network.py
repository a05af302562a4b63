"""The master's neural network: from all players' features to the log-odds of each one's winning.

NumPy multiplies the matrices, in whatever order suits the processor. Features and weights are
whole multiples of 1 / `STEPS`, and small, so no sum is ever rounded and every machine agrees.
"""

from typing import Any, Final, final

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.engine.topology import zeros

STEPS: Final = 4096
LARGEST_FEATURE: Final = 8.0
ROUNDER: Final = 1.5 * 2**52 / STEPS  # added and taken away, it rounds to the nearest step


@final
class DeepNetwork:
    """Two layers of rectified units. Weights are given in steps, a row for each unit below.

    A player's first layer sees their own features. Half the columns of `second` lead to their own
    second layer and half to every other player's; one more leads straight to their score.
    """

    def __init__(self, first: list[list[int]], second: list[list[int]], outputs: list[int]) -> None:
        self.first: Any = np.array(first, np.float64) / STEPS
        self.second: Any = np.array(second, np.float64) / STEPS
        self.outputs = vec[float]([each / STEPS for each in outputs])
        self.features: i64 = len(first)


@final
class Scorer:
    """Runs a network for one evaluator, in arrays that it uses again and again."""

    def __init__(self, network: DeepNetwork) -> None:
        self.network = network
        self.inputs = zeros(MAX_PLAYERS * network.features)  # as last scored, in order of play
        self._players: i64 = 0
        self._inputs: Any = None
        self._hidden: Any = None
        self._zeros: Any = None

    def score(self, rows: vec[vec[float]], order: vec[i64], scores: vec[float]) -> None:
        """Write the scores of the seats in `order`. `rows` and `scores` are by seat."""
        network, players = self.network, i64(len(order))
        if players != self._players:
            self._make_arrays(players)
        self._round(rows, order)
        self._inputs.dot(network.first, self._hidden)
        np.maximum(self._hidden, self._zeros, out=self._hidden)
        sums = vec[float](self._hidden.dot(network.second).ravel())
        outputs, units = network.outputs, i64(len(network.outputs))
        width, each_other = 2 * units + 1, 1 / float(max(i64(1), players - 1))
        pooled = zeros(units)
        for place in range(players):
            for unit in range(units):
                pooled[unit] += sums[place * width + units + unit]
        for place in range(players):
            start = place * width
            score = sums[start + width - 1]
            for unit in range(units):
                from_others = (pooled[unit] - sums[start + units + unit]) * each_other
                score += outputs[unit] * max(0.0, sums[start + unit] + from_others)
            scores[order[place]] = score

    def _round(self, rows: vec[vec[float]], order: vec[i64]) -> None:
        inputs, index = self.inputs, i64(0)
        for seat in order:
            for feature in rows[seat]:
                bounded = max(-LARGEST_FEATURE, min(LARGEST_FEATURE, feature))
                inputs[index] = bounded + ROUNDER - ROUNDER
                index += 1

    def _make_arrays(self, players: i64) -> None:
        features, units = self.network.first.shape
        buffer: Any = self.inputs
        self._players = players
        self._inputs = np.frombuffer(buffer, count=players * features).reshape(players, features)
        self._hidden, self._zeros = np.zeros((players, units)), np.zeros((players, units))
