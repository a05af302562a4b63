"""Playing on from a position with fresh dice, to compare two scripts or to finish a turn."""

from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from kamchatka.analysis.forecast.forecaster import winning_chances
from kamchatka.analysis.script import Script, follow
from kamchatka.bots.core.playout import play_turn
from kamchatka.bots.core.policy import Policy
from kamchatka.bots.core.search.level import Level
from kamchatka.bots.core.search.search_policy import SearchPolicy
from kamchatka.bots.knowledge import battle_table, network
from kamchatka.engine import sampling
from kamchatka.engine.chance import Chance, Generator, seeded
from kamchatka.engine.codes import OVER
from kamchatka.engine.state import State
from kamchatka.engine.window import Window

STAND_IN_NODES = 100
RIVAL_NODES = 40
ENDINGS = 40  # of a turn that is not over, to find the chances


class Estimate(NamedTuple):
    """A mean, and its standard error."""

    mean: float
    noise: float


class PairedPlayouts:
    """Measures how much better script `one` does than script `other`, in winning chance.

    Each future guesses the secrets anew from the player's window. A bot finishes the turn where a
    script ends or the dice part from it, and bots then play up to `replies` turns of the rivals.
    By script and future, it keeps the boards as the `turn_ends`, and once that is `answered`, with
    the player's `chances` then.
    """

    def __init__(self, window: Window, one: Script, other: Script, replies: int) -> None:
        self.window, self.scripts, self.replies = window, (one, other), replies
        self.turn_ends: tuple[list[State], list[State]] = [], []
        self.answered: tuple[list[State], list[State]] = [], []
        self.chances: tuple[list[float], list[float]] = [], []

    def run(self, futures: int) -> Estimate:
        """Play so many more futures, and return the mean gain over all so far."""
        for future in range(len(self.chances[0]), len(self.chances[0]) + futures):
            self._play(0, future)
            self._play(1, future)
        gains = [one - other for one, other in zip(*self.chances, strict=True)]
        return Estimate(fmean(gains), stdev(gains) / sqrt(len(gains)))

    def _play(self, side: int, future: int) -> None:
        me, begun = self.window.me, self.window.public.turns_ended
        generator = seeded((self.replies, future), "trial")
        state = sampling.sample(self.window, generator.split())
        bots = [_bot(state, generator.split(), seat == me) for seat in range(state.options.players)]
        follow(state, self.scripts[side])
        if state.turns_ended == begun:
            play_turn(state, bots)
        self.turn_ends[side].append(state.copy())
        for _ in range(self.replies):
            if state.phase == OVER or state.turn == me or not state.is_playing(me):
                break
            # Both scripts meet the same dice here, however many they used themselves.
            state.chance = Chance(generator.split(), None)
            play_turn(state, bots)
        self.answered[side].append(state)
        self.chances[side].append(winning_chances(state)[me])


def chances_after_turn(state: State) -> list[float]:
    """Each seat's chance of winning, averaged over ways in which a bot could finish this turn."""
    forecasts = []
    for ending in range(ENDINGS):
        generator, future = seeded(ending, "ending"), state.copy()
        future.chance = Chance(generator.split(), None)
        play_turn(future, [_bot(state, generator, is_stand_in=True)] * state.options.players)
        forecasts.append(winning_chances(future))
    return list(map(fmean, zip(*forecasts, strict=True)))


def _bot(state: State, generator: Generator, is_stand_in: bool) -> Policy:
    name, nodes = ("expert", STAND_IN_NODES) if is_stand_in else ("hard", RIVAL_NODES)
    level = Level(network(name), network("hard-large"), nodes, eliminates=True, lookahead=0)
    return SearchPolicy(generator, battle_table(state.options), level)
