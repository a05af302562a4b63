"""Each player's chance of winning as a turn ends, as the network guesses it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.battle_table import BattleTable
from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.evaluation.features import FEATURES, describe
from kamchatka.bots.core.evaluation.goal_costs import GoalCosts
from kamchatka.bots.core.evaluation.network import Network, odds_ratio
from kamchatka.bots.core.evaluation.threats import Threats
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.search.level import LARGE_BOARD
from kamchatka.engine.codes import MAX_PLAYERS, NONE
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros

WON: Final = 1.0
# Only a won game is worth 1, and a sure thing must still be finished.
MOST_HOPE: Final = 0.99
LEAD: Final = 0.005
PATIENT_ROUNDS: Final = 20
ROOM: Final = 2.5
OUT: Final = -1e9


@final
class Evaluator:
    """Values sketches for one seat, knowing its mission. Each `value` is a node of the search."""

    def __init__(
        self,
        public: Public,
        seat: i64,
        mission: i64,
        network: Network,
        table: BattleTable,
        totals: BoardTotals,
    ) -> None:
        self.public = public
        self.board = public.board
        self.players = public.options.players
        self.seat = seat
        self.mission = mission
        self.network = network
        self.table = table
        self.totals = totals
        self.threats = Threats(public, totals, table.price)
        self.goals = GoalCosts(public, seat, mission, totals)
        self.land_hunger = _land_hunger(public) / float(self.board.size)
        self.nodes: i64 = 0
        self.observer = seat
        self.observer_chance = 0.0  # the observer's, in the expected last valued
        # By seat, for the expected last valued.
        self.features = vec[vec[float]]([zeros(len(FEATURES)) for _ in range(MAX_PLAYERS)])
        self.chances = zeros(MAX_PLAYERS)

    def for_rival(self, seat: i64, guess: i64) -> "Evaluator":
        """A evaluator for a later turn, watched by this seat. `guess` picks a rival's mission."""
        mission = self.mission
        if mission != NONE and seat != self.seat:
            mission = guess % (len(self.public.options.missions) - 1)
            mission += i64(mission >= self.mission)
        rival = Evaluator(self.public, seat, mission, self.network, self.table, self.totals)
        rival.observer = self.seat
        return rival

    def set_value(self, sets_traded: i64) -> float:
        return float(self.public.options.set_values.after(sets_traded))

    def value(self, expected: ExpectedBoard) -> float:
        """How good the board is for this seat, once `expected.seat` has ended its turn."""
        self.nodes += 1
        self.totals.count(expected)
        self.threats.assess(expected)
        if self.goals.is_won(expected):
            self.observer_chance = float(self.observer == self.seat)
            return WON
        self._guess_chances(expected)
        self.observer_chance = self.chances[self.observer]
        share = float(expected.held[self.seat]) / float(self.board.size)
        return MOST_HOPE * self.chances[self.seat] + LEAD * share

    def _guess_chances(self, expected: ExpectedBoard) -> None:
        seat, wait, best = expected.seat, i64(0), OUT
        for _ in range(self.players):
            seat = self.public.after(seat)
            score = OUT
            if expected.held[seat] > 0:
                describe(self.features[seat], expected, self.threats, self.goals, seat, wait)
                score = self.network.score(self.features[seat])
                score += self.land_hunger * float(expected.held[seat])
                wait += 1
            self.chances[seat] = score
            best = max(best, score)
        total = 0.0
        for seat in range(self.players):
            self.chances[seat] = odds_ratio(self.chances[seat] - best)
            total += self.chances[seat]
        for seat in range(self.players):
            self.chances[seat] /= total


def deadline_hunger(public: Public) -> float:
    """Extra log-odds for holding the whole board, as a round limit comes near."""
    rounds_left = public.options.round_limit - public.round
    return 30 / float(1 + rounds_left * rounds_left) if rounds_left >= 0 else 0.0


def _land_hunger(public: Public) -> float:
    """The same, with more to end a stand-off, and more on a large board, where hoarding loses."""
    impatience = min(20.0, max(0.0, float(public.round - PATIENT_ROUNDS)) / 3)
    return deadline_hunger(public) + impatience + ROOM * float(public.board.size >= LARGE_BOARD)
