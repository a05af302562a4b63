"""A board as a bot imagines it, with armies as expected values."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.heuristics import distances_to_foes, foes, on_front_given
from kamchatka.engine.cards import FULL_HAND, SET_SIZE
from kamchatka.engine.codes import NONE
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros

NO_POOL: Final = 0.0
THIRD_DIE: Final = 1.0  # what a third die adds to the worth of each defender beyond two


@final
class ExpectedBoard:
    """The game `public`, as it may stand during a turn of `seat`.

    That seat's new armies stand on `placed_on`, and `pool` of them could still go elsewhere. So
    could those in `overflow`, for which an army limit left no room there.
    """

    def __init__(
        self,
        public: Public,
        owner: vec[i64],
        armies: vec[float],
        variance: vec[float],
        cards: vec[i64],
        held: vec[i64],
    ) -> None:
        self.public = public
        self.owner = owner[:]
        self.armies = armies[:]
        self.variance = variance[:]  # of `armies`
        self.cards = cards[:]
        self.held = held[:]
        self.seat: i64 = NONE
        self.enemies: i64 = 0  # a bit for each owner whom that seat may attack
        self.sets_traded = public.sets_traded
        self.traders: i64 = 0  # a bit for each seat that has traded since `public`
        self.captured = public.captured
        self.placed_on: i64 = NONE
        self.pool = NO_POOL
        self.owner_when_placing = self.owner
        self.overflow: tuple[tuple[int, float], ...] = ()  # territories and armies
        self.attacked_from: tuple[int, ...] = ()  # only under an army limit
        self.taken = public.taken

    def copy(self) -> "ExpectedBoard":
        twin = ExpectedBoard(
            self.public, self.owner, self.armies, self.variance, self.cards, self.held
        )
        twin.seat, twin.sets_traded, twin.captured = self.seat, self.sets_traded, self.captured
        twin.placed_on, twin.pool = self.placed_on, self.pool
        twin.owner_when_placing = self.owner_when_placing
        twin.overflow, twin.attacked_from = self.overflow, self.attacked_from
        twin.taken, twin.enemies, twin.traders = self.taken, self.enemies, self.traders
        return twin

    def begin_turn(self, seat: i64) -> None:
        """Pass play to `seat`, after dealing any card that the last turn has earned."""
        if self.captured and self.public.options.has_cards:
            self.cards[self.seat] += 1
        self.seat, self.enemies, self.captured = seat, foes(self.public, seat), False
        self.variance = zeros(self.public.board.size)
        self.overflow, self.attacked_from, self.taken = (), (), ()

    def is_own(self, territory: i64) -> bool:
        return self.owner[territory] == self.seat

    def may_attack(self, territory: i64) -> bool:
        return self.enemies & (1 << self.owner[territory]) != 0

    def may_attack_from(self, territory: i64) -> bool:
        """Whether no trench stops the armies here."""
        return not self.public.options.has_trench or territory not in self.taken

    def defence(self, territory: i64) -> float:
        """The armies here, counted as more where a capital's dice make them harder to beat."""
        armies, options = self.armies[territory], self.public.options
        if options.has_capitals and self.public.defence_dice_at(territory) > options.defence_dice:
            return armies + THIRD_DIE * max(0.0, armies - 2)
        return armies

    def room(self, territory: i64) -> float:
        return max(0.0, float(self.public.options.army_limit) - self.armies[territory])

    def on_front(self, territory: i64) -> bool:
        return on_front_given(self.public, self.owner, territory)

    def is_eliminated(self, owner: i64) -> bool:
        return self.public.is_eliminated_given(self.held, owner)

    def territories_of(self, owner: i64) -> vec[i64]:
        return self.public.territories_given(self.owner, self.held, owner)

    def main_stack(self, owner: i64) -> i64:
        """The territory with the most armies of an owner."""
        best, most = i64(NONE), 0.0
        for territory in self.territories_of(owner):
            if self.armies[territory] > most:
                best, most = territory, self.armies[territory]
        return best

    def place(self, territory: i64, armies: float) -> None:
        """Put new armies here, from where `boost` can still take them."""
        self.placed_on = territory
        self.pool = min(armies, self.room(territory))
        self.armies[territory] += self.pool
        self.owner_when_placing = self.owner[:]
        if self.public.options.has_army_limit:
            self.overflow, self.attacked_from = self._spread(armies - self.pool), ()

    def _spread(self, armies: float) -> tuple[tuple[int, float], ...]:
        """Fill territories with these armies: those nearest a foe first, and the most pressed."""
        if armies <= 0:
            return ()
        distance, spread = distances_to_foes(self.public, self.owner, self.seat), []
        ranked = [
            (int(distance[each]), not self.is_own(each), -self._pressure(each), int(each))
            for each in range(self.public.board.size)
            if self.public.may_reinforce(self.seat, self.owner[each])
        ]
        for _, _, _, territory in sorted(ranked):
            added = min(armies, self.room(territory))
            if added > 0:
                self.armies[territory] += added
                armies -= added
                spread.append((territory, added))
        return tuple(spread)

    def _pressure(self, territory: i64) -> float:
        """The foes' armies that stand next to a territory."""
        hostile, armies = foes(self.public, self.seat), 0.0
        for other in self.public.entries(territory):
            if hostile & (1 << self.owner[other]):
                armies += self.armies[other]
        return armies

    def reserve_for(self, territory: i64) -> float:
        """The new armies that could be placed here instead."""
        can_place = self.public.may_reinforce(self.seat, self.owner_when_placing[territory])
        reserve = self.pool if can_place and territory != self.placed_on else NO_POOL
        if not self.public.options.has_army_limit:
            return reserve
        if not can_place or territory in self.attacked_from:
            return NO_POOL
        for other, armies in self.overflow:
            reserve += armies if other != territory else 0.0
        return min(reserve, self.room(territory))

    def boost(self, territory: i64, armies: float) -> None:
        """Place so many of the new armies here instead."""
        self.armies[territory] += armies
        if self.overflow:
            armies -= self._take_overflow(armies, territory)
        self.armies[self.placed_on] -= armies
        self.pool -= armies

    def _take_overflow(self, wanted: float, apart_from: i64) -> float:
        """Take up to so many armies from the end of the overflow, and say how many."""
        taken, left = 0.0, []
        for territory, armies in self.overflow[::-1]:
            share = 0.0 if territory == apart_from else min(armies, wanted - taken)
            self.armies[territory] -= share
            taken += share
            if share < armies:
                left.append((territory, armies - share))
        self.overflow = tuple(left[::-1])
        return taken

    def attack_from(self, territory: i64) -> None:
        """Note an attack from here, after which its new armies can go nowhere else."""
        if territory == self.placed_on:
            self.pool = NO_POOL
        if self.public.options.has_army_limit:
            self.overflow = tuple([each for each in self.overflow if each[0] != territory])
            self.attacked_from += (int(territory),)

    def capture(self, territory: i64) -> None:
        self.held[self.owner[territory]] -= 1
        self.held[self.seat] += 1
        self.owner[territory] = self.seat
        self.captured = True
        if self.public.options.has_trench:
            self.taken += (int(territory),)

    def trade(self) -> float:
        """Trade a set, and return the armies."""
        self.cards[self.seat] -= SET_SIZE
        self.sets_traded += 1
        self.traders |= 1 << self.seat
        return float(self.public.options.set_values.after(self.sets_traded - 1))

    def trade_down(self) -> float:
        """Trade while that is forced, and return the armies."""
        armies = 0.0
        while self.cards[self.seat] >= FULL_HAND and self.public.options.forces_trades:
            armies += self.trade()
        return armies


def expected_board_of(public: Public, seat: i64) -> ExpectedBoard:
    """The board as it really stands, for a turn of `seat`."""
    armies, variance = vec[float]([float(each) for each in public.armies]), zeros(public.board.size)
    expected = ExpectedBoard(public, public.owner, armies, variance, public.hand_size, public.held)
    expected.seat, expected.enemies = seat, public.enemies[seat]
    return expected
