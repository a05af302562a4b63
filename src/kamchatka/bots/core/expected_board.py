"""A board as a bot imagines it, with armies as expected values."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine.codes import NONE
from kamchatka.engine.public import Public

NO_POOL: Final = 0.0


@final
class Sketch:
    """The new armies of `seat` stand on `anchor`; `pool` of them could still go elsewhere."""

    def __init__(
        self,
        owner: vec[i64],
        armies: vec[float],
        doubt: vec[float],
        cards: vec[i64],
        held: vec[i64],
    ) -> None:
        self.owner = owner
        self.armies = armies
        self.doubt = doubt  # the variance of `armies`
        self.cards = cards
        self.held = held
        self.seat: i64 = NONE
        self.sets_traded: i64 = 0
        self.captured = False
        self.anchor: i64 = NONE
        self.pool = NO_POOL
        self.owner_when_placing = owner

    def copy(self) -> "Sketch":
        twin = Sketch(self.owner[:], self.armies[:], self.doubt[:], self.cards[:], self.held[:])
        twin.seat = self.seat
        twin.sets_traded = self.sets_traded
        twin.captured = self.captured
        twin.anchor = self.anchor
        twin.pool = self.pool
        twin.owner_when_placing = self.owner_when_placing
        return twin

    def receive(self, territory: i64, armies: float) -> None:
        self.armies[territory] += armies
        self.anchor = territory
        self.pool = armies
        self.owner_when_placing = self.owner[:]

    def reserve_for(self, territory: i64) -> float:
        """The new armies that could be placed here instead."""
        can_place = territory != self.anchor and self.owner_when_placing[territory] == self.seat
        return self.pool if can_place else NO_POOL

    def boost(self, territory: i64, armies: float) -> None:
        self.armies[self.anchor] -= armies
        self.pool -= armies
        self.armies[territory] += armies

    def hand_over(self, territory: i64) -> None:
        self.held[self.owner[territory]] -= 1
        self.held[self.seat] += 1
        self.owner[territory] = self.seat


def sketch_of(public: Public, seat: i64) -> Sketch:
    armies = vec[float]([float(count) for count in public.armies])
    doubt = vec[float]([0.0] * public.board.size)
    sketch = Sketch(public.owner[:], armies, doubt, public.hand_size[:], public.held[:])
    sketch.seat = seat
    sketch.sets_traded = public.sets_traded
    sketch.captured = public.captured
    return sketch
