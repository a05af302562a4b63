"""What one player, or a spectator, knows of a game."""

from typing import TYPE_CHECKING, Any

from kamchatka.engine import sampling
from kamchatka.engine.chance import seeded
from kamchatka.engine.codes import NONE, ORDERS
from kamchatka.engine.public import Public
from kamchatka.engine.window import Window
from kamchatka.game import pickling
from kamchatka.game.events import Event
from kamchatka.game.formats.position_writer import write_setting, write_view
from kamchatka.game.history import EMPTY, History, events_of
from kamchatka.game.legal import LegalMoves
from kamchatka.game.overview import Overview
from kamchatka.game.playthrough import Playthrough
from kamchatka.game.setting import Setting

if TYPE_CHECKING:
    from kamchatka.game.game import Game


class View(Overview):
    """An immutable, picklable snapshot, from `Game.view`. It is all that a bot is given."""

    __slots__ = ("_history", "_seen", "_setting", "_window")

    def __init__(self, setting: Setting, window: Window, seen: History = EMPTY) -> None:
        self._setting = setting
        self._window = window
        self._seen = seen
        self._history: tuple[Event, ...] | None = None

    @property
    def _public(self) -> Public:
        return self._window.public

    @property
    def me(self) -> str | None:
        """Whose view this is; None for a spectator's."""
        return None if self._window.me == NONE else self.players[self._window.me]

    @property
    def cards(self) -> tuple[str, ...]:
        return self._setting.card_names(self._window.hand)

    @property
    def mission(self) -> str | None:
        """The mission card that this player was dealt."""
        card = self._window.mission
        return None if card == NONE else self._setting.missions[card]

    @property
    def objective(self) -> str | None:
        """The mission in force: the card's, or what replaces a victim who cannot be destroyed."""
        window = self._window
        if window.mission == NONE:
            return None
        return self._setting.objective(window.public, window.me, window.mission)

    @property
    def capital(self) -> str | None:
        """This player's capital, also while it is still secret."""
        capital = self._window.capital
        return None if capital == NONE else self._setting.territories[capital]

    @property
    def defence(self) -> str | None:
        """This player's standing order: `most`, `one` or `ask`."""
        return None if self._window.order == NONE else ORDERS[self._window.order]

    @property
    def history(self) -> tuple[Event, ...]:
        """The events that this player saw, from the first move on."""
        if self._history is None:
            self._history = tuple(events_of(self._seen) or ())
        return self._history

    def legal_moves(self) -> LegalMoves:
        """This player's moves: none, apart from those in `anytime`, unless they are to move."""
        me = self._window.me
        return LegalMoves(self._setting, self._window, () if me == NONE else (me,))

    def sample(self, seed: int | None = None) -> "Game":
        """A game that fits this view, with its own guess at the secrets and fresh chance."""
        from kamchatka.game.game import Game

        return Game(
            Playthrough(self._setting, sampling.sample(self._window, seeded(seed, "sample")))
        )

    def to_dict(self, *, history: bool = False) -> dict[str, Any]:
        """JSON values in the shape of a position, with only what this player may know."""
        known = write_setting(self._setting) | write_view(self._setting, self._window)
        return known | {"history": [e.to_dict() for e in self.history]} if history else known

    def _without_history(self) -> "View":
        return View(self._setting, self._window)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return self.to_dict() == other.to_dict() and self.history == other.history

    def __hash__(self) -> int:
        return hash((self.me, self.phase, self.round, *self._public.armies))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_view, (self._setting, pickling.dump_window(self._window), self.history)

    def __repr__(self) -> str:
        return f"<View of {self.me or 'a spectator'}: {self._summary()}>"


def _unpickle_view(setting: Setting, window: Any, history: tuple[Event, ...]) -> View:
    return View(setting, pickling.load_window(setting, window), ((None, history), None))
