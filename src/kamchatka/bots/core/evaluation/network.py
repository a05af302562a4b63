"""A very small neural network: from one player's features to the log-odds of their winning."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

LANES: Final = 4  # hidden units worked out together, so that the processor can overlap their sums


@final
class Network:
    """One hidden layer of rectified units. The first unit is left linear.

    `inputs[unit][feature]` are the weights into the units, and `outputs[unit]` those out of them.
    """

    def __init__(self, inputs: list[list[float]], outputs: list[float]) -> None:
        self.outputs = vec[float](outputs)
        self.inputs = vec[float](
            [
                inputs[first + lane][feature]
                for first in range(0, len(outputs), LANES)
                for feature in range(len(inputs[0]))
                for lane in range(LANES)
            ]
        )

    def score(self, features: vec[float]) -> float:
        inputs, outputs = self.inputs, self.outputs
        total = 0.0
        used = width = i64(len(features))
        while used > 0 and features[used - 1] == 0:  # as the last are, in a game without a goal
            used -= 1
        for unit in range(i64(0), i64(len(outputs)), LANES):
            a = b = c = d = 0.0
            index = unit * width
            for position in range(used):
                feature = features[position]
                a += feature * inputs[index]
                b += feature * inputs[index + 1]
                c += feature * inputs[index + 2]
                d += feature * inputs[index + 3]
                index += LANES
            total += outputs[unit] * (a if unit == 0 else max(a, 0.0))
            total += outputs[unit + 1] * max(b, 0.0)
            total += outputs[unit + 2] * max(c, 0.0)
            total += outputs[unit + 3] * max(d, 0.0)
        return total


def odds_ratio(log_odds: float) -> float:
    """e to this power, for a power up to 0, by arithmetic that is the same on every machine."""
    ratio = 1 / (1 - log_odds / 256)
    for _ in range(i64(8)):
        ratio *= ratio
    return ratio
