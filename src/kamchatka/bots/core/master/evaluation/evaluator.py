"""Each player's chance of winning, as the master's network guesses it."""

from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.bots.core.battle_table import BattleTable
from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.evaluation.evaluator import OUT, WON, Evaluator
from kamchatka.bots.core.evaluation.features import describe
from kamchatka.bots.core.evaluation.network import Network, odds_ratio
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.master.evaluation.features import RouteFeatures
from kamchatka.bots.core.master.evaluation.network import DeepNetwork, Scorer
from kamchatka.bots.core.master.impatience import Impatience
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros
from kamchatka.engine.window import Window


@final
class MasterEvaluator(Evaluator):
    """Knows the cards of the window's seat too. Rivals are taken to think with `network`."""

    def __init__(
        self,
        totals: BoardTotals,
        window: Window,
        deep_network: DeepNetwork,
        network: Network,
        table: BattleTable,
        impatience: Impatience,
    ) -> None:
        super().__init__(totals, window.me, window.mission, network, table, window.target)
        self.window = window
        self.impatience = impatience
        self.land_bonus = impatience.for_land(self.public) / totals.land
        self.card_bonus = impatience.for_card(self.public)
        self.kill_bonus = impatience.for_kill(self.public)
        self.routes = RouteFeatures(self.threats, self.goals, window.hand)
        self.scorer = Scorer(deep_network)

    def value(self, expected: ExpectedBoard) -> float:
        value = super().value(expected)
        if value == WON or self.card_bonus + self.kill_bonus == 0:
            return value
        has_killed = any(
            expected.held[seat] == 0 and self.public.held[seat] > 0 for seat in range(self.players)
        )
        value += self.card_bonus * float(expected.captured) + self.kill_bonus * float(has_killed)
        return value / (1 + self.card_bonus + self.kill_bonus)

    def for_game(self, public: Public) -> Evaluator:
        totals, deep = BoardTotals(public), self.scorer.network
        twin = MasterEvaluator(totals, self.window, deep, self.network, self.table, self.impatience)
        twin.bias = self.bias
        return twin

    def write_scores(self, expected: ExpectedBoard) -> None:
        order, seat = vec[i64](capacity=self.players), expected.seat
        for _ in range(self.players):
            seat = self.public.after(seat)
            self.chances[seat] = OUT
            if expected.held[seat] > 0:
                row = self.features[seat] = zeros(self.scorer.network.features)
                describe(row, expected, self.threats, self.goals, seat, len(order))
                order = append(order, seat)
        self.routes.describe(self.features, expected, order)
        self.scorer.score(self.features, order, self.chances)
        for seat in order:
            self.chances[seat] += self.land_bonus * self.land(expected, seat)

    def share_among_teams(self, best: float) -> None:
        """A team's odds are the sum of its members'."""
        options, total = self.public.options, 0.0
        odds = zeros(options.teams)
        for seat in range(self.players):
            ratio = odds_ratio(self.chances[seat] - best)
            odds[options.side(seat)] += ratio
            total += ratio
        for seat in range(self.players):
            self.chances[seat] = odds[options.side(seat)] / total
