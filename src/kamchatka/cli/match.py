"""`kamchatka match`: bots play one another."""

from typing import Any

import click

from kamchatka.arena import Match, Standings
from kamchatka.cli import arena_report as show
from kamchatka.cli.arena_options import BOTS_HELP, GAME_COUNT, ArenaOptions, arena_options
from kamchatka.cli.arena_run import Run
from kamchatka.cli.output import print_json


@click.command("match", epilog=BOTS_HELP)
@click.argument("names", metavar="BOT BOT [BOT]...", nargs=-1, required=True)
@click.option("--games", type=GAME_COUNT, default=100, show_default=True, help="Games to play.")
@arena_options
def command(names: tuple[str, ...], games: int, **common: Any) -> None:
    """Let two to six bots play seeded games, with the seats rotated.

    \b
    Examples:
      kamchatka match easy greedy greedy random --games 1000 --seed 1
      kamchatka match my_bot.py:MyBot "run:node bot.js" easy --results run.jsonl
    """
    options = ArenaOptions(**common)
    run = Run(Match(names, options.rules, **options.conditions()), games, options)
    run.play(lambda tally: f"first bot {show.rate_and_interval(tally, 0)}")
    if options.as_json:
        print_json(show.report(run))
    elif run.tally.games:
        rows = [_row(run.tally, bot) for bot in range(len(names))]
        show.print_table([("Bot", "Wins", "Win rate", "95% interval"), *rows])
        show.print_footer(run)
    run.exit_if_interrupted()


def _row(standings: Standings, bot: int) -> tuple[str, ...]:
    wins, rate = show.wins_text(standings, bot), f"{standings.win_rate(bot):.1%}"
    return standings.names[bot], wins, rate, show.percent_range(standings, bot)
