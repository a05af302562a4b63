"""The console, and text in the players' colours."""

from rich.console import Console
from rich.text import Text

from kamchatka.game.overview import Overview
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.maps.drawing.palette import ARMIES, CREAM, TEAMS, mix

_DARK = ("red", "plum", "blue", "slate")
# The pieces' colours, and the sea's, in shades that are still themselves among 256 colours or 16.
_FILLS = {colour: army.fill for colour, army in ARMIES.items()} | {
    "red": "#c8281c",
    "gold": "#ffc83a",
    "green": "#2cb450",
    "plum": "#963c8c",
    "pink": "#ff6fd0",
}
SEA = "#0b1f2e"
# By seat. On the map they tell the players apart without colour.
_SIGNS, _NEUTRAL_SIGN = "●■▲◆▼♣♥♠", "○"
_FADING = 0.55


def plain_console() -> Console:
    """A console that reads no markup or emoji codes in the players' names."""
    return Console(highlight=False, markup=False, emoji=False)


def chip(game: Overview, owner: str | None, text: str) -> Text:
    """`text` in the colour of a player, or of the neutral army."""
    if owner is None:
        return Text(text, "dim")
    return Text(text, chip_style(game, owner))


def chip_style(game: Overview, owner: str, faded: bool = False) -> str:
    """An owner's colour as a ground, which can be read on a light or a dark terminal."""
    colour = owner if owner == NEUTRAL_NAME else game.colour(owner)
    if faded:
        return f"{CREAM} on {mix(_FILLS[colour], SEA, _FADING)}"
    return f"{'#ffffff' if colour in _DARK else '#000000'} on {_FILLS[colour]}"


def sign(game: Overview, owner: str) -> str:
    return _NEUTRAL_SIGN if owner == NEUTRAL_NAME else _SIGNS[game.players.index(owner)]


def team_letter(game: Overview, owner: str | None) -> Text:
    """The letter of an owner's team, in its colours; a blank for the neutral army or nobody."""
    for team, style in zip(game.teams, TEAMS, strict=False):
        if owner in team:
            return Text.assemble((style.letter, f"{style.ink} on {style.fill}"))
    return Text(" ")
