"""How much a lead counts at a table: a factor on the scores of the network `chances`."""

import json
from functools import cache

from librt.vecs import vec

from kamchatka.analysis.forecast.table_features import LEVELS, TABLE_FEATURES
from kamchatka.bots.core.evaluation.features import FEATURES
from kamchatka.bots.knowledge import WEIGHTS_FOLDER

# Features that are the same for every seat.
SHARPNESS_FEATURES = (
    *("constant", "players", "set value", "set growth", "missions", "capitals", "first rounds"),
    *("concentration", "board size", "price of a defender", "fog", "teams", "slow attacks"),
    *(f"share of {level}" for level in LEVELS),
)
COLUMNS = [(*FEATURES, *TABLE_FEATURES).index(name) for name in SHARPNESS_FEATURES]
LEAST, MOST = 0.6, 2.0  # as far as it goes in the games that it is fitted to


def sharpness(row: vec[float]) -> float:
    """The factor, given any one seat's features."""
    factor = 1 + sum(weight * row[n] for weight, n in zip(_weights(), COLUMNS, strict=True))
    return min(max(factor, LEAST), MOST)


@cache
def _weights() -> list[float]:
    saved = json.loads((WEIGHTS_FOLDER / "chances.json").read_text(encoding="utf-8"))
    return [saved["sharpness"][name] for name in SHARPNESS_FEATURES]
