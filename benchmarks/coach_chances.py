"""How well the review's chances of winning are calibrated. `coach.py` runs these."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kamchatka import Board, Rules, load_board
from kamchatka.analysis.forecast.forecaster import winning_chances
from kamchatka.analysis.forecast.turn_order import order_in_round
from kamchatka.bots import builtin
from kamchatka.bots.core.playout import play_turn
from kamchatka.game.playthrough import game_chance
from kamchatka.game.setting import Lineup

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
LEVELS = ("easy", "medium", "hard")
TABLES = [
    *[(4, Rules())] * 3,
    *[(players, Rules()) for players in (2, 3, 5, 6)],
    *[(4, Rules(**rule)) for rule in ({"goal": "mission"}, {"goal": "capital"})],
    (4, Rules(card_values="fixed")),
]
MOST_ROUNDS = 100
LIMITS = (3, 6, 10, 14, 20, 35, 60)
ROUNDS_LEFT = {"0": (0, 0), "1": (1, 1), "2-4": (2, 4), "5-9": (5, 9), "10-19": (10, 19)}
ROUNDS_LEFT["20+"] = 20, max(LIMITS)

# After a turn, for a player who is still in. `place` is in the round: from 0 to 1, for the last.
FORECAST = np.dtype(
    [(name, float) for name in ("round", "place", "ours", "armies", "land", "won")]
    + [("game", int)]
)
Forecasts = NDArray[np.void]


def forecasts(seed: int, level: str, players: int, rules: Rules, board: Board) -> Forecasts:
    """One game's. There are none if it is still open after `MOST_ROUNDS`."""
    lineup = Lineup(NAMES[:players], rules, board)
    state = lineup.deal(game_chance(seed))
    levels = [LEVELS[(seed + seat) % 3] if level == "mixed" else level for seat in range(players)]
    policies = [builtin.new_policy(each, 6 * seed + n, rules) for n, each in enumerate(levels)]
    rows = []
    while state.round <= MOST_ROUNDS:
        play_turn(state, policies)
        if winners := state.winners:
            ended = [(*row, (seat in winners) / len(winners), seed) for seat, *row in rows]
            return np.array(ended, FORECAST)
        chances, seats = winning_chances(state), order_in_round(state)
        armies = sum(map(state.total_armies, seats))
        land = sum(state.held[seat] for seat in seats)
        for seat in seats:
            place = (seat - state.first) % players / (players - 1)
            shares = state.total_armies(seat) / armies, state.held[seat] / land
            rows.append((seat, state.round, place, chances[seat], *shares))
    return np.array([], FORECAST)


def calibration(scale: float) -> Iterator[str]:
    """Without a round limit."""
    games, found = round(500 * scale), {}
    for kind, level in enumerate((*LEVELS, "mixed")):
        seeds = range(games * kind, games * (kind + 1))
        found[level] = np.concatenate(
            [forecasts(seed, level, *TABLES[seed % len(TABLES)], load_board()) for seed in seeds]
        )
    for level, rows in (found | {"all": np.concatenate(list(found.values()))}).items():
        yield f"{level:6} {scores(rows, 'armies')}; {by_tenth(rows)}"


def limits(scale: float) -> Iterator[str]:
    """With a round limit: first at varied tables, and then at tables of four with 10 rounds."""
    games, found, rounds_left = round(500 * scale), {}, []
    for kind, level in enumerate((*LEVELS, "mixed")):
        played = []
        for seed in range(games * kind, games * (kind + 1)):
            (players, rules), limit = TABLES[seed % len(TABLES)], LIMITS[seed % len(LIMITS)]
            board = load_board("isles" if seed % 11 == 0 and rules.goal == "world" else "classic")
            played.append(forecasts(seed, level, players, replace(rules, round_limit=limit), board))
            rounds_left.append(limit - played[-1]["round"])
        found[level] = np.concatenate(played)
    rows, left = np.concatenate(list(found.values())), np.concatenate(rounds_left)
    groups = {f"{n} left": rows[(a <= left) & (left <= b)] for n, (a, b) in ROUNDS_LEFT.items()}
    for name, group in (found | {"all": rows} | groups).items():
        yield f"{name:10} {scores(group, 'land')}; {by_tenth(group)}; {by_place(group)}"
    for level in (*LEVELS, "expert:1000"):
        table = 4, Rules(round_limit=10), load_board()
        rows = np.concatenate([forecasts(seed, level, *table) for seed in range(games * 3 // 5)])
        yield f"four {level}, 10 rounds: {scores(rows, 'land')}; {by_place(rows)}"


def scores(rows: Forecasts, baseline: str) -> str:
    ours, theirs = (np.mean((rows[key] - rows["won"]) ** 2) for key in ("ours", baseline))
    chance = np.clip(rows["ours"], 1e-6, 1 - 1e-6)
    loss = -np.mean(rows["won"] * np.log(chance) + (1 - rows["won"]) * np.log(1 - chance))
    return f"Brier {ours:.3f} against {theirs:.3f} by {baseline}, log loss {loss:.3f}"


def by_tenth(rows: Forecasts) -> str:
    tenths = np.minimum((10 * rows["ours"]).astype(int), 9)
    groups = [rows[tenths == tenth] for tenth in np.unique(tenths)]
    gaps = " ".join(f"{100 * np.mean(each['won'] - each['ours']):+.1f}" for each in groups)
    error = max(map(standard_error, groups))
    return f"won less forecast, by tenth: {gaps} (standard errors up to {100 * error:.1f})"


def by_place(rows: Forecasts) -> str:
    first, last = rows["place"] == 0, rows["place"] == 1
    groups = {"first": rows[first], "between": rows[~first & ~last], "last": rows[last]}
    return "given and won: " + ", ".join(
        f"{name} {each['ours'].mean():.1%} {each['won'].mean():.1%} "
        f"(±{100 * standard_error(each):.1f})"
        for name, each in groups.items()
    )


def standard_error(rows: Forecasts) -> float:
    """Of the gap. A game's turns stand or fall together, so it is counted by games."""
    return float(np.linalg.norm(np.bincount(rows["game"], rows["won"] - rows["ours"])) / len(rows))
