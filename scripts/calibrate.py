"""Fits the review's chances of winning to the results of games among the built-in bots.

    .tools/compiled/bin/python scripts/calibrate.py [chances] [chances-limit]

`chances` is for games without a round limit, and `chances-limit` for those with one. `chances` goes
on from its saved weights, unless `--fresh` is given.
"""

import argparse
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from boards import random_board
from learner import LEAST_SEED, Learner, Played
from tune import USUAL_TABLES

from kamchatka import Board, Rules, load_board
from kamchatka.analysis.forecast.forecaster import (
    Rows,
    features,
    features_with_limit,
    weight_of_limit,
)
from kamchatka.analysis.forecast.sharpness import COLUMNS, SHARPNESS_FEATURES
from kamchatka.bots import builtin
from kamchatka.bots.core.evaluation.features import FEATURES
from kamchatka.bots.core.playout import play_turn
from kamchatka.bots.core.policy import Policy
from kamchatka.engine import referee
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.engine.projection import live_window
from kamchatka.engine.state import State
from kamchatka.game.playthrough import game_chance
from kamchatka.game.setting import Lineup

LEVELS = ("easy", "medium", "hard")
MOST_ROUNDS = 100
LIMITED_LEVELS = (*LEVELS, "hard", "expert:200")
LIMITED_TABLES = [
    *USUAL_TABLES,
    *[(players, Rules()) for players in (2, 3, 5, 6)],
    *[(players, Rules(goal="mission")) for players in (3, 5)],
    *[(players, Rules(goal="capital")) for players in (3, 6)],
    (2, Rules(neutral=False)),
    (4, Rules(defence_dice=3)),
    (3, Rules(card_values="plus-one", fortify="connected")),
]
LIMITS = (1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 10, 10, 10, 12, 15, 15, 20, 25, 30, 50)
GOALS = {"world": 0.46, "mission": 0.28, "capital": 0.12, "share": 0.07, "assassin": 0.07}
PLAYERS = (2, 3, 3, 4, 4, 4, 4, 5, 6, 6)
BOARDS = ("classic",) * 12 + ("europe", "europe", "africa", "italy")
VARIANTS: tuple[dict[str, Any], ...] = (
    *({"fog": "full"}, {"fog": "light"}, {"teams": 2}, {"teams": 2}, {"truces": True}),
    *({"preset": "italian"}, {"preset": "italian"}, {"card_values": "fixed"}),
    *({"card_values": "fixed"}, {"card_values": "plus-one"}, {"card_values": "none"}),
    *({"preset": "italian", "goal": "mission"}, {"preset": "italian", "goal": "mission"}),
    *({"blizzards": 3}, {"portals": 4}, {"trench": True}, {"army_limit": 12}),
    *({"dice": "steady"}, {"fortify": "connected"}, {"setup": "auto"}, {"setup": "deal"}),
)
CHANCE_OF_VARIANT = 0.05
NEWTON_STEPS, RIDGE = 6, 1e-3
CHANCES_OF_UNKNOWN = (
    0,
    0,
    0.3,
    1,
)  # for each seat of a game: that the network is not told its level
SHARE_OF_EARLY_TURNS = 0.3  # those of one game are much alike, so only some are kept


def play(rng: np.random.Generator) -> Played | None:
    players, rules, board = any_table(rng)
    levels, hidden = seating(rng, players, LEVELS), rng.choice(CHANCES_OF_UNKNOWN)
    state, policies = deal(rng, rules, board, levels)
    known = {seat: level for seat, level in enumerate(levels) if rng.random() >= hidden}
    rows = [features(state, known) for _ in turns(state, policies)]
    # One member stands for a team that wins, and must be one whom the network could have named.
    winners = [seat for seat in state.winners if rows and seat in rows[-1]]
    return played(rows, tuple(rng.permutation(winners)))


def any_table(rng: np.random.Generator) -> tuple[int, Rules, Board]:
    """Players, rules and a board that go together."""
    while True:
        options: dict[str, Any] = {"goal": str(rng.choice(list(GOALS), p=list(GOALS.values())))}
        for variant in VARIANTS:
            options |= variant if rng.random() < CHANCE_OF_VARIANT else {}
        players, board = int(rng.choice(PLAYERS)), load_board(str(rng.choice(BOARDS)))
        with suppress(ValueError):
            Lineup(list("ABCDEF"[:players]), rules := Rules(**options), board)
            return players, rules, board


def play_to_limit(rng: np.random.Generator) -> Played | None:
    players, rules = LIMITED_TABLES[rng.integers(len(LIMITED_TABLES))]
    limit, board = int(rng.choice(LIMITS)), load_board()
    if rng.random() < 0.3 and rules.goal != "mission":
        board = other_boards()[rng.integers(len(other_boards()))]
    rules = replace(rules, round_limit=limit)
    state, policies = deal(rng, rules, board, seating(rng, players, LIMITED_LEVELS))
    while state.in_setup():
        referee.apply(state, policies[state.to_move()].decide(live_window(state, state.to_move())))
    rows = [features_with_limit(state)] if weight_of_limit(state) else []
    for _ in turns(state, policies):
        is_kept = state.round >= limit - 1 or rng.random() < SHARE_OF_EARLY_TURNS
        if is_kept and weight_of_limit(state):
            rows.append(features_with_limit(state))
    return played(rows, tuple(rng.permutation(state.winners)))


@cache
def other_boards() -> list[Board]:
    made_up = [random_board(size, LEAST_SEED + size) for size in range(16, 112, 4)]
    return [load_board("isles")] * 8 + made_up


def seating(rng: np.random.Generator, players: int, bots: tuple[str, ...]) -> list[str]:
    """Two tables in three are of one level, and the others mixed."""
    levels = [rng.choice(bots)] * players if rng.random() < 2 / 3 else rng.choice(bots, players)
    return [*map(str, levels)]


def deal(
    rng: np.random.Generator, rules: Rules, board: Board, levels: list[str]
) -> tuple[State, list[Policy]]:
    lineup = Lineup(list("ABCDEF"[: len(levels)]), rules, board)
    state = lineup.deal(game_chance(LEAST_SEED + int(rng.integers(2**40))))
    policies = [builtin.new_policy(each, int(rng.integers(2**40)), rules) for each in levels]
    return state, policies


def turns(state: State, policies: list[Policy]) -> Iterator[None]:
    """Play the game, and pause after each turn that does not end it."""
    while state.round <= MOST_ROUNDS and not state.winners:
        play_turn(state, policies)
        if not state.winners:
            yield


def played(rows: list[Rows], winners: tuple[int, ...]) -> Played | None:
    if not rows:
        return None
    width = len(next(iter(rows[0].values())))
    inputs = np.zeros((len(rows), MAX_PLAYERS, width), np.float32)
    for turn, seats in enumerate(rows):
        inputs[turn, list(seats)] = [list(row) for row in seats.values()]
    playing = inputs[:, :, FEATURES.index("constant")] > 0
    return Played(inputs, playing, winners[0] if winners else None)


def fit_sharpness(learner: Learner, games: list[Played]) -> dict[str, float]:
    """The weights under which the real winners are likeliest, by Newton's method."""
    ended = [game for game in games if game.winner is not None]
    playing = np.concatenate([game.playing for game in ended])
    scores = playing * np.log(np.concatenate([*map(learner.chances, ended)]) + 1e-30)
    turns = np.arange(len(playing))
    of_winner = scores[turns, np.concatenate([[g.winner] * len(g.playing) for g in ended])]
    rows = np.concatenate([game.features[:, :, COLUMNS] for game in ended])
    table, weights = rows[turns, playing.argmax(axis=1)].astype(float), np.zeros(len(COLUMNS))
    for _ in range(NEWTON_STEPS):
        odds = playing * np.exp(scores * (1 + table @ weights)[:, None])
        odds /= odds.sum(axis=1, keepdims=True)
        mean = (odds * scores).sum(axis=1)
        variance = (odds * scores**2).sum(axis=1) - mean**2
        slope = table.T @ (of_winner - mean) / len(table) - RIDGE * weights
        curvature = (table.T * variance) @ table / len(table) + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, slope)
    return dict(zip(SHARPNESS_FEATURES, weights.round(4).tolist(), strict=True))


class Recipe(NamedTuple):
    play: Callable[[np.random.Generator], Played | None]
    games: int
    patience: float
    lessons: int
    is_fresh: bool = True


RECIPES = {
    "chances": Recipe(play, games=4800, patience=0.93, lessons=10, is_fresh=False),
    "chances-limit": Recipe(play_to_limit, games=20_000, patience=0.8, lessons=30),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", help=f"of {', '.join(RECIPES)}; by default both")
    parser.add_argument("--games", type=int, help="instead of the network's usual number")
    parser.add_argument("--fresh", action="store_true", help="start from random weights")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := set(options.networks) - set(RECIPES):
        parser.error(f"no network is called {min(unknown)}")
    for name in options.networks or RECIPES:
        recipe, rng = RECIPES[name], np.random.default_rng(options.seed)
        games = [game for _ in range(options.games or recipe.games) if (game := recipe.play(rng))]
        learner = Learner(
            name, fresh=options.fresh or recipe.is_fresh, rng=rng, patience=recipe.patience
        )
        for _ in range(recipe.lessons):
            print(f"{name}: loss {learner.learn(games):.4f}", flush=True)
        learner.save(**{"sharpness": fit_sharpness(learner, games)} if name == "chances" else {})


if __name__ == "__main__":
    main()
