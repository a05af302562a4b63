"""The classic world-conquest board game by its exact rules, and exact battle odds.

>>> from kamchatka import Game
>>> game = Game.new(["Ann", "Bo", "Cy"], seed=7)
>>> len(game.legal_moves())
42
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kamchatka import analysis, bots, events, moves, odds
    from kamchatka.errors import IllegalMove, InvalidBoard, InvalidPosition, InvalidRecord
    from kamchatka.game.game import Game, View
    from kamchatka.game.players import Player
    from kamchatka.game.replay import replay
    from kamchatka.game.rules import Rules
    from kamchatka.maps import Board, load_board

__all__ = [
    "Board",
    "Game",
    "IllegalMove",
    "InvalidBoard",
    "InvalidPosition",
    "InvalidRecord",
    "Player",
    "Rules",
    "View",
    "analysis",
    "bots",
    "events",
    "load_board",
    "moves",
    "odds",
    "replay",
]

# Each name is imported when first used, so that the calculator starts without the game.
_HOMES = {
    "Board": "maps",
    "Game": "game.game",
    "IllegalMove": "errors",
    "InvalidBoard": "errors",
    "InvalidPosition": "errors",
    "InvalidRecord": "errors",
    "Player": "game.players",
    "Rules": "game.rules",
    "View": "game.game",
    "load_board": "maps",
    "replay": "game.replay",
}


def __getattr__(name: str) -> Any:
    if name == "__version__":
        from importlib.metadata import version

        return version(__name__)
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = import_module(f"{__name__}.{_HOMES.get(name, name)}")
    globals()[name] = getattr(module, name) if name in _HOMES else module
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
