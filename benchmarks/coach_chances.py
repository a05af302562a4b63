"""How well the review's chances of winning are calibrated. `coach.py` runs these."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kamchatka import Board, Rules, load_board
from kamchatka.analysis.forecast.forecaster import winning_chances
from kamchatka.analysis.forecast.turn_order import order_in_round
from kamchatka.bots import builtin
from kamchatka.bots.core.playout import play_turn
from kamchatka.engine.state import State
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

Table = tuple[int, Rules]


def tables(sizes: tuple[int, ...], *options: dict[str, Any]) -> list[Table]:
    return [(players, Rules(**each)) for players in sizes for each in options]


HOUSE_RULES: list[dict[str, Any]] = [
    *[{"truces": True}, {"blizzards": 3}, {"portals": 4}, {"trench": True}, {"army_limit": 12}],
    *[{"dice": "steady"}, {"fortify": "connected"}],
]
SEATINGS = (*LEVELS, "mixed")
# A kind that is no seating has each of them in turn. One that is in `BOARDS` is played there.
KINDS = {
    **dict.fromkeys(SEATINGS, TABLES),
    "missions": tables((3, 4, 5, 6, 6), {"goal": "mission"}),
    "capitals": tables((3, 4, 5), {"goal": "capital"}),
    "Italian": tables((3, 4, 5), {"preset": "italian"}),
    "fog": tables((3, 4, 5), {"fog": "full"}, {"fog": "light"}, {"fog": "full"}),
    "teams": tables((4, 4, 4, 6), {"teams": 2}) + tables((6,), {"teams": 3}),
    "share, assassin": tables((3, 4, 5), {"goal": "share"}) + tables((4, 5), {"goal": "assassin"}),
    "house rules": tables((4,), *HOUSE_RULES),
    "round limit": [
        (players, rules.replace(round_limit=limit))
        for players, rules in TABLES[2:9]
        for limit in (5, 10, 14, 20, 35)
    ],
    "Europe": tables((3, 4, 5), {}),
}
BOARDS = {"Europe": "europe"}
GAMES, SEEDS_OF_KIND = 500, 100_000
MOST_ROUNDS = 100
LIMITS = (3, 6, 10, 14, 20, 35, 60)
ROUNDS_LEFT = {"0": (0, 0), "1": (1, 1), "2-4": (2, 4), "5-9": (5, 9), "10-19": (10, 19)}
ROUNDS_LEFT["20+"] = 20, max(LIMITS)

# After a turn, for a player who is still in. `place` is in the round: from 0 to 1, for the last.
# `unnamed` is our forecast when it is not told the bots' levels, as among people.
# `quiet_swing` is the largest change of anybody's chance in a quiet turn, in one row; else NaN.
FORECAST = np.dtype(
    [(name, float) for name in ("round", "place", "ours", "unnamed", "armies", "land", "won")]
    + [("game", int), ("quiet_swing", float)]
)
Forecasts = NDArray[np.void]


def forecasts(seed: int, level: str, players: int, rules: Rules, board: Board) -> Forecasts:
    """One game's. There are none if it is still open after `MOST_ROUNDS`."""
    lineup = Lineup(NAMES[:players], rules, board)
    state = lineup.deal(game_chance(seed))
    levels = [LEVELS[(seed + seat) % 3] if level == "mixed" else level for seat in range(players)]
    policies = [builtin.new_policy(each, 6 * seed + n, rules) for n, each in enumerate(levels)]
    rows, last = [], None
    while state.round <= MOST_ROUNDS:
        play_turn(state, policies)
        if winners := state.winners:
            sides = len({state.options.side(seat) for seat in winners})
            ended = [(*row, (seat in winners) / sides, seed, swing) for seat, *row, swing in rows]
            return np.array(ended, FORECAST)
        chances, seats = winning_chances(state, dict(enumerate(levels))), order_in_round(state)
        unnamed = winning_chances(state)
        armies = sum(map(state.total_armies, seats))
        land = sum(state.held[seat] for seat in seats)
        swing = np.nan
        if last and is_quiet(last[0], state):
            swing = np.abs(np.subtract(chances, last[1])).max()
        last = state.copy(), chances
        for seat in seats:
            place = (seat - state.first) % players / (players - 1)
            shares = state.total_armies(seat) / armies, state.held[seat] / land
            rows.append((seat, state.round, place, chances[seat], unnamed[seat], *shares, swing))
            swing = np.nan
    return np.array([], FORECAST)


def is_quiet(before: State, after: State) -> bool:
    """Whether a turn took at most one territory, and changed no bonus, set or player's fate."""

    def standing(state: State) -> object:
        seats = range(state.options.players)
        bonuses = [state.bonus_income_given(state.owner, seat) for seat in seats]
        return state.sets_traded, list(state.fate), bonuses

    taken = sum(one != other for one, other in zip(before.owner, after.owner, strict=True))
    return taken <= 1 and standing(before) == standing(after)


def calibration(scale: float) -> Iterator[str]:
    """For each kind of table, and then the swings on quiet turns of six-player mission games."""
    found, of_six = {}, []
    for number, (kind, seated) in enumerate(KINDS.items()):
        played, board = [], load_board(BOARDS.get(kind, "classic"))
        for game in range(max(round(GAMES * scale), len(seated))):
            seating = kind if kind in SEATINGS else SEATINGS[game % len(SEATINGS)]
            players, rules = seated[game % len(seated)]
            played.append(forecasts(SEEDS_OF_KIND * number + game, seating, players, rules, board))
            of_six += played[-1:] if (kind, players) == ("missions", 6) else []
        rows = found[kind] = np.concatenate(played)
        yield f"{kind:15} {scores(rows, 'armies')}; {by_tenth(rows)}"
        unnamed = rows.copy()
        unnamed["ours"] = rows["unnamed"]
        yield f"{'  unnamed':15} {scores(unnamed, 'armies')}; {by_tenth(unnamed)}"
    rows = np.concatenate(list(found.values()))
    yield f"{'all':15} {scores(rows, 'armies')}; {by_tenth(rows)}"
    swings = np.concatenate(of_six)["quiet_swing"]
    swings = 100 * swings[~np.isnan(swings)]
    yield (
        f"{len(swings)} quiet turns: the largest swing is {swings.mean():.1f} points on average, "
        f"and over 10 in {np.mean(swings > 10):.1%}"
    )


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
    gaps = [100 * np.mean(each["won"] - each["ours"]) for each in groups]
    mean = np.average(np.abs(gaps), weights=[len(each) for each in groups])
    listed = " ".join(
        f"{gap:+.1f}±{100 * standard_error(each):.1f}"
        for gap, each in zip(gaps, groups, strict=True)
    )
    noise = f"largest gap by luck alone {100 * largest_gap_by_luck(groups):.1f}"
    return f"mean gap {mean:.1f}; {noise}; won less forecast, by tenth: {listed}"


def largest_gap_by_luck(groups: list[Forecasts]) -> float:
    """What a perfect forecast would show on as many games: each game's errors get a random sign."""
    games = np.unique(np.concatenate([each["game"] for each in groups]))
    errors = [
        np.bincount(np.searchsorted(games, g["game"]), g["won"] - g["ours"], len(games)) / len(g)
        for g in groups
    ]
    signs = np.random.default_rng(0).choice([-1, 1], (2000, len(games)))
    return float(np.abs(signs @ np.transpose(errors)).max(axis=1).mean())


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
