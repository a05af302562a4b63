"""`kamchatka match`: bots play one another."""

import secrets
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from kamchatka.arena.match import DEFAULT_MAX_ROUNDS, Match, Standings
from kamchatka.cli.build import IS_COMPILED, warn_if_slow
from kamchatka.cli.game_options import board_option, rules_option
from kamchatka.cli.output import json_option, print_json
from kamchatka.game.rules import MAX_ROUNDS, Rules

MAX_GAMES = 1_000_000_000


@click.command("match")
@click.argument("names", metavar="BOT BOT [BOT]...", nargs=-1, required=True)
@click.option("--games", type=click.IntRange(1, MAX_GAMES), default=100, show_default=True)
@click.option("--seed", type=int, help="The same seed plays the same games.")
@board_option
@rules_option
@click.option(
    "--max-rounds",
    type=click.IntRange(1, MAX_ROUNDS),
    default=DEFAULT_MAX_ROUNDS,
    show_default=True,
    help="Stop a game here, as nobody's win.",
)
@click.option(
    "--records",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save each game's record in this folder.",
)
@json_option
def command(
    names: tuple[str, ...],
    games: int,
    seed: int | None,
    board: str,
    rules: Rules,
    max_rounds: int,
    records: Path | None,
    as_json: bool,
) -> None:
    """Let two to six bots play seeded games, with the seats rotated.

    \b
    Example:
      kamchatka match easy greedy greedy random --games 1000 --seed 1
    """
    seed = secrets.randbelow(10**6) if seed is None else seed
    match = Match(names, rules, board=board, seed=seed, max_rounds=max_rounds)
    warn_if_slow()
    if records:
        records.mkdir(parents=True, exist_ok=True)
    standings, errors = Standings(match.names), Console(stderr=True)
    results = match.games(games, records=bool(records))
    hidden = not errors.is_terminal
    for result in track(results, "Playing", games, console=errors, transient=True, disable=hidden):
        standings.add(result)
        if records and result.record:
            path = records / f"seed-{seed}-game-{result.number + 1:0{len(str(games))}}.txt"
            path.write_text(result.record, encoding="utf-8")
    if as_json:
        print_json(_report(standings, seed))
    else:
        _print_table(standings, seed)


def _report(standings: Standings, seed: int) -> dict[str, object]:
    wins = zip(standings.names, standings.wins, strict=True)
    return {
        "games": standings.games,
        "seed": seed,
        "turns": standings.turns,
        "moves": standings.moves,
        "cpu_seconds": standings.cpu_seconds,
        "unfinished": standings.unfinished,
        "compiled": IS_COMPILED,
        "bots": [{"name": name, "wins": count} for name, count in wins],
    }


def _print_table(standings: Standings, seed: int) -> None:
    for name, wins in zip(standings.names, standings.wins, strict=True):
        click.echo(f"{name:<10}{wins:>10,g} wins {wins / standings.games:>7.1%}")
    click.echo(f"{standings.games:,} games with seed {seed}, {standings.unfinished:,} unfinished")
