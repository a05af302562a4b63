"""How the characters differ, and what that costs them. Run it on a compiled install.

    python benchmarks/characters.py [LEVEL ...] [--games 400] [--truces] [--workers N]

Each plays three bots of its level that have no character, in every seat of the same deals.
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt

from kamchatka import Rules, bots, load_board
from kamchatka.bots.builtin import new_policy
from kamchatka.bots.core.playout import play_turn
from kamchatka.bots.core.policy import Policy
from kamchatka.engine import referee
from kamchatka.engine.projection import live_window
from kamchatka.engine.state import State
from kamchatka.game.playthrough import game_chance
from kamchatka.game.setting import Lineup

NAMES, SEED, MOST_ROUNDS = ["Ann", "Bo", "Cy", "Di"], 5000, 100
# Each figure is one count over another. They are taken while all four are in.
FIGURES = {
    "conquests a turn": ("conquests", "turns"),
    "main stack": ("stack", "turns"),
    "continents held": ("continents", "turns"),
    "continents broken a turn": ("broken", "turns"),
    "taken back from the last attacker": ("revenge", "conquests after a loss"),
    "turns in a truce": ("truces", "turns"),
}


def play(name: str, plain: str, rules: Rules, number: int) -> Counter:
    """The counts of one game, for the seat that `name` plays."""
    deal, me = divmod(number, len(NAMES))
    state = Lineup(NAMES, rules, load_board()).deal(game_chance(SEED + deal))
    seats = [name if seat == me else plain for seat in range(len(NAMES))]
    policies = [new_policy(each, 4 * number + seat, rules) for seat, each in enumerate(seats)]
    counts, held = Counter(), []
    while state.in_setup():
        seat = state.to_move()
        action = policies[seat].decide(live_window(state, seat))
        if seat == me and state.held[me] == 0:
            counts["first claim", state.board.continent[action.target]] = 1
        referee.apply(state, action)
    while not state.winners and state.is_playing(me) and state.round <= MOST_ROUNDS:
        if state.turn == me and state.players_left() == len(NAMES):
            counts += count_turn(state, policies, held)
            held = list(state.territories_of(me))
        else:
            play_turn(state, policies)
    counts["wins"] = int(me in state.winners)
    return counts


def count_turn(state: State, policies: list[Policy], held: list[int]) -> Counter:
    """Play the mover's turn. It `held` these territories after its last."""
    me, before, continents = state.turn, state.copy(), range(len(state.board.bonus))
    takers = Counter(state.owner[each] for each in held if state.owner[each] != me)
    play_turn(state, policies)
    victims = [before.owner[each] for each in state.territories_of(me) if before.owner[each] != me]
    if state.players_left() < len(NAMES):
        return Counter()
    holders = {each: before.owner[before.board.first_member[each]] for each in continents}
    return Counter(
        turns=1,
        conquests=len(victims),
        stack=max(state.armies[each] for each in state.territories_of(me)) / state.total_armies(me),
        continents=sum(before.holds_continent(me, each) for each in continents),
        broken=sum(
            before.holds_continent(holder, each) and not state.holds_continent(holder, each)
            for each, holder in holders.items()
        ),
        revenge=victims.count(takers.most_common(1)[0][0]) if takers else 0,
        truces=any(me in truce[:2] for truce in state.truces),
        **{"conquests after a loss": len(victims) if takers else 0},
    )


def describe(name: str, counts: Counter, games: int) -> str:
    share = counts["wins"] / games
    figures = [f"wins {share:.1%} +- {1.96 * sqrt(share * (1 - share) / games):.1%}"]
    figures += [f"{what} {counts[a] / counts[b]:.2f}" for what, (a, b) in FIGURES.items()]
    commonest = max(count for key, count in counts.items() if key[0] == "first claim")
    return f"{name}: {', '.join(figures)}, commonest first continent {commonest / games:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["medium", "hard"])
    parser.add_argument("--characters", nargs="*", default=["", *bots.CHARACTERS])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--truces", action="store_true")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        for level in options.levels:
            for character in options.characters:
                name = f"{level}:{character}".rstrip(":")
                game = partial(play, name, level, Rules(truces=options.truces))
                counts = sum(pool.map(game, range(options.games), chunksize=4), Counter())
                print(describe(name, counts, options.games), flush=True)


if __name__ == "__main__":
    main()
