"""`kamchatka odds`: a battle, a route, or one roll."""

from pathlib import Path
from typing import Any

import click

from kamchatka import odds
from kamchatka.cli import options
from kamchatka.cli.calculator import writing
from kamchatka.cli.calculator.arguments import NUMBERS_AS_ARGUMENTS, words_of
from kamchatka.cli.calculator.terms import decimals_option, garrison_option, terms_options
from kamchatka.cli.calculator.writing import json_number
from kamchatka.cli.output import json_option, print_json
from kamchatka.odds import typed
from kamchatka.odds.display import reports, terminal
from kamchatka.odds.limits import MAX_DICE

_NOT_FOR_A_ROLL = (
    *("stop_at", "attacking_only", "garrison", "survivors", "chart", "plot"),
    *("attacker_dice", "defender_dice"),
)


@click.command("odds", context_settings=NUMBERS_AS_ARGUMENTS)
@click.argument("armies", nargs=-1, metavar="ATTACKERS DEFENDERS...")
@click.option("--outcomes", is_flag=True, help="List every end state.")
@click.option("--chart", is_flag=True, help="Draw the end states as a screenful of bars.")
@options.number_option("--survivors", "Also give the chance to win with N or more left.", 0)
@garrison_option
@click.option("--roll", is_flag=True, help="One roll: the two numbers are dice, not armies.")
@decimals_option
@click.option("--exact", is_flag=True, help="Give fractions, up to 1,000 armies a side.")
@options.plot_option
@json_option
@terms_options
def command(
    armies: tuple[str, ...],
    outcomes: bool,
    chart: bool,
    survivors: int | None,
    garrison: int,
    roll: bool,
    decimals: int,
    exact: bool,
    plot: Path | None,
    as_json: bool,
    terms: dict[str, Any],
) -> None:
    """The odds of a battle, or of a route through several territories.

    ATTACKERS are all the armies on the territory, including the one that must stay behind.
    More than one number of DEFENDERS makes a route.

    \b
    Examples:
      kamchatka odds 10 7
      kamchatka odds 10v7 --stop-at 4 --outcomes
      kamchatka odds 20 3 5 2 --garrison 2
      kamchatka odds 3 2 --roll --exact
    """
    words = words_of(armies)
    if roll:
        _one_roll(words, terms["dice"], decimals, exact, as_json)
        return
    if len(words) < 2:
        raise click.UsageError("Give the attackers and the defenders, such as 10 7.")
    attackers = typed.number(words[0], "attackers")
    defenders = typed.numbers(words[1:], "defenders")
    result = odds.route(attackers, defenders, garrison=garrison, exact=exact, **terms)
    if plot:
        result.plot().savefig(plot)
    if as_json:
        print_json(_as_json(result, survivors))
    else:
        report = reports.of_result(
            result, decimals, outcomes=outcomes, chart=chart, survivors=survivors
        )
        click.echo(terminal.report(report, writing.screen()))


def _one_roll(words: list[str], dice: odds.Dice, decimals: int, exact: bool, as_json: bool) -> None:
    ctx = click.get_current_context()
    for name in _NOT_FOR_A_ROLL:
        if ctx.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{name.replace('_', '-')} does not apply to one roll.")
    if len(words) != 2:
        raise click.UsageError("Give the attacker's dice and the defender's, such as 3 2.")
    attacking = typed.number(words[0], "the attacker's dice", 1, MAX_DICE)
    defending = typed.number(words[1], "the defender's dice", 1, MAX_DICE)
    if as_json:
        results = [
            {"attacker_losses": a, "defender_losses": d, "probability": json_number(chance)}
            for (a, d), chance in odds.roll(attacking, defending, dice=dice, exact=exact).items()
        ]
        print_json({"attacker_dice": attacking, "defender_dice": defending, "outcomes": results})
    else:
        report = reports.of_roll(attacking, defending, dice, decimals, exact)
        click.echo(terminal.report(report, writing.screen()))


def _as_json(result: odds.Route, survivors: int | None) -> dict[str, object]:
    answer = {
        "attackers": result.attackers,
        "defenders": result.defenders,
        "garrison": result._terms.garrison,
        **writing.json_terms(result._terms),
        "win": json_number(result.win),
        "attacker_losses": json_number(result.attacker_losses),
        "defender_losses": json_number(result.defender_losses),
        "attacker_losses_given_win": json_number(result.attacker_losses_given_win),
        "attackers_left": _statistics(result.attackers_left),
        "defenders_left": _statistics(result.defenders_left),
        "survivors": _statistics(result.survivors),
        "legs": [
            {"defenders": d, "win": json_number(win), "attackers_left": json_number(left)}
            for d, win, left in result.legs
        ],
        "outcomes": [
            {"attackers": a, "defenders": d, "probability": json_number(chance)}
            for (a, d), chance in result.outcomes.items()
        ],
    }
    if survivors is not None:
        answer["win_with"] = json_number(result.win_with(survivors))
    return answer


def _statistics(armies: odds.Distribution | None) -> dict[str, object] | None:
    if armies is None:
        return None
    percentiles = {percent: armies.percentile(percent) for percent in reports.PERCENTILES}
    return {"mean": json_number(armies.mean), "stdev": armies.stdev, "percentiles": percentiles}
