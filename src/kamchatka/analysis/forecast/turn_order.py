"""Who plays when, and how many turns a round limit leaves them."""

from collections.abc import Mapping

from kamchatka.engine.codes import REINFORCING
from kamchatka.engine.public import Public


def order_of_play(public: Public) -> list[int]:
    """The seats that are still in, from the next to have a turn to the last that had one."""
    is_fresh = public.phase == REINFORCING and not public.captured
    return seats_from(public, public.turn if is_fresh else public.after(public.turn))


def order_in_round(public: Public) -> list[int]:
    """The seats that are still in, from the first to play in each round to the last."""
    return seats_from(public, public.first)


def is_last_round(public: Public) -> bool:
    return bool(public.round == public.options.round_limit) and not public.in_setup()


def is_last_turn(public: Public) -> bool:
    return is_last_round(public) and public.turn == order_in_round(public)[-1]


def turns_left(public: Public) -> dict[int, int]:
    """Each seat's turns before the round limit, in order of play, without one that has attacked."""
    waiting, order = order_of_play(public), order_in_round(public)
    has_begun = waiting[0] != public.turn
    moved = order[: order.index(public.turn) + has_begun]
    later_rounds = int(public.options.round_limit - public.round)
    return {seat: later_rounds + (seat not in moved) for seat in waiting}


def rounds_left(turns: Mapping[int, int]) -> float:
    return sum(turns.values()) / len(turns)


def seats_from(public: Public, first: int) -> list[int]:
    """The seats that are still in, in order of play from `first`."""
    players = public.options.players
    seats = ((first + later) % players for later in range(players))
    return [seat for seat in seats if public.is_playing(seat)]
