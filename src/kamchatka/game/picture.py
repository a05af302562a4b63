"""A position as an SVG picture, made only from what anybody may ask of the game."""

from collections.abc import Iterator

from kamchatka import reading
from kamchatka.game.overview import Overview
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.maps.drawing.svg import Scene, draw
from kamchatka.maps.internal import data_of

COLOURINGS = ("owner", "continent")
_LONGEST_NAME = 16


def draw_position(game: Overview, colouring: str) -> str:
    by_owner = reading.choice(colouring, "colouring", COLOURINGS) == "owner"
    colours = {name: game.colour(name) for name in game.players} | {NEUTRAL_NAME: NEUTRAL_NAME}
    holdings = {
        territory: (colour, armies)
        for owner, colour in colours.items()
        for territory, armies in game.territories(owner).items()
    }
    roster = list(_roster(game, colours))
    scene = Scene(holdings, set(game.capitals.values()), roster, game._summary(), by_owner)
    return draw(data_of(game.board), scene)


def _roster(game: Overview, colours: dict[str, str]) -> Iterator[tuple[str, str, str]]:
    for owner, colour in colours.items():
        held = game.territories(owner)
        if held or owner != NEUTRAL_NAME:
            name = owner[: _LONGEST_NAME - 1] + "\u2026" if owner[_LONGEST_NAME:] else owner
            role = " (won)" if owner in game.winners else " (to move)" * (owner == game.to_move)
            yield colour, name + role, f"lands {len(held):,} \u00b7 armies {sum(held.values()):,}"
