"""Each player's chance of winning between turns, from a network fitted to the results of games."""

from math import exp, fsum

from librt.vecs import vec

from kamchatka.bots.core.census import Census, zeros
from kamchatka.bots.core.evaluation import deadline_hunger
from kamchatka.bots.core.features import FEATURES, describe
from kamchatka.bots.core.goals import Goals
from kamchatka.bots.core.sketch import sketch_of
from kamchatka.bots.core.threats import Threats
from kamchatka.bots.knowledge import battle_table, network
from kamchatka.engine import actions, referee
from kamchatka.engine.codes import OCCUPYING, OVER, REINFORCING
from kamchatka.engine.state import State
from kamchatka.game.setting import Setting


class Forecaster:
    """It knows every mission, as only a review can."""

    def __init__(self, setting: Setting) -> None:
        self._census = Census(setting.board._topology)
        self._price = battle_table(setting.rules.defence_dice).price

    def chances(self, state: State) -> list[float]:
        """By seat. A turn that has got to its attacks is taken to end as it stands."""
        seats = range(state.options.players)
        if state.phase == OCCUPYING:
            state = state.copy()
            referee.apply(state, actions.occupy(state.armies[state.source] - 1))
        if state.phase == OVER:
            return [(seat in state.winners) / len(state.winners) for seat in seats]
        land = deadline_hunger(state) / int(state.board.size)
        scores = {
            seat: network("chances").score(row) + land * int(state.held[seat])
            for seat, row in self.features(state).items()
        }
        best = max(scores.values())
        odds = [exp(scores[seat] - best) if seat in scores else 0.0 for seat in seats]
        return [each / fsum(odds) for each in odds]

    def features(self, state: State) -> dict[int, vec[float]]:
        """What the network is told of each seat that is still playing."""
        waiting = order_of_play(state)
        sketch, threats = sketch_of(state, waiting[-1]), Threats(state, self._census, self._price)
        self._census.take(sketch)
        threats.weigh(sketch)
        rows = {seat: zeros(len(FEATURES)) for seat in waiting}
        for wait, seat in enumerate(waiting):
            goals = Goals(state, seat, state.mission[seat], self._census)
            describe(rows[seat], sketch, threats, goals, seat, wait)
        return rows


def order_of_play(state: State) -> list[int]:
    """The seats that are still in, from the next to have a turn to the last that had one."""
    players = state.options.players
    first = state.turn if state.phase == REINFORCING and not state.captured else state.turn + 1
    seats = ((first + later) % players for later in range(players))
    return [seat for seat in seats if state.is_playing(seat)]
