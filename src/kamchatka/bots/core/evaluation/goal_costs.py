"""What each player lacks to reach the goal: all that the search knows of goals."""

from heapq import heappop, heappush
from math import fsum
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.evaluation.threats import within_reach
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.engine.codes import NONE
from kamchatka.engine.goals import missions
from kamchatka.engine.goals.share import territories_to_win
from kamchatka.engine.options import Mission
from kamchatka.engine.public import Public
from kamchatka.engine.topology import filled

# Rough costs, in armies, beyond the defenders themselves.
TERRITORY: Final = 1.4
CHEAP_TERRITORY: Final = 2.8
JOURNEY: Final = 5.0
WEAK_DEFENCE: Final = 0.6  # the armies on the territories that a share takes, against the average


@final
class GoalCosts:
    """Estimates for `seat`, who holds the mission `card`, or in Assassin hunts `target`.

    Any other card or target may be anybody's.
    """

    def __init__(
        self, public: Public, seat: i64, card: i64, totals: BoardTotals, target: i64 = NONE
    ) -> None:
        options = public.options
        self.public = public
        self.seat = seat
        self.card = card
        self.target = target
        self.totals = totals
        self.are_secret = options.has_missions or options.has_targets
        self.in_play = self.are_secret or len(public.capitals) > 0 or options.share > 0
        self.mission = objective_of(public, seat, card, target)
        self.unseen = [each for n, each in enumerate(options.missions) if n != card]
        if options.has_targets:
            self.unseen = [_hunt(each) for each in range(options.players) if each != target]

    def guess_card(self, seat: i64, guess: i64) -> i64:
        """The mission card of `seat`. For a rival, the number `guess` picks one of the others."""
        if self.card == NONE or seat == self.seat:
            return self.card
        card = guess % len(self.unseen)
        return card + i64(card >= self.card)

    def guess_target(self, expected: ExpectedBoard, seat: i64, guess: i64) -> i64:
        """Whom `seat` hunts on this board. The number `guess` picks one of those that it may."""
        if not self.public.options.has_targets:
            return NONE
        if seat == self.seat and self.target != NONE and not expected.is_eliminated(self.target):
            return self.target
        seats = range(self.public.options.players)
        rivals = [int(each) for each in seats if each != seat and not expected.is_eliminated(each)]
        likely = [each for each in rivals if self._may_hunt(seat, each)] or rivals
        return likely[guess % len(likely)] if likely else NONE

    def _may_hunt(self, rival: i64, victim: i64) -> bool:
        """Whether the ring of assassins can lead from a rival to this victim."""
        closes_ring = rival == self.target and victim == self.seat
        is_free = victim != rival and victim != self.target
        return is_free and (not closes_ring or self.public.players_left() == 2)

    def is_won(self, expected: ExpectedBoard) -> bool:
        is_last = self.public.is_last_player_given(expected.held, self.seat)
        return is_last or (self.in_play and self.cost(expected, self.seat) == 0)

    def knows_mission(self, seat: i64) -> bool:
        return seat == self.seat and self.mission is not None

    def progress(self, expected: ExpectedBoard, seat: i64, force: float) -> tuple[float, float]:
        """A player's progress from 0 to 1, and the chance that `force` armies finish the job."""
        if self.are_secret and not self.knows_mission(seat):
            return self._guess_progress(expected, seat, force)
        cost = self.cost(expected, seat)
        return force / (force + cost), within_reach(force, cost)

    def targets(self, expected: ExpectedBoard) -> vec[i64]:
        """The territories to take for the goal."""
        if self.public.options.share > 0:
            return _cheapest_conquests(expected, self._territories_lacking(expected, self.seat))
        if self.target != NONE:
            return expected.territories_of(self.target)
        return goal_targets(self.public, expected.owner, self.seat, self.mission)

    def cost(self, expected: ExpectedBoard, seat: i64) -> float:
        """The armies that it would take a player with a known goal to win; 0 if that is done."""
        if self.mission is not None:
            return self.mission_cost(expected, seat, self.mission)
        if self.public.options.share > 0:
            return self._share_cost(expected, seat)
        return self._capitals_cost(expected, seat) if self.public.capitals else 1e9

    def _guess_progress(
        self, expected: ExpectedBoard, rival: i64, force: float
    ) -> tuple[float, float]:
        """The mean `progress` over the missions that a rival may have.

        Players head for their missions, so the nearer one is, the likelier it is theirs.
        """
        progress, danger, total = 0.0, 0.0, 1e-9
        for card in self.unseen:
            if self.public.options.has_targets and not self._may_hunt(rival, card.victim):
                continue
            mission = self.public.options.fallback_of(card) if card.victim == rival else card
            if mission.victim == NONE or self.public.is_playing(mission.victim):
                cost = self.mission_cost(expected, rival, mission)
                if cost == 0 and self.public.options.has_targets:
                    continue  # Somebody else has made the kill.
                likelihood = 1 / (20 + cost)
                total += likelihood
                progress += likelihood * force / (force + cost)
                danger += likelihood * within_reach(force, cost)
        return progress / total, danger / total

    def mission_cost(self, expected: ExpectedBoard, seat: i64, mission: Mission) -> float:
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
            holding = self._holding_cost(expected, seat, mission)
            return min(cost, holding) if mission.has_continents else holding
        return cost

    def _continent_cost(self, seat: i64, continent: i64) -> float:
        totals, cell = self.totals, continent * self.totals.owners + seat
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

    def _territories_lacking(self, expected: ExpectedBoard, seat: i64) -> i64:
        """Those that a seat's side lacks for the share, which only a conquest can win."""
        held = self.public.held_by_side_given(expected.held, seat)
        least = i64(seat != expected.seat or not expected.captured)
        return max(least, territories_to_win(self.public) - held)

    def _share_cost(self, expected: ExpectedBoard, seat: i64) -> float:
        armies, territories = 0.0, 1e-9
        for other in range(self.public.options.players):
            if not self.public.options.are_allied(seat, other):
                armies += self.totals.armies[other]
                territories += float(expected.held[other])
        each = max(CHEAP_TERRITORY, TERRITORY + WEAK_DEFENCE * armies / territories)
        return each * float(self._territories_lacking(expected, seat))

    def _capitals_cost(self, expected: ExpectedBoard, seat: i64) -> float:
        own, others, options = 0.0, [], self.public.options
        for founder, capital in enumerate(self.public.capitals):
            if options.are_allied(seat, founder):
                own += self._capital_cost(expected, seat, capital)
            else:
                others.append(self._capital_cost(expected, seat, capital))
        return own + fsum(sorted(others)[: options.capitals_to_win])

    def _capital_cost(self, expected: ExpectedBoard, seat: i64, capital: i64) -> float:
        if self.public.options.are_allied(seat, expected.owner[capital]):
            return 0.0
        is_near = any(expected.owner[each] == seat for each in self.public.entries(capital))
        return expected.defence(capital) + (JOURNEY if is_near else 2 * JOURNEY)


def objective_of(public: Public, seat: i64, card: i64, target: i64) -> Mission | None:
    """What a seat's mission card asks for now, or its assassin's target as such a mission."""
    if target != NONE:
        return _hunt(target)
    return None if card == NONE else missions.objective(public, seat, card)


def _hunt(victim: i64) -> Mission:
    return Mission(victim, (), 0, 0, 1)


def _cheapest_conquests(expected: ExpectedBoard, count: i64) -> vec[i64]:
    """Up to so many territories that the mover can reach, the weakest first, by Prim's method."""
    public, found = expected.public, vec[i64]()
    is_met = filled(public.board.size, 0)
    borders: list[tuple[float, int]] = []
    bases = [int(own) for own in expected.territories_of(expected.seat) if expected.armies[own] > 2]
    while len(found) < count:
        for base in bases:
            for other in public.exits(base):
                if not is_met[other] and expected.may_attack(other):
                    is_met[other] = 1
                    heappush(borders, (expected.armies[other], int(other)))
        if not borders:
            break
        weakest = heappop(borders)[1]
        found = append(found, weakest)
        bases = [] if public.options.has_trench else [weakest]
    return found


def goal_targets(public: Public, owners: vec[i64], seat: i64, mission: Mission | None) -> vec[i64]:
    """The capitals, or the territories of a mission's continents, that `seat` has yet to take."""
    wanted = vec[i64](public.capitals)
    if mission is not None:
        for continent in mission.continents:
            for member in public.board.members[continent]:
                wanted = append(wanted, member)
    return vec[i64]([each for each in wanted if public.may_attack(seat, owners[each])])
