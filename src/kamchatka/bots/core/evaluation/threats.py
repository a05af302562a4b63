"""Who can do what to whom in the coming round: break a continent, take one, or eliminate."""

from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.battle_table import normal
from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.engine.codes import MAX_PLAYERS, OWNERS
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros

# Rough figures, in armies or as shares. The network learns how far to trust what they lead to.
FOOTHOLD: Final = 1.5  # a territory's weight in a continent
ENTRANCE_BURDEN: Final = 0.3  # what each way in takes from a continent's appeal
OCCUPYING_COST: Final = 0.9  # the cost of a territory, beyond its defenders
DETOUR_COST: Final = 1.0  # and the further cost of one that stands alone
SUPPORT: Final = 0.6  # the share of scattered or distant armies that can join an attack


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

    def assess(self, expected: ExpectedBoard) -> None:
        self.next_set = float(self.public.options.set_values.after(expected.sets_traded))
        for seat in range(self.players):
            self._assess_player(expected, seat)
        for continent in range(self.totals.continents):
            for seat in range(self.players):
                if self.totals.held_in[continent * OWNERS + seat] > 0:
                    self._assess_continent(expected, continent, seat)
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
        self.bonus[seat] = float(self.public.bonus_income_given(expected.owner, seat))
        self.cash[seat] = set_chance(hand_size) * self.next_set
        self.recruits[seat] = self.income[seat] + self.bonus[seat] + self.cash[seat]
        scattering = OCCUPYING_COST * float(expected.held[seat]) + DETOUR_COST * totals.loners[seat]
        self.kill_cost[seat] = self.price * totals.armies[seat] + scattering
        self.safe_bonus[seat] = self.guarded_bonus[seat] = 0.0
        self.prospects[seat] = self.next_bonus[seat] = 0.0
        self.peril[seat] = self.reach[seat] = self.loot[seat] = 0.0
        self.survival[seat] = 1.0

    def _assess_continent(self, expected: ExpectedBoard, continent: i64, seat: i64) -> None:
        totals, cell = self.totals, continent * OWNERS + seat
        bonus, size = float(self.board.bonus[continent]), totals.size[continent]
        armies, held = totals.armies_in[cell], totals.held_in[cell]
        appeal = bonus / (1 + ENTRANCE_BURDEN * float(len(totals.entrances[continent])))
        share = (armies + FOOTHOLD * held) / (totals.total_in[continent] + FOOTHOLD * size)
        self.prospects[seat] += appeal * share * share * share
        if held == size:
            self._assess_raids(expected, continent, seat)
        elif appeal > self.next_bonus[seat]:
            defenders = totals.total_in[continent] - armies
            cost = self.price * defenders + OCCUPYING_COST * (size - held)
            chance = within_reach(armies - held + SUPPORT * self.recruits[seat], 1.5 * cost)
            self.next_bonus[seat] = max(self.next_bonus[seat], appeal * chance)

    def _assess_raids(self, expected: ExpectedBoard, continent: i64, holder: i64) -> None:
        safety, cheapest, attackable = 1.0, 1e9, self.totals.attackable
        for entrance in self.totals.entrances[continent]:
            raiders = 0.0
            for outside in self.public.entries(entrance):
                owner = expected.owner[outside]
                is_rival = owner < self.players and attackable[owner] & (1 << holder) != 0
                if is_rival and self._moves_before(expected, owner, holder):
                    raiders = max(raiders, expected.armies[outside] + self.recruits[owner])
            cost = self.price * expected.armies[entrance] + 1.5
            if raiders > 0:
                safety *= 1 - within_reach(raiders, cost)
            cheapest = min(cheapest, cost if raiders > 0 else cost + 3)
        bonus = float(self.board.bonus[continent])
        self.safe_bonus[holder] += bonus * safety
        self.guarded_bonus[holder] += bonus * cheapest / (cheapest + 3 + bonus)

    def _moves_before(self, expected: ExpectedBoard, one: i64, other: i64) -> bool:
        one_waits = one if one > expected.seat else one + self.players
        return one_waits < (other if other > expected.seat else other + self.players)

    def _assess_kill(self, killer: i64, victim: i64) -> None:
        totals, pair = self.totals, victim * OWNERS + killer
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
