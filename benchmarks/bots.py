"""The bots' strength and thinking time. Run it on a compiled install.

    python benchmarks/bots.py [ladder] [modes] [budget] [time] [--workers N] [--scale 0.1]

The seeds are small, and the tuner's are above 10**9, so no game here was tuned on.
"""

import argparse
import time
from collections.abc import Iterator
from math import ceil, sqrt

from kamchatka import Game, Rules, bots
from kamchatka.arena import Match

SEED = 7
CLASSIC = Rules()
# One bot, its opponents, the number of players, the rules, and the number of games.
CONTESTS = {
    "ladder": [
        ("medium", "easy", 4, CLASSIC, 1000),
        ("hard", "medium", 4, CLASSIC, 1000),
        ("expert", "hard", 4, CLASSIC, 1000),
    ],
    "modes": [
        ("expert", "hard", 2, CLASSIC, 300),
        ("expert", "hard", 6, CLASSIC, 300),
        ("expert", "hard", 4, Rules(goal="mission"), 300),
        ("expert", "hard", 4, Rules(goal="capital"), 300),
        ("expert", "hard", 4, Rules(card_values="fixed"), 300),
    ],
    "budget": [("expert", "expert:100", 4, CLASSIC, 300)],
}


def contest(name: str, others: str, players: int, rules: Rules, games: int, workers: int) -> str:
    match = Match([name, *[others] * (players - 1)], rules, seed=SEED)
    standings = match.run(games, workers=workers)
    share = standings.wins[0] / games
    margin = 1.96 * sqrt(share * (1 - share) / games)
    return (
        f"{name} against {players - 1} {others}, {rules}: {share:.1%} +- {margin:.1%} "
        f"of {games} (par {1 / players:.1%}), {standings.unfinished} unfinished"
    )


def turn_times(name: str, games: int, multiplier: int) -> Iterator[float]:
    """Processor time for each turn of four such bots. A seat's whole setup counts as one turn."""
    for seed in range(games):
        game = Game.new(["Ann", "Bo", "Cy", "Di"], seed=seed)
        if multiplier > 1:
            position = Game.new(game.players, Rules(setup="auto"), seed=seed).position()
            for holding in position["territories"].values():
                holding[1] *= multiplier
            game = Game.from_position(position | {"sets_traded": 100}, seed=seed)
        seats = {player: bots.create(name, seed=seed) for player in game.players}
        spent: dict[tuple[str, int], float] = {}
        while (player := game.to_move) and game.round <= 300:
            view, started = game.view(player), time.process_time()
            move = seats[player].choose(view)
            turn = player, 0 if game.phase in ("claim", "deploy") else game.round
            spent[turn] = spent.get(turn, 0) + time.process_time() - started
            game.play(move)
        yield from spent.values()


def thinking(name: str, games: int, multiplier: int) -> str:
    next(turn_times("hard", 1, 1))  # builds the tables, which happens once in a process
    times = list(turn_times(name, games, multiplier))
    return (
        f"{name}, armies x {multiplier}: {1000 * sum(times) / len(times):.1f} ms a turn, "
        f"{1000 * max(times):.0f} ms at worst, over {len(times)} turns"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=[*CONTESTS, "time"])
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the games to play")
    options = parser.parse_args()
    for part in options.parts:
        if part == "time":
            for name, games in ("medium", 40), ("hard", 40), ("expert", 8), ("master", 4):
                for multiplier in 1, 1000:
                    print(thinking(name, ceil(games * options.scale), multiplier), flush=True)
        else:
            for *seats, games in CONTESTS[part]:
                print(contest(*seats, int(games * options.scale), options.workers), flush=True)


if __name__ == "__main__":
    main()
