"""The strength of `master`. Run it on a compiled install; all of it takes hours.

    python benchmarks/master.py [PART ...] [--expert SPEC] [--workers N] [--scale 0.1]

--expert seats another program in the place of `expert`, such as an earlier release's. The seeds are
small and those of training are above 10**9, so no game here was learned from.
"""

import argparse
from math import ceil
from pathlib import Path
from typing import NamedTuple

from kamchatka import Rules
from kamchatka.arena import Match

SEED = 7
UNTUNED_SEED = 11  # for the games whose budgets were chosen by their results on SEED
STRATEGIES = Path(__file__).resolve().parents[1] / "scripts/master/strategies.py"
TRAINED_AGAINST = ("Turtle", "Ambusher", "Builder", "Raider")
KEPT_OUT = ("Fortress", "Expander", "Leveller", "Avenger")
LONG_GAME = 30  # rounds


class Contest(NamedTuple):
    """The first of the seats is measured. `EXPERT` stands for the bot that --expert names."""

    seats: list[str]
    games: int
    rules: Rules = Rules()
    board: str = "classic"
    max_rounds: int = 300
    seed: int = SEED


AMONG_EXPERTS = ["master", *["EXPERT"] * 3]
CONTESTS = {
    "classic": Contest(AMONG_EXPERTS, 600),
    "missions": Contest(AMONG_EXPERTS, 400, Rules(goal="mission"), seed=UNTUNED_SEED),
    "capitals": Contest(AMONG_EXPERTS, 400, Rules(goal="capital"), seed=UNTUNED_SEED),
    "fixed": Contest(AMONG_EXPERTS, 120, Rules(card_values="fixed")),
    "large": Contest(AMONG_EXPERTS, 32, board="asia"),
    "duel": Contest(["master", "EXPERT"], 300),
    "fog": Contest(["master", *["hard"] * 3], 200, Rules(fog="full")),
    "teams": Contest(["master", "hard"] * 2, 100, Rules(teams=2)),
    "length": Contest(["master"] * 4, 100, max_rounds=LONG_GAME),
    **{
        name: Contest([f"{STRATEGIES}:{name}", *["master"] * 3], 200 if name == "Ambusher" else 60)
        for name in TRAINED_AGAINST + KEPT_OUT
    },
}


def report(contest: Contest, expert: str, master: str, scale: float, workers: int) -> str:
    names = {"EXPERT": expert, "master": master}
    seats, games = [names.get(each, each) for each in contest.seats], ceil(contest.games * scale)
    match = Match(
        seats, contest.rules, board=contest.board, seed=contest.seed, max_rounds=contest.max_rounds
    )
    standings = match.run(games, workers=workers)
    low, high = standings.interval(0)
    return (
        f"{standings.win_rate(0):.1%} ({low:.1%} to {high:.1%}) of {games}; "
        f"{standings.unfinished} not over in {contest.max_rounds} rounds, "
        f"{sum(standings.forfeits)} forfeits"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(CONTESTS), help=", ".join(CONTESTS))
    parser.add_argument("--expert", default="expert")
    parser.add_argument("--master", default="master", help="such as master:2000, to save time")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the games to play")
    options = parser.parse_args()
    for part in options.parts:
        how = options.expert, options.master, options.scale, options.workers
        print(f"{part}: {report(CONTESTS[part], *how)}", flush=True)


if __name__ == "__main__":
    main()
