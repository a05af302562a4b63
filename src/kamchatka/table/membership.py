"""The people of a table that is played on several devices, and what they have agreed."""

import hashlib
from typing import Annotated, Self

import msgspec

from kamchatka.messages import Message
from kamchatka.table.errors import Forbidden
from kamchatka.table.table_spec import TableSpec

MOST_SECONDS = 7 * 24 * 3600

Token = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32,128}\Z")]


class Clock(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """Seconds for each turn, and in a bank that lasts the whole game."""

    turn: Annotated[int, msgspec.Meta(ge=1, le=MOST_SECONDS)]
    bank: Annotated[int, msgspec.Meta(ge=0, le=MOST_SECONDS)] = 0


class Member(msgspec.Struct, frozen=True):
    """`holder` is the hash of the token that holds the seat."""

    seat: int
    name: str
    holder: str
    entropy: str | None = None


class Membership(msgspec.Struct, frozen=True):
    """`owner` is the hash of the token that made the table.

    Bots play for those who are `away`, and finish the turn for those who are `late`. `spent` is
    each player's time in this turn, and `overdrawn` what earlier turns took from their bank. Both
    are counted up to `since`, a time on the store's `uptime`.
    """

    spec: TableSpec = msgspec.field(name="plan")
    owner: str
    clock: Clock | None = None
    by_visitor: bool = False
    members: tuple[Member, ...] = ()
    away: frozenset[str] = frozenset()
    late: frozenset[str] = frozenset()
    drawing: frozenset[str] = frozenset()
    spent: dict[str, float] = {}
    overdrawn: dict[str, float] = {}
    since: float = 0
    rematch: str | None = None

    def but(self, **changes: object) -> Self:
        return msgspec.structs.replace(self, **changes)

    def member(self, holder: str | None) -> Member | None:
        return next((member for member in self.members if member.holder == holder), None)

    def is_replaced(self, player: str) -> bool:
        return player in self.away or player in self.late

    def moved(self, old: str, new: str) -> Self:
        """With a seat, and the table if it was theirs, in another token's hands."""
        if self.member(old) is None:
            raise Forbidden(Message("table-link-holds-no-seat"))
        if self.member(new) is not None:
            raise Forbidden(Message("table-device-has-seat"))
        members = tuple(
            msgspec.structs.replace(member, holder=new) if member.holder == old else member
            for member in self.members
        )
        return self.but(members=members, owner=new if self.owner == old else self.owner)

    def time_left(self, player: str) -> tuple[float, float]:
        """Seconds in this turn, and then in the bank."""
        assert self.clock
        turn = self.clock.turn - self.spent.get(player, 0)
        bank = self.clock.bank - self.overdrawn.get(player, 0) + min(turn, 0)
        return max(turn, 0), max(bank, 0)

    def charged(self, player: str | None, now: float) -> Self:
        """With the time up to `now` counted against the player whose clock ran, if one did."""
        if player is None:
            return self.but(since=now)
        # A crash sets the uptime back by a few seconds.
        spent = self.spent.get(player, 0) + max(now - self.since, 0)
        return self.but(spent=self.spent | {player: spent}, since=now)

    def in_new_turn(self) -> Self:
        assert self.clock
        taken = {name: self.clock.bank - self.time_left(name)[1] for name in self.spent}
        return self.but(late=frozenset(), spent={}, overdrawn=self.overdrawn | taken)


def hashed(token: str) -> str:
    """Tokens are random and long, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
