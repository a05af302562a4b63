"""What a bot is."""

from typing import Protocol, runtime_checkable

from kamchatka.game.game import View
from kamchatka.game.moves import Move


@runtime_checkable
class Bot(Protocol):
    """Any object with `choose`. A seat gets a new one for each game, perhaps in mid-game."""

    def choose(self, view: View) -> Move | str:
        """The move to make. Called only when `view.me` is to move."""
        ...


def check_to_move(view: View) -> None:
    if view.me is None or view.me != view.to_move:
        raise ValueError(f"a bot needs the view of the player to move, not {view!r}")
