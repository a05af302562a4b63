"""What keeps a game among careful bots from standing still."""

from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import urgency
from kamchatka.engine.public import Public
from kamchatka.engine.set_values import PLUS_ONE

CARDS_FROM: Final = 8  # rounds
KILLS_FROM: Final = 20


@final
class Impatience:
    """Land counts for more in each round after `land_from`.

    Where sets grow, it pays to wait for others to trade or to strike first. There each later round
    adds `card` to the worth of a conquest, and `kill` to that of an elimination, as chances.
    """

    def __init__(self, land_from: i64, card: float, kill: float) -> None:
        self.land_from = land_from
        self.card = card
        self.kill = kill

    def for_land(self, public: Public) -> float:
        return urgency(public, self.land_from)

    def for_card(self, public: Public) -> float:
        return self.card * _rounds_after(public, CARDS_FROM)

    def for_kill(self, public: Public) -> float:
        return self.kill * _rounds_after(public, KILLS_FROM)


def _rounds_after(public: Public, round: i64) -> float:
    sets_grow = public.options.set_values.scale <= PLUS_ONE
    return float(public.round - round) if sets_grow and public.round > round else 0.0
