"""Whether a board belongs to the turn that a bot has been thinking about."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine.codes import NO_FOG, NONE
from kamchatka.engine.public import Public


@final
class TurnMemory:
    """Counts the searches of a turn. A bot may be shown any positions, in any order."""

    def __init__(self) -> None:
        self.searches: i64 = 0
        self._turn: i64 = NONE
        self._owners = vec[i64]()
        self._armies = vec[i64]()
        self._to_place: i64 = 0

    def is_current(self, public: Public) -> bool:
        """Whether the mover can have got to this board from that of the last search."""
        if self._turn != public.turn_number() or len(self._owners) != public.board.size:
            return False
        if public.options.fog != NO_FOG:
            return True  # The guesses at the fog change as it lifts.
        for territory in range(public.board.size):
            owner = public.owner[territory]
            if owner != self._owners[territory] and owner != public.turn:
                return False
        return True

    def begins_turn(self, public: Public) -> bool:
        """Count a search on this board, and say whether it is the first of a turn."""
        is_repeat = public.to_place == self._to_place and public.armies == self._armies
        is_first = not self.is_current(public) or is_repeat
        self.searches = 1 if is_first else self.searches + 1
        self._turn, self._to_place = public.turn_number(), public.to_place
        self._owners, self._armies = public.owner[:], public.armies[:]
        return is_first
