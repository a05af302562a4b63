"""`kamchatka review`: the course of a recorded game, its luck and its mistakes."""

from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from kamchatka import analysis, reading
from kamchatka.cli.build import warn_if_slow
from kamchatka.cli.options import FILE, json_option, print_json
from kamchatka.cli.terminal.review import report
from kamchatka.game.game import Game
from kamchatka.messages import Message


@click.command("review")
@click.argument("record", type=FILE)
@click.option("--player", metavar="NAME", help="Look for this player's mistakes only.")
@click.option("--no-mistakes", is_flag=True, help="Give only the chances and the luck, at once.")
@json_option
def command(record: Path, player: str | None, no_mistakes: bool, as_json: bool) -> None:
    """Tell luck from skill in a recorded game.

    It shows each player's chance of winning after every turn, what the dice gave and took, and
    the turns where the coach's plan was clearly better. JSON has `turns`, `turning_points`,
    `luck`, `battles`, `unusual_battles` and `mistakes`.

    \b
    Examples:
      kamchatka review game.txt
      kamchatka review game.txt --player Ann --json
    """
    with reading.at(str(record)):
        game = Game.from_record(reading.read_text(record))
    judged = [] if no_mistakes else list(game.players) if player is None else [player]
    if judged:
        warn_if_slow()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(Message("review-report-progress"), total=None)
        review = analysis.review(
            game,
            mistakes_of=judged,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
        )
    if as_json:
        print_json(review.to_dict())
    else:
        console = Console(highlight=False)
        console.print(report(review, game, console.width, has_judged=bool(judged)))
