"""A board as a bot imagines it, with armies as expected values."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.heuristics import on_front_given
from kamchatka.engine.cards import FULL_HAND, SET_SIZE
from kamchatka.engine.codes import NONE
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros

NO_POOL: Final = 0.0


@final
class ExpectedBoard:
    """The game `public`, as it may stand during a turn of `seat`.

    That seat's new armies stand on `placed_on`, and `pool` of them could still go elsewhere.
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
        self.sets_traded = public.sets_traded
        self.captured = public.captured
        self.placed_on: i64 = NONE
        self.pool = NO_POOL
        self.owner_when_placing = self.owner

    def copy(self) -> "ExpectedBoard":
        twin = ExpectedBoard(
            self.public, self.owner, self.armies, self.variance, self.cards, self.held
        )
        twin.seat, twin.sets_traded, twin.captured = self.seat, self.sets_traded, self.captured
        twin.placed_on, twin.pool = self.placed_on, self.pool
        twin.owner_when_placing = self.owner_when_placing
        return twin

    def is_own(self, territory: i64) -> bool:
        return self.owner[territory] == self.seat

    def may_attack(self, territory: i64) -> bool:
        return self.public.may_attack(self.seat, self.owner[territory])

    def on_front(self, territory: i64) -> bool:
        return on_front_given(self.public, self.owner, territory)

    def is_eliminated(self, owner: i64) -> bool:
        return self.public.is_eliminated_given(self.held, owner)

    def territories_of(self, owner: i64) -> vec[i64]:
        return self.public.territories_given(self.owner, self.held, owner)

    def place(self, territory: i64, armies: float) -> None:
        """Put new armies here, from where `boost` can still take them."""
        self.armies[territory] += armies
        self.placed_on = territory
        self.pool = armies
        self.owner_when_placing = self.owner[:]

    def reserve_for(self, territory: i64) -> float:
        """The new armies that could be placed here instead."""
        can_place = self.public.may_reinforce(self.seat, self.owner_when_placing[territory])
        return self.pool if can_place and territory != self.placed_on else NO_POOL

    def boost(self, territory: i64, armies: float) -> None:
        """Place so many of the new armies here instead."""
        self.armies[self.placed_on] -= armies
        self.pool -= armies
        self.armies[territory] += armies

    def capture(self, territory: i64) -> None:
        self.held[self.owner[territory]] -= 1
        self.held[self.seat] += 1
        self.owner[territory] = self.seat
        self.captured = True

    def trade(self) -> float:
        """Trade a set, and return the armies."""
        self.cards[self.seat] -= SET_SIZE
        self.sets_traded += 1
        return float(self.public.options.set_values.after(self.sets_traded - 1))

    def trade_down(self) -> float:
        """Trade while that is forced, and return the armies."""
        armies = 0.0
        while self.cards[self.seat] >= FULL_HAND:
            armies += self.trade()
        return armies


def expected_board_of(public: Public, seat: i64) -> ExpectedBoard:
    """The board as it really stands, for a turn of `seat`."""
    armies, variance = vec[float]([float(each) for each in public.armies]), zeros(public.board.size)
    expected = ExpectedBoard(public, public.owner, armies, variance, public.hand_size, public.held)
    expected.seat = seat
    return expected
