"""Playing a game at one screen again."""

from collections.abc import Collection

from kamchatka.bots import NAMES
from kamchatka.game.game import Game
from kamchatka.game.rules import values_of
from kamchatka.table.table_spec import (
    STAND_IN,
    Seat,
    TableSpec,
    allows_hints,
    bots_of,
    characters_of,
    has_real_dice,
)


def spec_like(game: Game, own_bots: Collection[str]) -> TableSpec:
    """The seats, rules and settings of a game. A bot that the server lacks has a stand-in."""
    offered = {*NAMES, *own_bots}
    bots = {name: bot if bot in offered else STAND_IN for name, bot in bots_of(game).items()}
    characters = {name: c for name, c in characters_of(game).items() if bots[name] != STAND_IN}
    seats = [Seat(p, game.colour(p), bots.get(p), characters.get(p)) for p in game.players]
    return TableSpec(
        seats,
        values_of(game.rules),
        has_real_dice(game),
        hints=allows_hints(game),
        rated=game.tags.get("rated") != "off",
    )
