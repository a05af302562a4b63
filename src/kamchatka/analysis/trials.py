"""Two ways to play on from one position, tried with the same fresh dice."""

from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from kamchatka.analysis.forecast.forecaster import Forecaster
from kamchatka.analysis.script import Cue, follow
from kamchatka.bots.core.playout import play_turn
from kamchatka.bots.core.policy import Policy
from kamchatka.bots.core.search.level import Level
from kamchatka.bots.core.search.search_policy import SearchPolicy
from kamchatka.bots.knowledge import battle_table, network
from kamchatka.engine import sampling
from kamchatka.engine.chance import Chance, seeded
from kamchatka.engine.codes import OVER
from kamchatka.engine.state import State
from kamchatka.engine.window import Window
from kamchatka.game.setting import Setting

STAND_IN_NODES = 100
RIVAL_NODES = 40
ENDINGS = 40  # of a turn that is not over, to find the chances


class Estimate(NamedTuple):
    """A mean, and its standard error."""

    mean: float
    noise: float


class Trial:
    """How much better script `one` does than script `other`, in the player's chance of winning.

    Each future guesses the secrets anew from the player's window. A bot finishes the turn where a
    script ends or the dice part from it, and bots then play up to `replies` turns of the rivals.
    """

    def __init__(
        self, setting: Setting, window: Window, one: list[Cue], other: list[Cue], replies: int
    ) -> None:
        self.window, self.scripts, self.replies = window, (one, other), replies
        self.gains: list[float] = []
        self._forecaster = Forecaster(setting)
        self._table = battle_table(setting.rules.defence_dice)

    def run(self, futures: int) -> Estimate:
        """Try so many more, and return what all of them say."""
        for future in range(len(self.gains), len(self.gains) + futures):
            one, other = (self._outcome(script, future) for script in self.scripts)
            self.gains.append(one - other)
        return Estimate(fmean(self.gains), stdev(self.gains) / sqrt(len(self.gains)))

    def _outcome(self, script: list[Cue], future: int) -> float:
        me, begun = self.window.me, self.window.public.turns_ended
        generator = seeded((self.replies, future), "trial")
        state = sampling.sample(self.window, generator.split())
        bots: list[Policy] = [
            SearchPolicy(generator.split(), self._table, _level(seat == me))
            for seat in range(state.options.players)
        ]
        follow(state, script)
        if state.turns_ended == begun:
            play_turn(state, bots)
        for _ in range(self.replies):
            if state.phase == OVER or state.turn == me or not state.is_playing(me):
                break
            # Both scripts meet the same dice here, however many they used themselves.
            state.chance = Chance(generator.split(), None)
            play_turn(state, bots)
        return self._forecaster.chances(state)[me]


def chances_after_turn(setting: Setting, state: State) -> list[float]:
    """Each seat's chance of winning, averaged over ways in which a bot could finish this turn."""
    forecaster, table = Forecaster(setting), battle_table(setting.rules.defence_dice)
    forecasts = []
    for ending in range(ENDINGS):
        generator, future = seeded(ending, "ending"), state.copy()
        future.chance = Chance(generator.split(), None)
        bot = SearchPolicy(generator, table, _level(is_stand_in=True))
        play_turn(future, [bot] * state.options.players)
        forecasts.append(forecaster.chances(future))
    return list(map(fmean, zip(*forecasts, strict=True)))


def _level(is_stand_in: bool) -> Level:
    name, nodes = ("expert", STAND_IN_NODES) if is_stand_in else ("hard", RIVAL_NODES)
    return Level(network(name), network("hard-large"), nodes, eliminates=True, lookahead=0)
