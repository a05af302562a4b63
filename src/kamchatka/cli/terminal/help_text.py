"""The text of `help`, and the line that says how a game is won."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from kamchatka.game import notation
from kamchatka.game.overview import Overview
from kamchatka.messages import Message, enumerated

# The commands that are not moves.
COMMANDS = ("board", "show", "moves", "cards", "hint", "auto", "undo", "save", "quit", "help")
_USAGE = notation.USAGE | {"show": "show TERRITORY", "save": "save [FILE]"}


def full_help(game: Overview) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    for verb in (*notation.USAGE, *COMMANDS):
        if verb == COMMANDS[0]:
            table.add_row()
        table.add_row(Text(_USAGE.get(verb, verb), "bold"), Message(f"terminal-help-{verb}"))
    introduction = Message("terminal-introduction", goal=goal(game))
    return Group(Text(introduction), "", table, "", Text(Message("terminal-shortcuts")))


def goal(game: Overview) -> str:
    """How this game is won, and its house rules."""
    rules = game.rules
    aim = Message("terminal-goal", goal=rules.goal, capitals=rules.capitals_to_win or 0)
    shown = (item for item in rules.to_dict().items() if item[0] != "goal" and item[1] != "classic")
    house = [f"{option}={str(value).lower()}" for option, value in shown]
    return Message("terminal-goal-with-rules", goal=aim, rules=enumerated(house)) if house else aim
