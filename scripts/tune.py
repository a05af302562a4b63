"""Tunes the bots' evaluation by self-play, and writes it to src/kamchatka/bots/weights.

    .tools/compiled/bin/python scripts/tune.py hard --games 20000

It goes on from the weights that are there, unless --fresh is given. The method is TD(lambda): after
each turn, the guess at who will win is moved towards the guesses and the result that followed.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kamchatka import Rules, load_board
from kamchatka.bots import builtin
from kamchatka.bots.core.census import Census
from kamchatka.bots.core.evaluation import WON, Judge
from kamchatka.bots.core.features import FEATURES
from kamchatka.bots.core.level import Level
from kamchatka.bots.core.network import LANES, Network
from kamchatka.bots.core.playout import play_turn
from kamchatka.bots.core.policy import Policy
from kamchatka.bots.core.sketch import sketch_of
from kamchatka.bots.core.strategist import Strategist
from kamchatka.bots.knowledge import battle_table
from kamchatka.engine.chance import seeded
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.engine.state import State
from kamchatka.game.game import game_chance
from kamchatka.game.setting import Lineup

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

FOLDER = Path(__file__).resolve().parents[1] / "src/kamchatka/bots/weights"
HIDDEN_UNITS = {"medium": LANES, "hard": 12, "expert": 28}
# All that `medium` sees: no threat of a kill, and no chance of one.
PLAIN_FEATURES = (
    *("wait", "armies", "stack", "idle armies", "territories", "fronts", "thin fronts", "income"),
    *("bonus", "safe bonus", "guarded bonus", "prospects", "cards", "card value", "goal progress"),
)
TABLES = [
    *[(4, Rules())] * 8,
    *[(players, Rules()) for players in (2, 3, 6)],
    *[(4, Rules(goal="mission"))] * 2,
    (4, Rules(setup="deal")),
    (5, Rules(setup="deal")),
    (4, Rules(setup="auto")),
    (4, Rules(card_values="fixed")),
    (4, Rules(card_values="fixed", setup="auto")),
    (3, Rules(card_values="none")),
    (4, Rules(goal="capital")),
    (4, Rules(goal="capital", setup="deal")),
]
LEAST_SEED = 10**9  # strength is measured on small seeds
NODES, MOST_ROUNDS = 60, 45
GAMES_IN_A_BATCH, GAMES_FORGOTTEN, FIRST_GAMES = 300, 100, 2000
STEPS, SAMPLES, RATE, DECAY, LAMBDA, AVERAGING = 700, 512, 0.0012, 1e-5, 0.65, 0.002


@dataclass
class Played:
    """By turn and seat: the features, and who is in. `winner` is None for a game cut short."""

    features: Floats
    playing: Mask
    winner: int | None


class Learner:
    """Adam on the cross-entropy. Games are played with a running average of the weights."""

    def __init__(self, name: str, fresh: bool, rng: np.random.Generator) -> None:
        self.name, self.rng = name, rng
        self.used = np.ones((HIDDEN_UNITS[name], len(FEATURES)), np.float32)
        if name == "medium":
            self.used[0], self.used[1:] = [feature in PLAIN_FEATURES for feature in FEATURES], 0
        self.weights = self._fresh() if fresh else self._saved()
        self.average = [part.copy() for part in self.weights]
        self.momenta = [np.zeros_like(part) for part in self.weights]
        self.squares = [np.zeros_like(part) for part in self.weights]
        self.steps = 0

    def network(self, noise: float = 0.0) -> Network:
        inputs, outputs = self.average[0].copy(), self.average[1]
        inputs[0] += noise * self.rng.normal(size=len(FEATURES)) * self.used[0]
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

    def save(self) -> None:
        inputs, outputs = (np.round(part.astype(float), 4).tolist() for part in self.average)
        rows = ",\n  ".join(json.dumps(row) for row in inputs)
        text = f'{{\n "features": {json.dumps(FEATURES)},\n "inputs": [\n  {rows}\n ],\n'
        (FOLDER / f"{self.name}.json").write_text(f'{text} "outputs": {json.dumps(outputs)}\n}}\n')

    def _fresh(self) -> list[Floats]:
        inputs = 0.15 * self.rng.normal(size=self.used.shape) * self.used
        outputs = 0.05 * self.rng.normal(size=len(inputs))
        inputs[0], outputs[0] = [2 * (each in ("armies", "card value")) for each in FEATURES], 1
        return [inputs.astype(np.float32), outputs.astype(np.float32)]

    def _saved(self) -> list[Floats]:
        saved = json.loads((FOLDER / f"{self.name}.json").read_text())
        return [np.array(saved[part], np.float32) for part in ("inputs", "outputs")]

    def _guess(self, features: Floats, playing: Mask) -> tuple[Floats, Floats]:
        """The chances by turn and seat, and the hidden units behind them."""
        sums = features.reshape(-1, len(FEATURES)) @ self.weights[0].T
        units = np.maximum(sums, 0)
        units[:, 0] = sums[:, 0]
        scores = np.where(playing, (units @ self.weights[1]).reshape(playing.shape), -1e9)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), units

    def _targets(self, game: Played) -> Floats:
        guesses, _ = self._guess(game.features, game.playing)
        later = guesses[-1] if game.winner is None else np.eye(MAX_PLAYERS)[game.winner]
        targets = np.empty_like(guesses)
        for turn in reversed(range(len(guesses))):
            targets[turn], later = later, LAMBDA * later + (1 - LAMBDA) * guesses[turn]
        return targets

    def _step(self, features: Floats, playing: Mask, targets: Floats) -> float:
        guesses, units = self._guess(features, playing)
        errors = ((guesses - targets) / SAMPLES).reshape(-1)
        into_units = errors[:, None] * self.weights[1] * (units != 0)
        slopes = [into_units.T @ features.reshape(-1, len(FEATURES)), units.T @ errors]
        slopes = [slope + DECAY * part for slope, part in zip(slopes, self.weights, strict=True)]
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


def seat(learner: Learner, rules: Rules, share_of_easy: float) -> Policy:
    """Seats differ a little, and some are beginners, so that the games are varied."""
    rng = learner.rng
    seed = int(rng.integers(LEAST_SEED))
    if rng.random() < share_of_easy:
        return builtin.new_policy("easy", seed, rules)
    network = learner.network(noise=float(rng.choice([0, 0.1, 0.25])))
    level = Level(network, NODES, hunts=learner.name != "medium", foresight=0)
    return Strategist(seeded(seed, "bot"), battle_table(rules.defence_dice), level)


def play(learner: Learner, share_of_easy: float) -> Played:
    players, rules = TABLES[learner.rng.integers(len(TABLES))]
    lineup = Lineup(["A", "B", "C", "D", "E", "F"][:players], rules, load_board())
    state = lineup.deal(game_chance(LEAST_SEED + int(learner.rng.integers(2**40))))
    policies = [seat(learner, rules, share_of_easy) for _ in range(players)]
    network, census = learner.network(), Census(state.board)
    features: list[Any] = []
    playing = []
    while state.round <= MOST_ROUNDS:
        play_turn(state, policies)
        if state.winners:
            break
        mover = last_mover(state)
        judge = Judge(state, mover, state.mission[mover], network, battle_table(2), census)
        if judge.value(sketch_of(state, mover)) != WON:
            features.append([list(row) for row in judge.features])
            playing.append([each < players and state.held[each] > 0 for each in range(MAX_PLAYERS)])
    winner = state.winners[0] if state.winners else None
    return Played(np.array(features, np.float32), np.array(playing), winner)


def last_mover(state: State) -> int:
    players = state.options.players
    earlier = ((state.turn - back) % players for back in range(1, players))
    return next(seat for seat in earlier if state.is_playing(seat))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=HIDDEN_UNITS)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--fresh", action="store_true", help="begin by watching games of easy")
    options = parser.parse_args()
    learner = Learner(options.network, options.fresh, np.random.default_rng(options.seed))
    games = [play(learner, share_of_easy=options.fresh) for _ in range(FIRST_GAMES)]
    for played in range(FIRST_GAMES, options.games + 1, GAMES_IN_A_BATCH):
        games = [game for game in games if len(game.features)]
        print(f"{played:,} games, loss {learner.learn(games):.4f}", flush=True)
        learner.save()
        shares = learner.rng.choice([0, 0, 0, 0.4], size=GAMES_IN_A_BATCH)
        games = games[GAMES_FORGOTTEN:] + [play(learner, share) for share in shares]


if __name__ == "__main__":
    main()
