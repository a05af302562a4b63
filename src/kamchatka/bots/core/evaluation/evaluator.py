"""Each player's chance of winning as a turn ends, as the network guesses it."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.battle_table import BattleTable
from kamchatka.bots.core.evaluation.bias import Bias
from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.evaluation.features import FEATURES, describe
from kamchatka.bots.core.evaluation.goal_costs import GoalCosts
from kamchatka.bots.core.evaluation.network import Network, odds_ratio
from kamchatka.bots.core.evaluation.threats import Threats
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.engine.codes import NONE
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros

WON: Final = 1.0
# Only a won game is worth 1, and a sure thing must still be finished.
MOST_UNWON: Final = 0.99
LAND_WEIGHT: Final = 0.005
PATIENT_ROUNDS: Final = 20
# From this many territories on, income outweighs cards, and a turn has several campaigns.
LARGE_BOARD: Final = 60
LARGE_BOARD_LAND_BONUS: Final = 2.5
OUT: Final = -1e9
# The networks know games of each against all. In a team, a member's score counts for this much.
TEAM_SCALE: Final = 0.0625


class Evaluator:
    """Values boards for one seat, knowing its secret goal. Each `value` is a node of the search."""

    def __init__(
        self,
        totals: BoardTotals,
        seat: i64,
        mission: i64,
        network: Network,
        table: BattleTable,
        target: i64 = NONE,
    ) -> None:
        self.public = public = totals.public
        self.board = public.board
        self.players = public.options.players
        self.seat = seat
        self.mission = mission
        self.network = network
        self.table = table
        self.totals = totals
        self.threats = Threats(public, totals, table.price)
        self.goals = GoalCosts(public, seat, mission, totals, target)
        for_size = LARGE_BOARD_LAND_BONUS * float(public.board.size >= LARGE_BOARD)
        self.land_bonus = (urgency(public, PATIENT_ROUNDS) + for_size) / totals.land
        self.bias: Bias | None = None
        self.nodes: i64 = 0
        self.observer = seat
        self.observer_chance = 0.0  # the observer's, in the board last valued
        # By seat, for the board last valued.
        self.features = vec[vec[float]]([zeros(len(FEATURES)) for _ in range(self.players)])
        self.chances = zeros(self.players)  # in teams, the team's

    def for_rival(self, expected: ExpectedBoard, seat: i64, guess: i64) -> "Evaluator":
        """An evaluator for a later turn, observed by this seat. `guess` picks a rival's goal."""
        mission = self.goals.guess_card(seat, guess)
        target = self.goals.guess_target(expected, seat, guess)
        rival = Evaluator(self.totals, seat, mission, self.network, self.table, target)
        rival.observer = self.seat
        return rival

    def for_game(self, public: Public) -> "Evaluator":
        """This seat's evaluator for the same game with other truces."""
        totals, target = BoardTotals(public), self.goals.target
        twin = Evaluator(totals, self.seat, self.mission, self.network, self.table, target)
        twin.bias = self.bias
        return twin

    def value(self, expected: ExpectedBoard) -> float:
        """How good the board is for this seat, once `expected.seat` has ended its turn."""
        self.nodes += 1
        self.totals.count(expected)
        self.threats.assess(expected)
        if self.goals.is_won(expected):
            self.observer_chance = float(self.public.options.are_allied(self.observer, self.seat))
            return WON
        self._guess_chances(expected)
        self.observer_chance = self.chances[self.observer]
        share = self.land(expected, self.seat) / self.totals.land
        return MOST_UNWON * self.chances[self.seat] + LAND_WEIGHT * share

    def land(self, expected: ExpectedBoard, seat: i64) -> float:
        if self.totals.in_teams:
            return float(self.public.held_by_side_given(expected.held, seat))
        return float(expected.held[seat])

    def write_scores(self, expected: ExpectedBoard) -> None:
        """Fill `features`, and put each player's log-odds in `chances`."""
        seat, wait = expected.seat, i64(0)
        for _ in range(self.players):
            seat = self.public.after(seat)
            score = OUT
            if not self.public.is_eliminated_given(expected.held, seat):
                describe(self.features[seat], expected, self.threats, self.goals, seat, wait)
                score = self.network.score(self.features[seat])
                score += self.land_bonus * self.land(expected, seat)
                wait += 1
            self.chances[seat] = score

    def _guess_chances(self, expected: ExpectedBoard) -> None:
        self.write_scores(expected)
        if self.bias is not None and expected.held[self.seat] > 0:
            self.chances[self.seat] += self.bias.score(self.features, expected, self.seat)
        best = OUT
        for score in self.chances:
            best = max(best, score)
        if self.totals.in_teams:
            self.share_among_teams(best)
            return
        total = 0.0
        for seat in range(self.players):
            self.chances[seat] = odds_ratio(self.chances[seat] - best)
            total += self.chances[seat]
        for seat in range(self.players):
            self.chances[seat] /= total

    def share_among_teams(self, best: float) -> None:
        """Turn the players' scores, of which this is the best, into their teams' chances.

        A team's odds are the fourth power of the sum of its members' scaled odds. That makes every
        member's life worth much, and gains count alike for the weak and the strong.
        """
        options, total = self.public.options, 0.0
        odds = zeros(options.teams)
        for seat in range(self.players):
            odds[options.side(seat)] += odds_ratio(TEAM_SCALE * (self.chances[seat] - best))
        for team in range(options.teams):
            odds[team] *= odds[team]
            odds[team] *= odds[team]
            total += odds[team]
        for seat in range(self.players):
            self.chances[seat] = odds[options.side(seat)] / total


def urgency(public: Public, patient_rounds: i64) -> float:
    """Extra log-odds for holding the whole board, near a round limit and in a long stand-off."""
    rounds_left = public.options.round_limit - public.round
    deadline = 30 / float(1 + rounds_left * rounds_left) if rounds_left >= 0 else 0.0
    impatience = min(20.0, max(0.0, float(public.round - patient_rounds)) / 3)
    return deadline + impatience
