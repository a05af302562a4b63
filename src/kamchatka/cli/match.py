"""`kamchatka match`: bots play one another."""

from typing import Any

import click

from kamchatka.arena import Match, Standings
from kamchatka.cli.common import columns
from kamchatka.cli.common.options import print_json
from kamchatka.cli.contests import report
from kamchatka.cli.contests.options import EPILOG, ContestOptions, contest_options, games_option
from kamchatka.cli.contests.run import Run
from kamchatka.maps.drawing.palette import TEAMS


@click.command("match", epilog=EPILOG)
@click.argument("names", metavar="BOT BOT [BOT]...", nargs=-1, required=True)
@games_option("Games to play.", 100)
@contest_options
def command(names: tuple[str, ...], games: int, **common: Any) -> None:
    """Let two to eight bots play seeded games, with the seats rotated.

    They always follow each other in the order given, which can favour one of two equal bots. To
    rank different bots, use `tournament`.

    With --rule teams=2, the first, third ... are one team, and the second, fourth ... the other.

    \b
    Examples:
      kamchatka match easy greedy greedy random --games 1000 --seed 1
      kamchatka match my_bot.py:MyBot "run:node bot.js" easy --results run.jsonl
    """
    options = ContestOptions(**common)
    run = Run(Match(names, options.rules, **options.conditions()), games, options)
    run.play(
        lambda so_far: f"first bot {so_far.win_rate(0):.1%} ({report.percent_range(so_far, 0)})"
    )
    count = options.rules.teams
    teams = [TEAMS[bot % count].letter for bot in range(len(names))] if count else []
    if options.as_json:
        found = report.as_json(run)
        for entry, team in zip(found["bots"], teams, strict=False):
            entry["team"] = team
        print_json(found)
    elif run.standings.games:
        rows = [_row(run.standings, bot) for bot in range(len(names))]
        rows.insert(0, ["Bot", "Wins", "Win rate", "95% interval"])
        if teams:
            for row, team in zip(rows, ["Team", *teams], strict=True):
                row.insert(1, team)
        columns.print_table(rows)
        report.print_footer(run)
    run.exit_if_interrupted()


def _row(standings: Standings, bot: int) -> list[str]:
    wins, rate = report.wins_and_rate(standings, bot)
    return [standings.names[bot], wins, rate, report.percent_range(standings, bot)]
