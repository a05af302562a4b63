"""How near each player is to winning by a mission or by the capitals."""

from math import fsum
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.evaluation.threats import within_reach
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.engine.codes import NONE, OWNERS
from kamchatka.engine.goals import missions
from kamchatka.engine.options import Mission
from kamchatka.engine.public import Public

# Rough costs, in armies, beyond the defenders themselves.
TERRITORY: Final = 1.4
CHEAP_TERRITORY: Final = 2.8
JOURNEY: Final = 5.0


@final
class GoalCosts:
    """Knows the mission of `seat` alone. Any of the other cards may be anybody's."""

    def __init__(self, public: Public, seat: i64, card: i64, totals: BoardTotals) -> None:
        self.public = public
        self.seat = seat
        self.totals = totals
        self.in_play = public.options.has_missions or len(public.capitals) > 0
        self.mission: Mission | None = None
        if card != NONE:
            self.mission = missions.objective(public, seat, card)
        self.unseen = [each for n, each in enumerate(public.options.missions) if n != card]

    def is_won(self, expected: ExpectedBoard) -> bool:
        rivals: i64 = 0
        for seat in range(self.public.options.players):
            rivals += i64(seat != self.seat and expected.held[seat] > 0)
        return rivals == 0 or (self.in_play and self.cost(expected, self.seat) == 0)

    def cost(self, expected: ExpectedBoard, seat: i64) -> float:
        """The armies that it would take a player with a known goal to win; 0 if that is done."""
        if self.mission is not None:
            return self._mission_cost(expected, seat, self.mission)
        return self._capitals_cost(expected, seat) if self.public.capitals else 1e9

    def suspicion(self, expected: ExpectedBoard, rival: i64, force: float) -> tuple[float, float]:
        """A rival's progress with an unknown mission, and the chance that it is done next turn.

        Players head for their missions, so the nearer one is, the likelier it is theirs.
        """
        progress, danger, total = 0.0, 0.0, 1e-9
        for card in self.unseen:
            mission = self.public.options.fallback_mission if card.victim == rival else card
            if mission.victim == NONE or self.public.is_playing(mission.victim):
                cost = self._mission_cost(expected, rival, mission)
                likelihood = 1 / (20 + cost)
                total += likelihood
                progress += likelihood * force / (force + cost)
                danger += likelihood * within_reach(force, cost)
        return progress / total, danger / total

    def targets(self, expected: ExpectedBoard) -> vec[i64]:
        """The territories that the mission or the capitals still call for, if they name any."""
        wanted = vec[i64](self.public.capitals)
        if self.mission is not None:
            for continent in self.mission.continents:
                for member in self.public.board.members[continent]:
                    wanted = append(wanted, member)
        return vec[i64]([each for each in wanted if expected.owner[each] != self.seat])

    def _mission_cost(self, expected: ExpectedBoard, seat: i64, mission: Mission) -> float:
        if mission.victim != NONE:
            victim = mission.victim
            spread_out = TERRITORY * float(expected.held[victim]) + self.totals.loners[victim]
            return self.totals.armies[victim] + spread_out
        cost = 0.0
        for continent in mission.continents:
            cost += self._continent_cost(seat, continent)
        if mission.further_continents > 0:
            others = [c for c in range(self.totals.continents) if c not in mission.continents]
            costs = sorted([self._continent_cost(seat, continent) for continent in others])
            cost += fsum(costs[: mission.further_continents])
        if mission.territories > 0:
            cost += self._holding_cost(expected, seat, mission)
        return cost

    def _continent_cost(self, seat: i64, continent: i64) -> float:
        totals, cell = self.totals, continent * OWNERS + seat
        lacking = totals.size[continent] - totals.held_in[cell]
        if lacking == 0:
            return 0.0
        journey = JOURNEY if totals.held_in[cell] == 0 else 0.0
        return totals.total_in[continent] - totals.armies_in[cell] + TERRITORY * lacking + journey

    def _holding_cost(self, expected: ExpectedBoard, seat: i64, mission: Mission) -> float:
        lacking = float(max(i64(0), mission.territories - expected.held[seat]))
        garrison = float(mission.garrison)
        cost = lacking * (CHEAP_TERRITORY - 1 + garrison)
        if mission.garrison > 1:
            thin = min(expected.held[seat], mission.territories)
            for territory in range(self.public.board.size):
                if expected.owner[territory] == seat and expected.armies[territory] >= garrison:
                    thin -= 1
            cost += max(0.0, float(thin * (mission.garrison - 1)))
        return cost

    def _capitals_cost(self, expected: ExpectedBoard, seat: i64) -> float:
        capitals = self.public.capitals
        costs = [self._capital_cost(expected, seat, capital) for capital in capitals]
        own = costs.pop(seat)
        return own + fsum(sorted(costs)[: self.public.options.capitals_to_win])

    def _capital_cost(self, expected: ExpectedBoard, seat: i64, capital: i64) -> float:
        if expected.owner[capital] == seat:
            return 0.0
        is_near = any(
            expected.owner[each] == seat for each in self.public.board.approaches[capital]
        )
        return expected.armies[capital] + (JOURNEY if is_near else 2 * JOURNEY)
