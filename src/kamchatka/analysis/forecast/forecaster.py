"""Each player's chance of winning between turns, from networks fitted to the results of games."""

from collections.abc import Mapping
from math import exp, fsum

from librt.vecs import vec

from kamchatka.analysis.forecast.round_limit import describe_limit
from kamchatka.analysis.forecast.turn_order import (
    is_last_turn,
    order_of_play,
    rounds_left,
    turns_left,
)
from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.evaluation.features import FEATURES, describe
from kamchatka.bots.core.evaluation.goal_costs import GoalCosts
from kamchatka.bots.core.evaluation.threats import Threats
from kamchatka.bots.core.expected_board import expected_board_of
from kamchatka.bots.knowledge import battle_table, network
from kamchatka.engine import actions, referee, turns
from kamchatka.engine.codes import OCCUPYING, OVER
from kamchatka.engine.state import State
from kamchatka.engine.topology import zeros
from kamchatka.game.setting import Setting

# With FAR rounds left a limit is ignored. Its network takes over gradually, until NEAR are left.
NEAR, FAR = 20, 40

Rows = dict[int, vec[float]]


class Forecaster:
    """It knows every mission, as only a review can."""

    def __init__(self, setting: Setting) -> None:
        self._price = battle_table(setting.rules.defence_dice).price

    def chances(self, state: State) -> list[float]:
        """By seat. A turn that has got to its attacks is taken to end as it stands."""
        state, seats = _settled(state), range(state.options.players)
        if state.phase == OVER:
            return [(seat in state.winners) / len(state.winners) for seat in seats]
        weight, chances = weight_of_limit(state), [0.0 for _ in seats]
        for name, features, share in (
            ("chances", self.features, 1 - weight),
            ("chances-limit", self.features_with_limit, weight),
        ):
            if share:
                for seat, chance in _guess(name, features(state)).items():
                    chances[seat] += share * chance
        return chances

    def features(self, state: State) -> Rows:
        """What the network `chances` is told of each seat that is still playing."""
        return self._describe(state)[0]

    def features_with_limit(self, state: State) -> Rows:
        """What the network `chances-limit` is told: the same, and then the `LIMIT_FEATURES`."""
        rows, threats = self._describe(state)
        limit = describe_limit(turns_left(state), threats)
        return {seat: vec[float]([*row, *limit[seat]]) for seat, row in rows.items()}

    def _describe(self, state: State) -> tuple[Rows, Threats]:
        waiting, totals = order_of_play(state), BoardTotals(state)
        sketch, threats = expected_board_of(state, waiting[-1]), Threats(state, totals, self._price)
        totals.count(sketch)
        threats.assess(sketch)
        rows = {seat: zeros(len(FEATURES)) for seat in waiting}
        for wait, seat in enumerate(waiting):
            goals = GoalCosts(state, seat, state.mission[seat], totals)
            describe(rows[seat], sketch, threats, goals, seat, wait)
        return rows, threats


def weight_of_limit(state: State) -> float:
    """The share that the network for round limits has in a forecast."""
    if not state.options.round_limit:
        return 0.0
    left = rounds_left(turns_left(state))
    return min(max((FAR - left) / (FAR - NEAR), 0.0), 1.0)


def _settled(state: State) -> State:
    """With an occupation made, and the very last turn of a game ended once it has got to attack."""
    if state.phase == OCCUPYING:
        state = state.copy()
        referee.apply(state, actions.occupy(state.armies[state.source] - 1))
    if state.phase != OVER and is_last_turn(state) and not turns_left(state)[state.turn]:
        state = state.copy()
        turns.end_turn(state)
    return state


def _guess(name: str, rows: Mapping[int, vec[float]]) -> dict[int, float]:
    scores = {seat: network(name).score(row) for seat, row in rows.items()}
    best = max(scores.values())
    odds = {seat: exp(score - best) for seat, score in scores.items()}
    total = fsum(odds.values())
    return {seat: each / total for seat, each in odds.items()}
