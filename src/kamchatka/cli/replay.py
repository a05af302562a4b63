"""`kamchatka replay`: step through a record."""

import sys
from pathlib import Path

import click

from kamchatka import reading
from kamchatka.cli.options import FILE, json_option, number_option, print_json
from kamchatka.cli.terminal.prompt import is_interactive
from kamchatka.cli.terminal.replay_viewer import ReplayViewer
from kamchatka.game.game import Game
from kamchatka.game.replay import replay
from kamchatka.messages import Message


@click.command("replay")
@click.argument("record", type=FILE)
@number_option("--to", "Go to the board after move N.", 0, sys.maxsize)
@click.option(
    "--step/--all",
    default=None,
    help="Wait for keys (the default at a terminal), or print the whole game.",
)
@json_option
def command(record: Path, to: int | None, step: bool | None, as_json: bool) -> None:
    """Step through a recorded game, with all its secrets.

    JSON has the record's `tags`, its `steps`, and the `position` after them.

    \b
    Examples:
      kamchatka replay game.txt
      kamchatka replay game.txt --to 120 --json
    """
    with reading.at(str(record)):
        games = list(replay(reading.read_text(record)))
    last = len(games) - 1
    if to is not None and to > last:
        raise ValueError(Message("terminal-replay-too-far", ("--to",), moves=last, given=to))
    stop = last if to is None else to
    if as_json:
        print_json(_report(games[stop]))
    elif is_interactive() if step is None else step:
        ReplayViewer(games).browse(to or 0)
    else:
        viewer = ReplayViewer(games)
        viewer.narrate(0, stop)
        viewer.show_board(stop)


def _report(game: Game) -> dict[str, object]:
    steps = [
        {"player": player, "move": str(move), "events": [event.to_dict() for event in events]}
        for player, move, events in game.steps
    ]
    return {"tags": game.tags, "steps": steps, "position": game.position()}
