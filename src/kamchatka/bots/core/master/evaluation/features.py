"""What the master's network is told about each player, beyond the usual features."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.features import FEATURES
from kamchatka.bots.core.evaluation.goal_costs import GoalCosts
from kamchatka.bots.core.evaluation.threats import Threats, within_reach
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.master.evaluation import inputs
from kamchatka.bots.core.master.evaluation.continents import Continents
from kamchatka.bots.core.master.evaluation.geography import Geography
from kamchatka.bots.core.master.evaluation.goals import GoalRoutes
from kamchatka.bots.core.master.evaluation.kills import HOPELESS, Kills
from kamchatka.bots.core.master.evaluation.sets import Sets
from kamchatka.engine.cards import FULL_HAND, OVERFULL_HAND, SET_SIZE
from kamchatka.engine.codes import FULL_FOG, MAX_PLAYERS, NONE
from kamchatka.engine.public import TERRITORIES_PER_ARMY
from kamchatka.engine.topology import zeros

MASTER_FEATURES: Final = FEATURES + [
    each.lower().replace("_", " ") for each in vars(inputs) if each.isupper()
]
USUAL_PRICE: Final = 0.85
WEAK: Final = 2.5  # the cost of a territory that a stack takes for a card and hardly feels
LONG_GAME: Final = 40  # rounds
LARGEST_BOARD: Final = 120  # the network has seen none larger


@final
class RouteFeatures:
    """Adds to rows of the usual features, for the seat of `goals`, which holds `hand`."""

    def __init__(self, threats: Threats, goals: GoalCosts, hand: tuple[int, ...]) -> None:
        self.threats = threats
        self.totals = threats.totals
        self.public = threats.public
        self.players = threats.players
        self.observer = goals.seat
        self.geography = Geography(threats)
        self.sets = Sets(threats, goals.seat, hand)
        self.kills = Kills(self.geography, self.sets)
        self.continents = Continents(self.geography)
        self.goal_routes = GoalRoutes(goals, self.kills, self.continents)
        self._survival = zeros(MAX_PLAYERS)

    def describe(self, rows: vec[vec[float]], expected: ExpectedBoard, order: vec[i64]) -> None:
        """`rows` are by seat, and still zero here. `order` has the seats from the next to play."""
        self.geography.survey(expected)
        self.sets.assess(expected, order)
        self.kills.assess(expected, order)
        might = 0.0
        for seat in order:
            might += self.totals.armies[seat] + self.threats.recruits[seat]
            self._survival[seat] = 1.0
        army = float(len(order)) / might  # one army, as a share of the average player's
        self.continents.describe(rows, expected, order, army)
        for wait in range(i64(len(order))):
            seat = order[wait]
            self._describe_table(rows[seat], order, seat, army)
            self._describe_cards(rows[seat], seat, army)
            self._describe_land(rows[seat], expected, seat, army)
            self._describe_kills(rows, order, wait, army)
            self._describe_stack(rows, order, wait, army)
            if self.goal_routes.goals.in_play:
                self.goal_routes.describe(rows[seat], expected, seat, army)

    def _describe_table(self, row: vec[float], order: vec[i64], seat: i64, army: float) -> None:
        public, options = self.public, self.public.options
        row[inputs.IS_OBSERVER] = float(seat == self.observer)
        row[inputs.ARMY] = min(1.0, 15 * army)
        row[inputs.ROUND] = float(min(public.round, i64(LONG_GAME))) / LONG_GAME
        row[inputs.BOARD_SIZE] = float(min(public.board.size, i64(LARGEST_BOARD)) - 42) / 60
        row[inputs.PRICE] = self.threats.price - USUAL_PRICE
        row[inputs.FOG] = float(options.fog) / FULL_FOG
        row[inputs.NEUTRAL] = float(options.has_neutral)
        row[inputs.CONNECTED_FORTIFYING] = float(options.fortifies_connected)
        row[inputs.TWO_LEFT] = float(len(order) == 2)
        row[inputs.THREE_LEFT] = float(len(order) == 3)
        if not self.totals.in_teams:
            return
        row[inputs.TEAMS] = 1.0
        row[inputs.IS_TEAMMATE] = float(options.are_allied(seat, self.observer))
        each = 2 / float(len(order))
        for other in order:
            sign = each if options.are_allied(seat, other) else -each
            income = self.threats.income[other] + self.threats.bonus[other]
            row[inputs.TEAM_ARMIES] += sign * self.totals.armies[other] * army
            row[inputs.TEAM_INCOME] += sign * 3 * income * army
            row[inputs.TEAM_LEFT] += sign

    def _describe_cards(self, row: vec[float], seat: i64, army: float) -> None:
        sets, hand = self.sets, self.threats.hand[seat]
        row[inputs.NO_CARD + min(i64(int(hand)), i64(FULL_HAND))] = 1.0
        row[inputs.SET_CHANCE] = sets.chance[seat]
        row[inputs.SET_SOON] = sets.chance[seat] * sets.value[seat] * army
        row[inputs.SET_LATER] = sets.later_value[seat] * army
        row[inputs.CARD_WEALTH] = hand * sets.later_value[seat] * army / SET_SIZE

    def _describe_land(
        self, row: vec[float], expected: ExpectedBoard, seat: i64, army: float
    ) -> None:
        geography, held = self.geography, float(expected.held[seat])
        row[inputs.SECOND_STACK] = geography.second_stack[seat] * army
        row[inputs.GROUPS] = 10 * geography.group_count[seat] / self.totals.land
        row[inputs.LARGEST_GROUP] = geography.largest_group[seat] / held
        row[inputs.FEW_TERRITORIES] = 2 / (1 + held)
        beyond = held - TERRITORIES_PER_ARMY * self.threats.income[seat]
        row[inputs.TOWARDS_INCOME] = max(-1.0, beyond / TERRITORIES_PER_ARMY)

    def _describe_kills(
        self, rows: vec[vec[float]], order: vec[i64], wait: i64, army: float
    ) -> None:
        """Write what a player can do to each enemy, into their own row and the enemy's."""
        kills, sets, hands, killer = self.kills, self.sets, self.threats.hand, order[wait]
        row, kept = rows[killer], hands[killer] - SET_SIZE * sets.chance[killer]
        all_costs, all_cards, fewest = 0.0, 0.0, 1e9
        for place in range(i64(len(order))):
            victim, pair = order[place], killer * self.players + order[place]
            if not (self.totals.attackable[killer] >> victim) & 1:
                continue
            cost, chance = kills.cost[pair] + 1, kills.chance[pair]
            spoils = 2 + hands[victim] * sets.value_after(2) / SET_SIZE
            willing = 2 * spoils * spoils / (2 * spoils * spoils + cost * cost)
            likely = chance * willing * self._survival[killer] * self._survival[victim]
            self._describe_victim(rows[victim], pair, wait < place, likely, spoils, army)
            self._survival[victim] -= likely if wait < place else likely / 2
            trades = min(1.0, max(0.0, (kept + hands[victim] - OVERFULL_HAND + 2) / 2))
            row[inputs.KILL_CHANCE] = max(row[inputs.KILL_CHANCE], chance)
            row[inputs.KILL_SHARE] = max(row[inputs.KILL_SHARE], _edge(kills.share[pair]) * willing)
            later = _edge(kills.later_share[pair])
            row[inputs.LATER_KILL_SHARE] = max(row[inputs.LATER_KILL_SHARE], later)
            row[inputs.KILL_PROFIT] = max(
                row[inputs.KILL_PROFIT], chance * (spoils - cost / 2) * army
            )
            row[inputs.LIKELY_PROFIT] += likely * (spoils - cost / 2) * army
            row[inputs.LIKELY_TRADE] += likely * trades
            all_costs += cost
            all_cards, fewest = all_cards + hands[victim], min(fewest, hands[victim])
        if all_costs > 0:
            won_sets = max(0.0, kept + all_cards - fewest - SET_SIZE) / SET_SIZE
            self._describe_sweep(row, killer, all_costs, won_sets)

    def _describe_victim(
        self, row: vec[float], pair: i64, is_before: bool, likely: float, spoils: float, army: float
    ) -> None:
        kills, cost = self.kills, self.kills.cost[pair] + 1
        if is_before:
            row[inputs.DEATH] += kills.chance[pair] * (1 - row[inputs.DEATH])
            row[inputs.LIKELY_DEATH] += likely
            row[inputs.THREAT] = max(row[inputs.THREAT], _edge(kills.share[pair]))
            without = _edge(kills.share_without_set[pair])
            row[inputs.THREAT_WITHOUT_SET] = max(row[inputs.THREAT_WITHOUT_SET], without)
        else:
            row[inputs.LIKELY_DEATH_AFTER] += likely
            row[inputs.THREAT_AFTER] = max(row[inputs.THREAT_AFTER], _edge(kills.share[pair]))
        row[inputs.LATER_THREAT] = max(row[inputs.LATER_THREAT], _edge(kills.later_share[pair]))
        if spoils / (spoils + cost) > row[inputs.BOUNTY] / 2:
            row[inputs.BOUNTY] = 2 * spoils / (spoils + cost)
            row[inputs.KILL_COST] = min(3.0, cost * army)

    def _describe_sweep(self, row: vec[float], seat: i64, cost: float, won_sets: float) -> None:
        """Write the prospect of eliminating everybody in one turn, with the sets that it brings."""
        sets, threats = self.sets, self.threats
        force = self.totals.stack[seat] + threats.income[seat] + threats.bonus[seat]
        force += sets.chance[seat] * sets.value[seat] + won_sets * sets.value_after(2)
        row[inputs.SWEEP_SHARE] = 2 * force / (force + cost)
        row[inputs.SWEEP_CHANCE] = row[inputs.KILL_CHANCE] * within_reach(force, cost)

    def _describe_stack(
        self, rows: vec[vec[float]], order: vec[i64], wait: i64, army: float
    ) -> None:
        """Write where a player's main stack can go, and what it can do to each enemy's."""
        geography, seat = self.geography, order[wait]
        row, paths = rows[seat], geography.stack_paths[seat]
        force = self.totals.stack[seat] + self.threats.recruits[seat]
        within: i64 = 1
        while within < paths.reached and paths.cost[paths.order[within]] < force / 3:
            is_exit = paths.previous[paths.order[within]] == geography.stack_at[seat]
            if is_exit and paths.cost[paths.order[within]] < WEAK:
                row[inputs.WEAK_EXITS] += (1 - row[inputs.WEAK_EXITS]) / 2
            within += 1
        row[inputs.STACK_RANGE] = 2 * float(within - 1) / self.totals.land
        if paths.reached > 1:
            row[inputs.CHEAPEST_EXIT] = 1.5 / paths.cost[paths.order[1]]
        for place in range(i64(len(order))):
            other, stack = order[place], geography.stack_at[order[place]]
            if stack == NONE or not (self.totals.attackable[seat] >> other) & 1:
                continue
            danger = inputs.STACK_DANGER if wait < place else inputs.STACK_DANGER_AFTER
            edge = _edge(force / (force + paths.cost[stack]))
            rows[other][danger] = max(rows[other][danger], edge)
            row[inputs.STACK_ATTACK] = max(row[inputs.STACK_ATTACK], edge)
            way = paths.cost[stack] - geography.steps[stack]
            row[inputs.STACK_CONTACT] += self.totals.stack[other] * army / (1 + way)


def _edge(share: float) -> float:
    """A share of force and cost: 0 where it is hopeless, and about 1 where the two are even."""
    return min(2.0, max(0.0, 5 * (share - HOPELESS)))
