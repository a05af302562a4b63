"""Each player's chance of winning between turns, as the expert's network guesses it."""

from math import fsum

from kamchatka.bots.core.census import Census
from kamchatka.bots.core.evaluation import WON, Judge
from kamchatka.bots.core.sketch import Sketch, sketch_of
from kamchatka.bots.knowledge import battle_table, network
from kamchatka.engine.codes import OVER, REINFORCING
from kamchatka.engine.state import State
from kamchatka.game.setting import Setting

# For a mission that is complete, but counts only if it still is when its holder's turn ends.
ALL_BUT_WON = 0.9


class Forecaster:
    """It knows every mission, as only a review can."""

    def __init__(self, setting: Setting) -> None:
        self._census = Census(setting.board._topology)
        self._table = battle_table(setting.rules.defence_dice)

    def chances(self, state: State) -> list[float]:
        """By seat. A turn that has begun is taken to end as it stands."""
        seats = range(state.options.players)
        if state.phase == OVER:
            return [(seat in state.winners) / len(state.winners) for seat in seats]
        if state.players_left() == 1:
            return [float(state.is_playing(seat)) for seat in seats]
        if state.options.has_missions:
            guesses = [self._guesses(state, seat)[seat] for seat in seats]
        else:
            guesses = self._guesses(state, state.turn)
        return [guess / fsum(guesses) for guess in guesses]

    def _guesses(self, state: State, seat: int) -> list[float]:
        """As this seat sees it."""
        seats = range(state.options.players)
        if not state.is_playing(seat):
            return [0.0 for _ in seats]
        judge = Judge(
            state, seat, state.mission[seat], network("expert"), self._table, self._census
        )
        if not state.options.round_limit:
            judge.land_hunger = 0.0
        if judge.value(sketch_between_turns(state)) == WON:
            return [ALL_BUT_WON * (each == seat) for each in seats]
        return list(judge.chances)[: len(seats)]


def sketch_between_turns(state: State) -> Sketch:
    """The board as the last turn left it, which is how the network is asked."""
    if state.phase != REINFORCING or state.captured:
        return sketch_of(state, state.turn)
    players = state.options.players
    earlier = ((state.turn - back) % players for back in range(1, players))
    return sketch_of(state, next(seat for seat in earlier if state.is_playing(seat)))
