"""The turn clock: whose time runs, and how much each has left. `now` is the store's `uptime`."""

from kamchatka.table.membership import Membership
from kamchatka.table.seating import SETUP_PHASES, Seating


def running(seating: Seating) -> str | None:
    """The person whose time is running."""
    return seating.person_to_move() if seating.membership and seating.membership.clock else None


def time_left(seating: Seating, player: str, now: float) -> tuple[float, float]:
    """A player's seconds in this turn, and then in the bank."""
    assert seating.membership
    return _left(_charged(seating.membership, running(seating), now), player)


def forced_move(seating: Seating) -> str | None:
    """The move that ends a turn whose time ran out: it makes no attack, but earns its card."""
    is_late = seating.membership and seating.game.to_move in seating.membership.late
    return "end" if is_late and seating.game.phase == "attack" else None


def advanced(before: Seating, after: Seating, is_new_turn: bool, now: float) -> Membership | None:
    """The membership after a change, with its times counted if the change moves the clock on."""
    membership, ran = after.membership, running(before)
    if membership is None or membership.clock is None:
        return membership
    is_next_go = before.game.phase in SETUP_PHASES and after.game.to_move != before.game.to_move
    if not is_new_turn and not is_next_go:
        return membership if running(after) == ran else _charged(membership, ran, now)
    bank, charged = membership.clock.bank, _charged(membership, ran, now)
    taken = {name: bank - _left(charged, name)[1] for name in charged.spent}
    return charged.but(late=frozenset(), spent={}, overdrawn=charged.overdrawn | taken)


def _left(membership: Membership, player: str) -> tuple[float, float]:
    assert membership.clock
    turn = membership.clock.turn - membership.spent.get(player, 0)
    bank = membership.clock.bank - membership.overdrawn.get(player, 0) + min(turn, 0)
    return max(turn, 0), max(bank, 0)


def _charged(membership: Membership, player: str | None, now: float) -> Membership:
    """The membership with the time up to `now` counted against the player whose clock ran."""
    if player is None:
        return membership.but(since=now)
    # A crash sets the uptime back by a few seconds.
    spent = membership.spent.get(player, 0) + max(now - membership.since, 0)
    return membership.but(spent=membership.spent | {player: spent}, since=now)
