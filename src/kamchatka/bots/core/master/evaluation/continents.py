"""What it costs each player to take each continent, and to break one that another holds."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.threats import ENTRANCE_BURDEN, within_reach
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.master.evaluation import inputs
from kamchatka.bots.core.master.evaluation.geography import GARRISON, Geography
from kamchatka.bots.core.master.evaluation.paths import FAR
from kamchatka.engine.codes import NONE
from kamchatka.engine.topology import zeros

LOCAL_HELP: Final = 0.7  # the share of local armies in a continent that help to take it
OUT_OF_REACH: Final = 10.0  # a way that does not exist counts as all of a force and this much more


@final
class Continents:
    """Writes the features of continents, and keeps what each costs by continent and seat."""

    def __init__(self, geography: Geography) -> None:
        self.geography = geography
        self.threats = geography.threats
        self.totals = totals = geography.totals
        self.board = board = totals.public.board
        self.players = geography.players
        self._appeal = vec[float](
            [
                float(board.bonus[each])
                / (1 + ENTRANCE_BURDEN * float(len(totals.entrances[each])))
                for each in range(totals.continents)
            ]
        )
        self.cost = zeros(totals.continents * self.players)

    def describe(
        self, rows: vec[vec[float]], expected: ExpectedBoard, order: vec[i64], army: float
    ) -> None:
        """`rows` are by seat, and `army` is the unit in which they count armies."""
        totals = self.totals
        for seat in order:
            self._describe_conquests(rows[seat], expected, seat, army)
        for continent in range(totals.continents):
            holder = expected.owner[self.board.first_member[continent]]
            is_held = holder < self.players and self.cost[continent * self.players + holder] == 0
            if is_held and self.board.bonus[continent] > 0:
                self._describe_holding(rows, expected, order, continent, holder, army)

    def _describe_conquests(
        self, row: vec[float], expected: ExpectedBoard, seat: i64, army: float
    ) -> None:
        totals = self.totals
        force = totals.stack[seat] + self.threats.recruits[seat]
        best = second = bargain = 0.0
        aim: i64 = NONE
        for continent in range(totals.continents):
            cost = self._conquest_cost(expected, seat, continent, force)
            self.cost[continent * self.players + seat] = cost
            appeal = self._appeal[continent]
            if cost == 0 or appeal <= 0:
                continue
            if appeal / (cost + 3) > bargain:
                bargain, aim = appeal / (cost + 3), continent
            if appeal > second and cost < force:
                gain = appeal * within_reach(force, 1.5 * cost)
                best, second = max(best, gain), max(second, min(best, gain))
        row[inputs.BEST_CONQUEST] = 10 * best * army
        row[inputs.SECOND_CONQUEST] = 10 * second * army
        row[inputs.BARGAIN] = 4 * bargain
        if aim != NONE:
            cost, cell = self.cost[aim * self.players + seat], aim * totals.owners + seat
            row[inputs.BARGAIN_SHARE] = force / (force + cost)
            row[inputs.BARGAIN_APPEAL] = 10 * self._appeal[aim] * army
            row[inputs.BARGAIN_HELD] = totals.held_in[cell] / totals.size[aim]

    def _conquest_cost(
        self, expected: ExpectedBoard, seat: i64, continent: i64, force: float
    ) -> float:
        """The armies that the main stack and the new ones must spend; 0 for a continent held."""
        totals, geography, cell = self.totals, self.geography, continent * self.totals.owners + seat
        held, armies = totals.held_in[cell], totals.armies_in[cell]
        lacking = totals.size[continent] - held
        if lacking == 0:
            return 0.0
        stack = geography.stack_at[seat]
        is_inside = stack != NONE and self.board.continent[stack] == continent
        local = armies - held - (totals.stack[seat] if is_inside else 0.0)
        cost = self.threats.price * (totals.total_in[continent] - armies) + GARRISON * lacking
        cost = max(1.0, cost - LOCAL_HELP * local)
        if is_inside:
            return cost
        way, costs = force + OUT_OF_REACH, geography.stack_paths[seat].cost
        for entrance in totals.entrances[continent]:
            way = min(way, costs[entrance] - geography.steps[entrance])
        if held > 0:
            way = min(way, 3 * max(0.0, cost - self.threats.recruits[seat]))
        return cost + max(0.0, way)

    def _describe_holding(
        self,
        rows: vec[vec[float]],
        expected: ExpectedBoard,
        order: vec[i64],
        continent: i64,
        holder: i64,
        army: float,
    ) -> None:
        totals, row, bonus = self.totals, rows[holder], float(self.board.bonus[continent])
        worth, safety, cheapest, moves_first = 5 * bonus * army, 1.0, FAR, True
        for rival in order:
            moves_first = moves_first and rival != holder
            if (totals.attackable[rival] >> holder) & 1:
                cost, chance = self._raid(expected, rival, continent)
                temptation = chance * bonus / (bonus + cost)
                rows[rival][inputs.RAID] = max(rows[rival][inputs.RAID], worth * temptation)
                cheapest = min(cheapest, cost)
                if moves_first:
                    safety *= 1 - min(1.0, 2 * temptation)
        row[inputs.CONTINENTS] += 0.5
        row[inputs.GATES] += 0.25 * float(len(totals.entrances[continent]))
        row[inputs.UNTEMPTING_BONUS] += worth * safety
        row[inputs.REMOTE_BONUS] += worth * cheapest / (cheapest + 3 + bonus)
        stack = self.geography.stack_at[holder]
        if stack != NONE and self._is_near(stack, continent):
            row[inputs.BONUS_BY_STACK] += worth

    def _raid(self, expected: ExpectedBoard, rival: i64, continent: i64) -> tuple[float, float]:
        """The cost of a rival's cheapest way to break a continent, and their best chance."""
        geography, recruits = self.geography, self.threats.recruits[rival]
        by_stack, locally, margin = FAR, FAR, -FAR
        for entrance in self.totals.entrances[continent]:
            by_stack = min(by_stack, geography.stack_paths[rival].cost[entrance])
            step = geography.steps[entrance]
            for outside in geography.entries[entrance]:
                if expected.owner[outside] == rival and expected.armies[outside] - step > margin:
                    locally, margin = step, expected.armies[outside] - step
        chance = within_reach(self.totals.stack[rival] + recruits, by_stack)
        if locally == FAR:
            return by_stack, chance
        local_chance = within_reach(margin + locally - 1 + recruits, locally)
        return (locally, local_chance) if local_chance > chance - 0.2 else (by_stack, chance)

    def _is_near(self, territory: i64, continent: i64) -> bool:
        is_near = self.board.continent[territory] == continent
        for other in self.totals.exits[territory]:
            is_near = is_near or self.board.continent[other] == continent
        return is_near
