"""One seat's window on a game: what is public, and that seat's own secrets."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from kamchatka.engine.codes import DEFENDING, NONE
from kamchatka.engine.public import Public
from kamchatka.engine.state import State


@final
@mypyc_attr(free_list_len=1)
class Window:
    """A window without secrets. A spectator's stays like that, with `me` NONE."""

    def __init__(self, public: Public, me: i64) -> None:
        self.public = public
        self.me = me
        self.hand: tuple[int, ...] = ()
        self.mission: i64 = NONE
        self.capital: i64 = NONE
        self.order: i64 = NONE
        self.declared_dice: i64 = 0
        self.declared_stop: i64 = 0


def glance(state: State, seat: i64) -> Window:
    """A window that copies nothing, and so is good only until the next move.

    It is for the built-in bots, which the type checker keeps to the fields of `Public`.
    """
    window = Window(state, seat)
    if seat != NONE:
        window.hand = state.hands[seat]
        window.mission = state.mission[seat]
        window.capital = state.named_capital[seat]
        window.order = state.order[seat]
    if state.phase == DEFENDING and seat == state.turn:
        window.declared_dice = state.declared_dice
        window.declared_stop = state.declared_stop
    return window


def snapshot(state: State, seat: i64) -> Window:
    """A window that never changes, and from which no other secret can be reached."""
    window = glance(state, seat)
    window.public = Public(state.board, state.options)
    window.public.copy_public(state)
    return window
