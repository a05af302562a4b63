"""How near each player is to the goal by the routes, and which mission a rival may have."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.goal_costs import GoalCosts
from kamchatka.bots.core.evaluation.threats import within_reach
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.master.evaluation import inputs
from kamchatka.bots.core.master.evaluation.continents import OUT_OF_REACH, Continents
from kamchatka.bots.core.master.evaluation.kills import Kills
from kamchatka.bots.core.master.evaluation.paths import FAR
from kamchatka.engine.codes import NONE
from kamchatka.engine.options import Mission

# Players head for their missions, so one is likelier by the cube of 1 / (this and its cost).
USUAL_COST: Final = 15.0


@final
class GoalRoutes:
    """Writes the features of goals, for a board that `kills` and `continents` have assessed."""

    def __init__(self, goals: GoalCosts, kills: Kills, continents: Continents) -> None:
        self.goals = goals
        self.public = goals.public
        self.kills = kills
        self.continents = continents
        self.geography = kills.geography
        self.players = kills.players

    def describe(self, row: vec[float], expected: ExpectedBoard, seat: i64, army: float) -> None:
        goals, mission = self.goals, self.goals.mission
        if mission is not None:
            row[inputs.IS_HUNTED] = float(mission.victim == seat)
        if mission is not None and seat == goals.seat:
            row[inputs.HUNTS] = float(mission.victim != NONE)
            row[inputs.WANTS_TERRITORIES] = float(mission.territories > 0)
            self._add(row, seat, self._mission_cost(expected, seat, mission), 1.0)
        elif goals.are_secret:
            likelihoods = self.likelihoods(expected, seat)
            for cost, likelihood in likelihoods:
                self._add(row, seat, cost, likelihood)
        elif self.public.capitals:
            self._describe_capitals(row, expected, seat, army)
        else:
            row[inputs.WANTS_TERRITORIES] = 1.0
            self._add(row, seat, goals.cost(expected, seat), 1.0)

    def likelihoods(self, expected: ExpectedBoard, rival: i64) -> list[tuple[float, float]]:
        """For each of the missions `goals.unseen`, its cost and the chance that it is a rival's."""
        costs, total = [], 1e-12
        for card in self.goals.unseen:
            is_lost = card.victim != NONE and expected.held[card.victim] == 0
            is_void = is_lost or card.victim == rival
            mission = self.public.options.fallback_of(card) if is_void else card
            is_out = self.public.options.has_targets and is_void
            cost = FAR if is_out else self._mission_cost(expected, rival, mission)
            nearness = USUAL_COST / (USUAL_COST + cost)
            costs.append((cost, nearness * nearness * nearness))
            total += nearness * nearness * nearness
        return [(cost, weight / total) for cost, weight in costs]

    def _add(self, row: vec[float], seat: i64, cost: float, likelihood: float) -> None:
        """Count a goal that costs so many armies, and is the seat's with this likelihood."""
        threats, sets = self.kills.threats, self.kills.sets
        force = threats.totals.stack[seat] + threats.income[seat] + threats.bonus[seat]
        with_set, later = force + sets.value[seat], force + sets.later_value[seat]
        chance, has_set = within_reach(force, cost), sets.chance[seat]
        if has_set > 0:
            chance += has_set * (within_reach(with_set, cost) - chance)
        row[inputs.GOAL_SHARE] += 2 * likelihood * force / (force + cost)
        row[inputs.LATER_GOAL_SHARE] += 2 * likelihood * later / (later + cost)
        row[inputs.LIKELY_GOAL_CHANCE] += likelihood * chance
        row[inputs.GOAL_CHANCE] = max(row[inputs.GOAL_CHANCE], chance)

    def _mission_cost(self, expected: ExpectedBoard, seat: i64, mission: Mission) -> float:
        totals, costs = self.geography.totals, self.continents.cost
        if mission.victim != NONE:
            if not (totals.attackable[seat] >> mission.victim) & 1:
                return FAR
            return self.kills.cost[seat * self.players + mission.victim]
        if mission.territories > 0 or mission.further_continents > 1:
            return self.goals.mission_cost(expected, seat, mission)
        cost, further = 0.0, FAR if mission.further_continents else 0.0
        for named in mission.continents:
            cost += costs[i64(named) * self.players + seat]
        for continent in range(totals.continents if mission.further_continents else i64(0)):
            if continent not in mission.continents:
                further = min(further, costs[continent * self.players + seat])
        return cost + further

    def _describe_capitals(
        self, row: vec[float], expected: ExpectedBoard, seat: i64, army: float
    ) -> None:
        options, capitals = self.public.options, self.public.capitals
        own, others, held = 0.0, [], 0.0
        for founder, capital in enumerate(capitals):
            is_held = options.are_allied(seat, expected.owner[capital])
            cost = 0.0 if is_held else self._capital_cost(expected, seat, capital)
            held += float(is_held)
            if options.are_allied(seat, founder):
                own += cost
            else:
                others.append(cost)
        for cost in sorted(others)[: options.capitals_to_win]:
            own += cost
        self._add(row, seat, own, 1.0)
        row[inputs.CAPITALS_HELD] = 2 * held / float(len(capitals))
        home: i64 = capitals[seat]
        if expected.owner[home] == seat:
            row[inputs.HOLDS_CAPITAL] = 1.0
            row[inputs.CAPITAL_DEFENCE] = self.geography.steps[home] * army
            row[inputs.CAPITAL_DANGER] = self._danger(expected, home)

    def _capital_cost(self, expected: ExpectedBoard, seat: i64, capital: i64) -> float:
        """By the main stack, or by local armies and new ones if they are enough."""
        geography, recruits = self.geography, self.kills.threats.recruits[seat]
        step, force = geography.steps[capital], geography.totals.stack[seat] + recruits
        cost = min(geography.stack_paths[seat].cost[capital], step + force + OUT_OF_REACH)
        for outside in geography.entries[capital]:
            if expected.owner[outside] == seat and outside != geography.stack_at[seat]:
                lacking = max(1.0, step + 1 - expected.armies[outside])
                cost = min(cost, lacking + 2 * max(0.0, lacking - recruits))
        return cost

    def _danger(self, expected: ExpectedBoard, capital: i64) -> float:
        threats, danger = self.kills.threats, 0.0
        for rival in range(self.players):
            is_enemy = (threats.totals.attackable[rival] >> expected.owner[capital]) & 1 == 1
            if is_enemy and expected.held[rival] > 0:
                force = threats.totals.stack[rival] + threats.recruits[rival]
                cost = self._capital_cost(expected, rival, capital)
                danger = max(danger, 2 * force / (force + cost))
        return danger
