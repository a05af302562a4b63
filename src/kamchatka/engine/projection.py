"""Who may know what: the one place where a game's state and events are cut down for a seat."""

from dataclasses import replace
from typing import Any, Final, final

from mypy_extensions import i64

from kamchatka.engine.codes import DEFENDING, NONE
from kamchatka.engine.public import Public
from kamchatka.engine.state import State
from kamchatka.engine.window import Window

# Events by their classes' names. One that is in neither table is seen by nobody.
OPEN_EVENTS: Final = frozenset(
    {
        *("Claimed", "Placed", "CapitalsRevealed", "RolledForFirst", "TurnStarted", "Traded"),
        *("AttackDeclared", "Fought", "Conquered", "Occupied", "Fortified", "TurnEnded"),
        *("Resigned", "Noted", "GameOver"),
    }
)
# The fields that name who sees all of the event, and the field that is blank for the others.
# Without such a field, the others do not learn of the event at all.
SECRET_EVENTS: Final[dict[str, tuple[list[str], str | None]]] = {
    "CapitalNamed": (["player"], "territory"),
    "CardDrawn": (["player"], "card"),
    "Eliminated": (["player", "by"], "cards"),
    "Reshuffled": ([], "deck"),
    "DefenceChanged": (["player"], None),
}


def event_for(event: Any, player: str | None) -> Any:
    """An event as that player (None: a spectator) sees it, or None if they do not."""
    kind = type(event).__name__
    if kind in OPEN_EVENTS:
        return event
    insiders, secret = SECRET_EVENTS.get(kind, ([], None))
    if any(getattr(event, field) == player for field in insiders):
        return event
    return replace(event, **{secret: None}) if secret else None


def live_window(state: State, seat: i64) -> Window:
    """A seat's window that copies nothing, and so is good only until the next move.

    It is for compiled bots and learners, which the type checker keeps to the fields of `Public`.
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


@final
class Projection:
    """The lasting windows on a state that will not change. None leads to another's secret.

    Seats that see the same board are given the same `Public`, so that work on it can be shared.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.public = Public(state.board, state.options)
        self.public.copy_public(state)

    def window(self, seat: i64) -> Window:
        window = live_window(self.state, seat)
        window.public = self.public
        return window
