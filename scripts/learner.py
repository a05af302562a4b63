"""Fits the networks in src/kamchatka/bots/weights to games, by TD(lambda).

Each turn's guess at who will win is moved towards the guesses and the result that followed.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from kamchatka.analysis.forecast.round_limit import LIMIT_FEATURES
from kamchatka.analysis.forecast.table_features import TABLE_FEATURES
from kamchatka.bots.core.evaluation.features import FEATURES
from kamchatka.bots.core.evaluation.network import LANES, Network
from kamchatka.engine.codes import MAX_PLAYERS

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

FOLDER = Path(__file__).resolve().parents[1] / "src/kamchatka/bots/weights"
# All that `medium` sees: no threat of a kill, and no chance of one.
PLAIN_FEATURES = (
    *("wait", "armies", "stack", "idle armies", "territories", "fronts", "thin fronts", "income"),
    *("bonus", "safe bonus", "guarded bonus", "prospects", "cards", "card value", "goal progress"),
)
LEAST_SEED = 10**9  # strength and calibration are measured on smaller seeds
STEPS, SAMPLES, RATE, DECAY, AVERAGING = 700, 512, 0.0012, 1e-5, 0.002


@dataclass(frozen=True)
class Design:
    """A network's shape, and the games that it learns from."""

    hidden_units: int
    for_bots: bool = True
    eliminates: bool = True  # whether the bots that use it plan eliminations
    is_linear: bool = False  # a weighted sum of the plain features alone
    games: Literal["usual", "large", "italian", "fog"] = "usual"
    features: tuple[str, ...] = tuple(FEATURES)
    decay: float = DECAY


NETWORKS = {
    "medium": Design(LANES, eliminates=False, is_linear=True),
    "medium-large": Design(LANES, eliminates=False, is_linear=True, games="large"),
    "hard": Design(12),
    "hard-large": Design(12, games="large"),
    "hard-italian": Design(12, games="italian"),
    "hard-fog": Design(12, games="fog"),
    "expert": Design(28),
    "chances": Design(28, for_bots=False, features=(*FEATURES, *TABLE_FEATURES), decay=5e-5),
    "chances-limit": Design(48, for_bots=False, features=(*FEATURES, *LIMIT_FEATURES)),
}


@dataclass
class Played:
    """By turn and seat: the features, and who is in. `winner` is None for a game cut short."""

    features: Floats
    playing: Mask
    winner: int | None


class Learner:
    """Adam on the cross-entropy. Games are played with a running average of the weights."""

    def __init__(self, name: str, fresh: bool, rng: np.random.Generator, patience: float) -> None:
        """`patience` is lambda: the weight of all that came after the next turn's guess."""
        self.name, self.rng, self.patience = name, rng, patience
        self.design = NETWORKS[name]
        self.features = self.design.features
        self.used = np.ones((self.design.hidden_units, len(self.features)), np.float32)
        if self.design.is_linear:
            self.used[0], self.used[1:] = [feature in PLAIN_FEATURES for feature in FEATURES], 0
        self.weights = self._fresh() if fresh else self._saved()
        self.average = [part.copy() for part in self.weights]
        self.momenta = [np.zeros_like(part) for part in self.weights]
        self.squares = [np.zeros_like(part) for part in self.weights]
        self.steps = 0

    def network(self, noise: float = 0.0) -> Network:
        inputs, outputs = self.average[0].copy(), self.average[1]
        inputs[0] += noise * self.rng.normal(size=len(self.features)) * self.used[0]
        return Network(inputs.tolist(), outputs.tolist())

    def learn(self, games: list[Played]) -> float:
        features = np.concatenate([game.features for game in games])
        playing = np.concatenate([game.playing for game in games])
        targets = np.concatenate([self._targets(game) for game in games])
        loss = 0.0
        for _ in range(STEPS):
            chosen = self.rng.integers(len(features), size=SAMPLES)
            loss += self._step(features[chosen], playing[chosen], targets[chosen])
        return loss / STEPS

    def chances(self, game: Played) -> Floats:
        """By turn and seat, as the saved network would give them."""
        return self._guess(game.features, game.playing, self.average)[0]

    def save(self, **more: object) -> None:
        inputs, outputs = (np.round(part.astype(float), 4).tolist() for part in self.average)
        rows = ",\n  ".join(json.dumps(row) for row in inputs)
        text = f'{{\n "features": {json.dumps(self.features)},\n "inputs": [\n  {rows}\n ],\n'
        text += "".join(f' "{key}": {json.dumps(value)},\n' for key, value in more.items())
        (FOLDER / f"{self.name}.json").write_text(f'{text} "outputs": {json.dumps(outputs)}\n}}\n')

    def _fresh(self) -> list[Floats]:
        inputs = 0.15 * self.rng.normal(size=self.used.shape) * self.used
        outputs = 0.05 * self.rng.normal(size=len(inputs))
        inputs[0] = [2 * (each in ("armies", "card value")) for each in self.features]
        outputs[0] = 1
        return [inputs.astype(np.float32), outputs.astype(np.float32)]

    def _saved(self) -> list[Floats]:
        saved = json.loads((FOLDER / f"{self.name}.json").read_text())
        return [np.array(saved[part], np.float32) for part in ("inputs", "outputs")]

    def _guess(
        self, features: Floats, playing: Mask, weights: list[Floats]
    ) -> tuple[Floats, Floats]:
        """The chances by turn and seat, and the hidden units behind them."""
        sums = features.reshape(-1, len(self.features)) @ weights[0].T
        units = np.maximum(sums, 0)
        units[:, 0] = sums[:, 0]
        scores = np.where(playing, (units @ weights[1]).reshape(playing.shape), -1e9)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), units

    def _targets(self, game: Played) -> Floats:
        guesses, _ = self._guess(game.features, game.playing, self.weights)
        later = guesses[-1] if game.winner is None else np.eye(MAX_PLAYERS)[game.winner]
        targets = np.empty_like(guesses)
        for turn in reversed(range(len(guesses))):
            targets[turn] = later
            later = self.patience * later + (1 - self.patience) * guesses[turn]
        return targets

    def _step(self, features: Floats, playing: Mask, targets: Floats) -> float:
        guesses, units = self._guess(features, playing, self.weights)
        errors = ((guesses - targets) / SAMPLES).reshape(-1)
        into_units = errors[:, None] * self.weights[1] * (units != 0)
        slopes = [into_units.T @ features.reshape(-1, len(self.features)), units.T @ errors]
        slopes = [
            slope + self.design.decay * part
            for slope, part in zip(slopes, self.weights, strict=True)
        ]
        slopes[0] *= self.used
        slopes[1][0] = 0
        self.steps += 1
        parts = zip(self.weights, self.average, self.momenta, self.squares, slopes, strict=True)
        for weights, average, momentum, square, slope in parts:
            momentum += 0.1 * (slope - momentum)
            square += 0.01 * (slope * slope - square)
            weights -= RATE * momentum / (np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8)
            average += AVERAGING * (weights - average)
        return float(-(targets * np.log(guesses + 1e-9)).sum() / SAMPLES)
