"""The text of `help`."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from kamchatka.game.formats.notation import USAGE
from kamchatka.game.overview import Overview
from kamchatka.messages import enumerated

_MOVES = {
    "claim": "take an empty territory",
    "place": "place armies (default 1)",
    "capital": "name your capital",
    "trade": "trade a set; 'trade' alone finds it",
    "attack": "roll once, by default the most dice",
    "blitz": "roll until it falls, or N are left",
    "defend": "answer an attack, if you are asked",
    "occupy": "move in after a conquest",
    "fortify": "move armies, once a turn",
    "end": "end the turn",
    "resign": "leave the game",
    "defence": "how your defending dice are chosen",
}
COMMANDS = {
    "board": ("board", "show the board"),
    "show": ("show TERRITORY", "show a territory's neighbours"),
    "moves": ("moves", "list every legal move, with the odds"),
    "cards": ("cards", "show your cards and mission"),
    "hint": ("hint", "show the coach's plan for this turn"),
    "auto": ("auto", "have the rest of your setup done"),
    "undo": ("undo", "take back a move that rolled nothing"),
    "save": ("save [FILE]", "save now, and from now on to FILE"),
    "quit": ("quit", "save and leave, as Ctrl-C does"),
    "help": ("help", "show this"),
}
_SHORTHAND = (
    "Tab completes. Words can be shortened ('bl ala kam', 'n-af', 'wus'), and 'all' is the "
    "largest number. Real dice can follow a roll: 'attack alaska kamchatka = 6 5 2 v 5 3'."
)
_TURN = (
    "In a turn you place new armies, attack as often as you like, and fortify once. "
    "The highest dice are paired, and the lower of a pair loses an army; ties go to the defender."
)


def manual(game: Overview) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    for verb, meaning in _MOVES.items():
        table.add_row(Text(USAGE[verb], "bold"), meaning)
    table.add_row()
    for usage, meaning in COMMANDS.values():
        table.add_row(Text(usage, "bold"), meaning)
    return Group(Text(f"{goal(game)} {_TURN}\n"), table, Text(f"\n{_SHORTHAND}"))


def goal(game: Overview) -> str:
    """How this game is won, and its house rules."""
    rules = game.rules
    others = rules.capitals_to_win or "all"
    aim = {
        "world": "The last player left wins.",
        "mission": "The first to complete a secret mission wins.",
        "capital": f"Hold your own capital and {others} of the others to win.",
    }[rules.goal]
    shown = (item for item in rules.to_dict().items() if item[0] != "goal" and item[1] != "classic")
    house = [f"{option}={str(value).lower()}" for option, value in shown]
    return f"{aim} Rules: {enumerated(house)}." if house else aim
