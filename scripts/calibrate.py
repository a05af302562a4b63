"""Fits the review's chances of winning to the results of games among the built-in bots.

.tools/compiled/bin/python scripts/calibrate.py --games 6000
"""

import argparse

import numpy as np
from learner import LEAST_SEED, Learner, Played
from tune import TABLES

from kamchatka import load_board
from kamchatka.analysis.chances import Forecaster
from kamchatka.bots import builtin
from kamchatka.bots.core.features import FEATURES
from kamchatka.bots.core.playout import play_turn
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.game.game import game_chance
from kamchatka.game.setting import Lineup

LEVELS = ("easy", "medium", "hard")
MOST_ROUNDS, PATIENCE, LESSONS = 100, 0.95, 12


def play(rng: np.random.Generator) -> Played:
    """Two tables in three are of one level, and the others mixed."""
    players, rules = TABLES[rng.integers(len(TABLES))]
    levels = [rng.choice(LEVELS)] * players if rng.random() < 2 / 3 else rng.choice(LEVELS, players)
    lineup = Lineup(list("ABCDEF"[:players]), rules, load_board())
    state = lineup.deal(game_chance(LEAST_SEED + int(rng.integers(2**40))))
    policies = [builtin.new_policy(str(each), int(rng.integers(2**40)), rules) for each in levels]
    forecaster, turns = Forecaster(lineup.setting), []
    while state.round <= MOST_ROUNDS and not state.winners:
        play_turn(state, policies)
        if not state.winners:
            turns.append(forecaster.features(state))
    features = np.zeros((len(turns), MAX_PLAYERS, len(FEATURES)), np.float32)
    for turn, rows in enumerate(turns):
        features[turn, list(rows)] = [list(row) for row in rows.values()]
    playing = features[:, :, FEATURES.index("constant")] > 0
    return Played(features, playing, state.winners[0] if state.winners else None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)
    games = [game for _ in range(options.games) if len((game := play(rng)).features)]
    learner = Learner("chances", fresh=True, rng=rng, patience=PATIENCE)
    for _ in range(LESSONS):
        print(f"loss {learner.learn(games):.4f}", flush=True)
    learner.save()


if __name__ == "__main__":
    main()
