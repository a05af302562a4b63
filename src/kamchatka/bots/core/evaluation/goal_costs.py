"""What each player lacks for a mission or the capitals: all that the search knows of goals."""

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
    """Estimates for `seat`, who holds the mission `card`. Any other card may be anybody's."""

    def __init__(self, public: Public, seat: i64, card: i64, totals: BoardTotals) -> None:
        self.public = public
        self.seat = seat
        self.card = card
        self.totals = totals
        self.are_missions = public.options.has_missions
        self.in_play = self.are_missions or len(public.capitals) > 0
        self.mission = None if card == NONE else missions.objective(public, seat, card)
        self.unseen = [each for n, each in enumerate(public.options.missions) if n != card]

    def guess_card(self, seat: i64, guess: i64) -> i64:
        """The mission card of `seat`. For a rival, the number `guess` picks one of the others."""
        if self.card == NONE or seat == self.seat:
            return self.card
        card = guess % len(self.unseen)
        return card + i64(card >= self.card)

    def is_won(self, expected: ExpectedBoard) -> bool:
        is_last = self.public.is_last_player_given(expected.held, self.seat)
        return is_last or (self.in_play and self._cost(expected, self.seat) == 0)

    def knows_mission(self, seat: i64) -> bool:
        return seat == self.seat and self.mission is not None

    def progress(self, expected: ExpectedBoard, seat: i64, force: float) -> tuple[float, float]:
        """A player's progress from 0 to 1, and the chance that `force` armies finish the job."""
        if self.are_missions and not self.knows_mission(seat):
            return self._guess_progress(expected, seat, force)
        cost = self._cost(expected, seat)
        return force / (force + cost), within_reach(force, cost)

    def targets(self, expected: ExpectedBoard) -> vec[i64]:
        return goal_targets(self.public, expected.owner, self.seat, self.mission)

    def _cost(self, expected: ExpectedBoard, seat: i64) -> float:
        """The armies that it would take a player with a known goal to win; 0 if that is done."""
        if self.mission is not None:
            return self._mission_cost(expected, seat, self.mission)
        return self._capitals_cost(expected, seat) if self.public.capitals else 1e9

    def _guess_progress(
        self, expected: ExpectedBoard, rival: i64, force: float
    ) -> tuple[float, float]:
        """The mean `progress` over the missions that a rival may have.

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
        is_near = any(expected.owner[each] == seat for each in self.public.entries(capital))
        return expected.armies[capital] + (JOURNEY if is_near else 2 * JOURNEY)


def goal_targets(public: Public, owners: vec[i64], seat: i64, mission: Mission | None) -> vec[i64]:
    """The capitals, or the territories of a mission's continents, that `seat` has yet to take."""
    wanted = vec[i64](public.capitals)
    if mission is not None:
        for continent in mission.continents:
            for member in public.board.members[continent]:
                wanted = append(wanted, member)
    return vec[i64]([each for each in wanted if public.may_attack(seat, owners[each])])
