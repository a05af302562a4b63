"""`kamchatka compare`: is this bot stronger than that one?"""

from typing import Any

import click

from kamchatka.arena import Comparison, Verdict
from kamchatka.arena.comparison import DEFAULT_ERROR_RATE, DEFAULT_MARGIN, DEFAULT_PLAYERS
from kamchatka.cli import arena_report as show
from kamchatka.cli.arena_options import BOTS_HELP, GAME_COUNT, ArenaOptions, arena_options
from kamchatka.cli.arena_run import Run
from kamchatka.cli.output import print_json


@click.command("compare", epilog=BOTS_HELP, context_settings={"show_default": True})
@click.argument("challenger")
@click.argument("baseline")
@click.option(
    "--players", default=DEFAULT_PLAYERS, help="Seats: the challenger's, and the baseline's copies."
)
@click.option(
    "--margin",
    default=DEFAULT_MARGIN,
    help="The gain in win rate to look for: 0.05 is from 25% to 30%.",
)
@click.option("--alpha", default=DEFAULT_ERROR_RATE, help="The risk of a false 'stronger'.")
@click.option("--beta", default=DEFAULT_ERROR_RATE, help="The risk of missing a gain of --margin.")
@click.option(
    "--max-games", "--games", type=GAME_COUNT, default=1_000_000, help="Stop here, undecided."
)
@arena_options
def command(
    challenger: str,
    baseline: str,
    players: int,
    margin: float,
    alpha: float,
    beta: float,
    max_games: int,
    **common: Any,
) -> None:
    """Test whether one bot is stronger than another, playing only until that is clear.

    \b
    Examples:
      kamchatka compare easy greedy --seed 1
      kamchatka compare new.py:MyBot old.py:MyBot --margin 0.02
    """
    options = ArenaOptions(**common)
    test: dict[str, Any] = {"players": players, "margin": margin, "alpha": alpha, "beta": beta}
    comparison = Comparison(challenger, baseline, options.rules, **test, **options.conditions())
    run = Run(comparison, max_games, options)
    run.play(_status, open_ended=True)
    verdict = run.tally
    if options.as_json:
        state = {"par": verdict.par, "llr": verdict.llr, "bounds": list(verdict.bounds)}
        print_json({"verdict": verdict.answer} | test | state | show.report(run))
    elif verdict.games:
        _print_verdict(verdict, comparison)
        show.print_footer(run)
    run.exit_if_interrupted()


def _status(verdict: Verdict) -> str:
    low, high = verdict.bounds
    return f"wins {verdict.win_rate(0):.1%}, LLR {verdict.llr:.2f} ({low:.2f}, {high:.2f})"


def _print_verdict(verdict: Verdict, comparison: Comparison) -> None:
    challenger, baseline = verdict.names[:2]
    points = f"{100 * comparison.margin:g} points"
    headlines = {
        "stronger": f"{challenger} is stronger than {baseline}.",
        "not-stronger": f"{challenger} is not stronger than {baseline} by {points} or more.",
        "undecided": f"Undecided: it takes more games to tell {challenger} from {baseline}.",
    }
    low, high = verdict.bounds
    click.secho(headlines[verdict.answer], bold=True)
    click.echo(
        f"Win rate {verdict.win_rate(0):.1%} (95% interval {show.percent_range(verdict, 0)}); "
        f"par is {verdict.par:.1%}\n"
        f"LLR {verdict.llr:.2f}, bounds {low:.2f} and {high:.2f} "
        f"(margin {comparison.margin:g}, alpha {comparison.alpha:g}, beta {comparison.beta:g})"
    )
