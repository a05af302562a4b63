"""Who plays each seat of a served game, a person or a bot, and from which device."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from kamchatka.errors import IllegalMove
from kamchatka.game.game import Game, View
from kamchatka.messages import Message
from kamchatka.table.errors import Forbidden
from kamchatka.table.membership import Membership
from kamchatka.table.table_spec import STAND_IN

PLACING_PHASES = ("claim", "deploy")
SETUP_PHASES = (*PLACING_PHASES, "capital")


class Seating(NamedTuple):
    """The seats at one moment. A bot places the starting armies of those who have `delegated`."""

    game: Game
    bots: Mapping[str, str]
    delegated: Collection[str]
    membership: Membership | None

    def people(self) -> tuple[str, ...]:
        """The people who play their own seats."""
        away = self.membership.away if self.membership else ()
        return tuple(n for n in self.game.players if n not in self.bots and n not in away)

    def person_to_move(self) -> str | None:
        """The person who must move, or None if a bot must."""
        mover = self.game.to_move
        if mover is None or mover in self.bots or mover in self.delegated:
            return None
        return None if self.membership and self.membership.is_replaced(mover) else mover

    def bot_to_move(self) -> str | None:
        """The bot that must move, whether for itself or for a person."""
        mover = self.game.to_move
        return None if self.person_to_move() == mover else self.bots.get(mover or "", STAND_IN)

    def seats_of(self, holder: str | None, is_host: bool) -> tuple[str, ...]:
        """The seats that a device holds: its token's, or at one screen, for the host, all."""
        if self.membership is None:
            return self.people() if is_host else ()
        member = self.membership.member(holder)
        return (member.name,) if member else ()

    def view_of(self, holder: str | None, is_host: bool) -> View:
        """The asker's own view: of several people at one screen, that of the one to move."""
        seats = self.seats_of(holder, is_host)
        if not seats:
            raise Forbidden(Message("table-needs-seat"))
        if len(seats) > 1 and self.game.to_move not in seats:
            raise ValueError(Message("table-nobody-here-to-move"))
        return self.game.view(seats[0] if len(seats) == 1 else self.game.to_move)

    def check_in_charge(self, player: str) -> None:
        if self.membership and self.membership.is_replaced(player):
            raise IllegalMove(Message("table-bot-in-charge"))
