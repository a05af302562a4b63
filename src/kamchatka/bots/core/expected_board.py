"""A board as a bot imagines it, with armies as expected values."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine.codes import NONE
from kamchatka.engine.public import Public

NO_POOL: Final = 0.0


@final
class ExpectedBoard:
    """The new armies of `seat` stand on `placed_on`; `pool` of them could still go elsewhere."""

    def __init__(
        self,
        owner: vec[i64],
        armies: vec[float],
        variance: vec[float],
        cards: vec[i64],
        held: vec[i64],
    ) -> None:
        self.owner = owner
        self.armies = armies
        self.variance = variance  # the variance of `armies`
        self.cards = cards
        self.held = held
        self.seat: i64 = NONE
        self.sets_traded: i64 = 0
        self.captured = False
        self.placed_on: i64 = NONE
        self.pool = NO_POOL
        self.owner_when_placing = owner

    def copy(self) -> "ExpectedBoard":
        twin = ExpectedBoard(
            self.owner[:], self.armies[:], self.variance[:], self.cards[:], self.held[:]
        )
        twin.seat = self.seat
        twin.sets_traded = self.sets_traded
        twin.captured = self.captured
        twin.placed_on = self.placed_on
        twin.pool = self.pool
        twin.owner_when_placing = self.owner_when_placing
        return twin

    def receive(self, territory: i64, armies: float) -> None:
        self.armies[territory] += armies
        self.placed_on = territory
        self.pool = armies
        self.owner_when_placing = self.owner[:]

    def reserve_for(self, territory: i64) -> float:
        """The new armies that could be placed here instead."""
        can_place = territory != self.placed_on and self.owner_when_placing[territory] == self.seat
        return self.pool if can_place else NO_POOL

    def boost(self, territory: i64, armies: float) -> None:
        self.armies[self.placed_on] -= armies
        self.pool -= armies
        self.armies[territory] += armies

    def hand_over(self, territory: i64) -> None:
        self.held[self.owner[territory]] -= 1
        self.held[self.seat] += 1
        self.owner[territory] = self.seat


def expected_board_of(public: Public, seat: i64) -> ExpectedBoard:
    armies = vec[float]([float(count) for count in public.armies])
    variance = vec[float]([0.0] * public.board.size)
    expected = ExpectedBoard(public.owner[:], armies, variance, public.hand_size[:], public.held[:])
    expected.seat = seat
    expected.sets_traded = public.sets_traded
    expected.captured = public.captured
    return expected
