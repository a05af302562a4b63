"""Who can do what to whom in the coming round: break a continent, take one, or eliminate."""

from math import sqrt
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.battle_table import normal
from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.heuristics import moves_before
from kamchatka.engine.cards import SET_SIZE
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros

# Rough figures, in armies or as shares. The network learns how far to trust what they lead to.
FOOTHOLD: Final = 1.5  # a territory's weight in a continent
ENTRANCE_BURDEN: Final = 0.3  # what each way in takes from a continent's appeal
OCCUPYING_COST: Final = 0.9  # the cost of a territory, beyond its defenders
DETOUR_COST: Final = 1.0  # and the further cost of one that stands alone
SUPPORT: Final = 0.6  # the share of scattered or distant armies that can join an attack
DUG_IN_COST: Final = 6.0  # under trench, that of one behind the lines, which takes another turn
BLOCKED: Final = 0.1  # what is left of a continent's appeal while a teammate or partner is in it
USEFUL_SET: Final = 2.5  # under an army limit, the most that a set is worth, in full territories


def set_chance(hand_size: i64) -> float:
    """The chance that a hand of unknown cards holds a set."""
    return 0.0 if hand_size < 3 else 0.42 if hand_size == 3 else 0.82 if hand_size == 4 else 1.0


def within_reach(force: float, cost: float) -> float:
    """The chance that `force` armies are enough for what costs `cost` on average."""
    return normal((force - cost) / sqrt(2 + 3.5 * cost))


@final
class Threats:
    """Figures by seat for the board last assessed, whose `seat` has just moved."""

    def __init__(self, public: Public, totals: BoardTotals, price: float) -> None:
        self.public = public
        self.board = public.board
        self.players = public.options.players
        self.totals = totals
        self.price = price
        self._has_others_to_spare = totals.in_teams or len(public.truces) > 0
        self.most_armies = float(public.options.army_limit)
        self.next_set = 0.0
        self.hand = zeros(MAX_PLAYERS)
        self.income = zeros(MAX_PLAYERS)  # for territories alone
        self.bonus = zeros(MAX_PLAYERS)
        self.cash = zeros(MAX_PLAYERS)  # to be expected from cards at the start of the next turn
        self.recruits = zeros(MAX_PLAYERS)  # those three together
        self.safe_bonus = zeros(MAX_PLAYERS)  # what no neighbour can break
        self.guarded_bonus = zeros(MAX_PLAYERS)  # what would cost much to break
        self.prospects = zeros(MAX_PLAYERS)  # bonuses, by the share held of each continent
        self.next_bonus = zeros(MAX_PLAYERS)  # the best that can be completed in the next turn
        self.kill_cost = zeros(MAX_PLAYERS)
        self.peril = zeros(MAX_PLAYERS)  # the best force against the player, as a share of that
        self.reach = zeros(MAX_PLAYERS)  # and the player's own best share against another
        self.survival = zeros(MAX_PLAYERS)
        self.loot = zeros(MAX_PLAYERS)  # the cards to be expected from kills, less their cost

    def set_value(self, traded: i64) -> float:
        """What a set is worth after so many others."""
        value = float(self.public.options.set_values.after(traded))
        return min(value, USEFUL_SET * self.most_armies)

    def assess(self, expected: ExpectedBoard) -> None:
        self.next_set = self.set_value(expected.sets_traded)
        for seat in range(self.players):
            self._assess_player(expected, seat)
        for continent in range(self.totals.continents):
            for seat in range(self.players):
                if self.totals.held_in[continent * self.totals.owners + seat] > 0:
                    self._assess_continent(expected, continent, seat)
        if self.public.options.has_capitals:
            self._assess_capitals(expected)
        killer = expected.seat
        for _ in range(self.players):
            killer = self.public.after(killer)
            for victim in range(self.players):
                are_in = expected.held[victim] > 0 and expected.held[killer] > 0
                if are_in and self.totals.attackable[killer] & (1 << victim):
                    self._assess_kill(killer, victim)

    def _assess_player(self, expected: ExpectedBoard, seat: i64) -> None:
        totals = self.totals
        draws = seat == expected.seat and expected.captured
        hand_size = expected.cards[seat] + i64(draws and self.public.options.has_cards)
        self.hand[seat] = float(hand_size)
        self.income[seat] = float(self.public.territory_income_given(expected.held, seat))
        income = self.public.income_given(expected.owner, expected.held, seat)
        self.bonus[seat] = float(income) - self.income[seat]
        self.cash[seat] = set_chance(hand_size) * self.next_set
        if not self.public.options.forces_trades and hand_size > SET_SIZE:
            self.cash[seat] += set_chance(hand_size - SET_SIZE) * self.next_set
        self.recruits[seat] = self.income[seat] + self.bonus[seat] + self.cash[seat]
        scattering = OCCUPYING_COST * float(expected.held[seat]) + DETOUR_COST * totals.loners[seat]
        self.kill_cost[seat] = self.price * totals.armies[seat] + scattering
        if self.public.options.has_trench:
            self.kill_cost[seat] += DUG_IN_COST * (float(expected.held[seat]) - totals.fronts[seat])
        self.safe_bonus[seat] = self.guarded_bonus[seat] = 0.0
        self.prospects[seat] = self.next_bonus[seat] = 0.0
        self.peril[seat] = self.reach[seat] = self.loot[seat] = 0.0
        self.survival[seat] = 1.0

    def _assess_continent(self, expected: ExpectedBoard, continent: i64, seat: i64) -> None:
        totals, cell = self.totals, continent * self.totals.owners + seat
        bonus, size = float(self.board.bonus[continent]), totals.size[continent]
        armies, held = totals.armies_in[cell], totals.held_in[cell]
        if bonus < 0:
            if held == size:  # Nobody will break it, and it takes no more than there is.
                loss = max(bonus, 1 - self.income[seat])
                self.safe_bonus[seat] += loss
                self.guarded_bonus[seat] += loss
            return
        appeal = bonus / (1 + ENTRANCE_BURDEN * float(len(totals.entrances[continent])))
        share = (armies + FOOTHOLD * held) / (totals.total_in[continent] + FOOTHOLD * size)
        is_open = not self._has_others_to_spare or self._may_take_all(continent, seat)
        self.prospects[seat] += appeal * share * share * share * (1.0 if is_open else BLOCKED)
        if held == size:
            self._assess_raids(expected, totals.entrances[continent], bonus, seat)
        elif is_open and appeal > self.next_bonus[seat]:
            defenders = totals.total_in[continent] - armies
            cost = self.price * defenders + OCCUPYING_COST * (size - held)
            chance = within_reach(armies - held + SUPPORT * self.recruits[seat], 1.5 * cost)
            self.next_bonus[seat] = max(self.next_bonus[seat], appeal * chance)

    def _may_take_all(self, continent: i64, seat: i64) -> bool:
        """Whether no teammate, and no partner in a truce, holds any of a continent."""
        totals = self.totals
        for other in range(self.players):
            is_spared = other != seat and totals.attackable[seat] & (1 << other) == 0
            if is_spared and totals.held_in[continent * totals.owners + other] > 0:
                return False
        return True

    def _assess_capitals(self, expected: ExpectedBoard) -> None:
        """Count a capital's income as a small continent's, and its dice against a killer."""
        income = float(self.public.options.capital_income)
        for capital in self.public.capitals:
            holder = expected.owner[capital]
            if holder < self.players:
                extra = expected.defence(capital) - expected.armies[capital]
                self.kill_cost[holder] += self.price * extra
                if income > 0:
                    self._assess_raids(expected, vec[i64]([capital]), income, holder)

    def _assess_raids(
        self, expected: ExpectedBoard, entrances: vec[i64], bonus: float, holder: i64
    ) -> None:
        safety, cheapest, attackable = 1.0, 1e9, self.totals.attackable
        for entrance in entrances:
            raiders = 0.0
            for outside in self.public.entries(entrance):
                owner = expected.owner[outside]
                is_rival = owner < self.players and attackable[owner] & (1 << holder) != 0
                if is_rival and moves_before(expected.seat, owner, holder):
                    raiders = max(raiders, expected.armies[outside] + self.recruits[owner])
            cost = self.price * expected.defence(entrance) + 1.5
            if raiders > 0:
                safety *= 1 - within_reach(min(raiders, self.most_armies), cost)
            cheapest = min(cheapest, cost if raiders > 0 else cost + 3)
        self.safe_bonus[holder] += bonus * safety
        self.guarded_bonus[holder] += bonus * cheapest / (cheapest + 3 + bonus)

    def _assess_kill(self, killer: i64, victim: i64) -> None:
        totals, pair = self.totals, victim * self.totals.owners + killer
        scattered = max(totals.facing[pair], totals.stack[killer]) - totals.peak[pair]
        force = self.recruits[killer] + totals.peak[pair] + SUPPORT * scattered
        cost = self.kill_cost[victim]
        share = force / (force + cost)
        self.peril[victim] = max(self.peril[victim], share)
        self.reach[killer] = max(self.reach[killer], share * (1 + self.hand[victim]) / 5)
        if share > 0.3:
            spoils = 2 + self.hand[victim] * self.next_set / 2
            losses = self.price * totals.armies[victim]
            willing = spoils * spoils / (spoils * spoils + losses * losses)
            chance = within_reach(force, cost) * willing * self.survival[killer]
            self.loot[killer] += chance * self.survival[victim] * max(2.0, spoils - losses / 2)
            self.survival[victim] *= 1 - chance
