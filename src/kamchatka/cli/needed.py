"""`kamchatka needed`: the fewest armies for a wanted chance."""

from typing import Any

import click

from kamchatka import odds
from kamchatka.cli import options
from kamchatka.cli.calculator import writing
from kamchatka.cli.calculator.arguments import NUMBERS_AS_ARGUMENTS, words_of
from kamchatka.cli.calculator.terms import decimals_option, garrison_option, terms_options
from kamchatka.cli.output import json_option, print_json
from kamchatka.odds import typed
from kamchatka.odds.display import reports, terminal


@click.command("needed", context_settings=NUMBERS_AS_ARGUMENTS)
@click.argument("arguments", nargs=-1, metavar="DEFENDERS... CHANCE")
@click.option("--chance", metavar="CHANCE", help="The wanted chance, if not given last.")
@options.number_option("--survivors", "Win with N or more armies left.", 0, default=0)
@garrison_option
@decimals_option
@json_option
@terms_options
def command(
    arguments: tuple[str, ...],
    chance: str | None,
    survivors: int,
    garrison: int,
    decimals: int,
    as_json: bool,
    terms: dict[str, Any],
) -> None:
    """The fewest armies that win with a wanted chance, such as 90% or 0.9.

    The answer includes the one army that must stay behind. More than one number of DEFENDERS
    makes a route.

    \b
    Examples:
      kamchatka needed 15 90%
      kamchatka needed 3 5 2 80% --survivors 4
    """
    words = words_of(arguments)
    # A bare 90 could as well be one more territory.
    if chance is None and words and not {"%", "."}.isdisjoint(words[-1]):
        chance = words.pop()
    if chance is None or not words:
        raise click.UsageError("Give the defenders and then the chance, such as 15 90%.")
    defenders, wanted = typed.numbers(words, "defenders"), typed.chance(chance, "the chance")
    terms["garrison"] = garrison
    attackers = odds.armies_needed(defenders, wanted, survivors=survivors, **terms)
    result = odds.route(attackers, defenders, **terms)
    if as_json:
        question = {"defenders": defenders, "chance": float(wanted), "survivors": survivors}
        answer = {"attackers": attackers, "win": result.win_with(survivors)}
        print_json(answer | question | {"garrison": garrison} | writing.json_terms(result._terms))
    else:
        report = reports.of_need(result, wanted, survivors, decimals)
        click.echo(terminal.report(report, writing.screen()))
