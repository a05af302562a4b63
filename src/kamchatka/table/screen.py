"""One device at a table: the seats that it holds, and whose secrets it may show just now."""

from typing import NamedTuple

from kamchatka.errors import IllegalMove
from kamchatka.table.table import PLACING_PHASES, Table

# These moves are made in the open, so people who share a screen need no hand-over for them.
_OPEN_PHASES = (*PLACING_PHASES, "defend")


class Sight(NamedTuple):
    """`seat` is whose view is shown, `actor` who may move, `handover` who must take over first."""

    seat: str | None = None
    actor: str | None = None
    handover: str | None = None


class Screen:
    """With no seats it is a spectator's. With several, it shows one at a time, once asked to."""

    def __init__(self, table: Table, seats: tuple[str, ...]) -> None:
        self.table = table
        self.seats = seats
        self._seated: str | None = None

    def check_holds(self, player: str) -> None:
        if player not in self.seats:
            raise IllegalMove("That seat is not played from this screen")

    def sit(self, player: str) -> None:
        """The person to move says that the others have looked away."""
        self.check_holds(player)
        if player != self.table.game.to_move:
            raise IllegalMove(f"It is not {player}'s move")
        self._seated = player

    def look(self) -> Sight:
        """What may be shown now. Whoever was seated gets up when another person's turn comes."""
        game = self.table.game
        actor = self.table.asked if self.table.asked in self.seats else None
        if only := self._only_seat():
            return Sight(only, actor)
        if actor in (None, self._seated):
            return Sight(self._seated, actor)
        if game.phase != "defend":
            self._seated = None
        return Sight(actor=actor) if game.phase in _OPEN_PHASES else Sight(handover=actor)

    def undoer(self, sight: Sight) -> str | None:
        """Who here may take a move back: not once a bot is thinking, or somebody else is seated."""
        if self.table.asked is None:
            return None
        return next(filter(self.table.can_undo, [sight.seat] if sight.seat else self.seats), None)

    def _only_seat(self) -> str | None:
        """The one person here, or the last one still playing: there is nobody to hide from."""
        if len(self.seats) == 1:
            return self.seats[0]
        playing = [name for name in self.seats if self.table.game.is_playing(name)]
        candidates = playing or self.seats
        return candidates[0] if len(candidates) == 1 else None
