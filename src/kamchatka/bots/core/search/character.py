"""A style of play that a searching bot can have at any level."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.bias import Bias, Weights
from kamchatka.engine.codes import MAX_PLAYERS, NONE
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros

FORGIVENESS: Final = 0.75  # the share of a grudge that lasts another round
LEAST_GRUDGE: Final = 1.0  # in armies and territories lost


@final
class Character:
    """`own`, `enemies` and `offender` are log-odds by feature, as in `Bias`.

    `peace` is added to the share of its chance that it would give for a truce. In the draft, `whim`
    is how far its liking for each continent varies between games, and `spoiling` multiplies the
    worth of a claim in a rival's continent.
    """

    def __init__(
        self,
        own: dict[str, float],
        enemies: dict[str, float],
        offender: dict[str, float],
        peace: float,
        whim: float,
        spoiling: float,
    ) -> None:
        self.own = Weights(own)
        self.enemies = Weights(enemies)
        self.offender = Weights(offender)
        self.bears_grudges = len(offender) > 0
        self.peace = peace
        self.whim = whim
        self.spoiling = spoiling

    def bias(self, grudge: i64) -> Bias:
        return Bias(self.own, self.enemies, self.offender, grudge)


@final
class Grudges:
    """Remembers who has taken a seat's territories, by comparing the boards that it is shown."""

    def __init__(self) -> None:
        self._armies = zeros(0)  # by territory, the seat's own as its last turn ended
        self._harm = zeros(MAX_PLAYERS)

    def note_end_of_turn(self, public: Public, seat: i64) -> None:
        self._armies = vec[float](
            [
                float(public.armies[each]) if public.owner[each] == seat else 0.0
                for each in range(public.board.size)
            ]
        )

    def note_losses(self, public: Public, seat: i64) -> None:
        """Blame whoever holds what was the seat's at the end of its turn, once."""
        if len(self._armies) != public.board.size:
            return
        for rival in range(public.options.players):
            self._harm[rival] *= FORGIVENESS
        for territory in range(public.board.size):
            owner = public.owner[territory]
            if self._armies[territory] > 0 and owner != seat and owner < public.options.players:
                self._harm[owner] += 1 + self._armies[territory]
        self._armies = zeros(0)

    def worst_offender(self, public: Public) -> i64:
        worst, most = i64(NONE), LEAST_GRUDGE
        for rival in range(public.options.players):
            if public.is_playing(rival) and self._harm[rival] > most:
                worst, most = rival, self._harm[rival]
        return worst
