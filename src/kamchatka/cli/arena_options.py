"""The options that `match`, `compare` and `tournament` have in common."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import click

from kamchatka.arena.contest import DEFAULT_MAX_ROUNDS, MAX_GAMES, MAX_WORKERS, Conditions
from kamchatka.arena.journal import stored_seed
from kamchatka.bots.remote import DEFAULT_MOVE_TIMEOUT
from kamchatka.cli.game_options import board_option, rules_option
from kamchatka.cli.output import json_option
from kamchatka.game.rules import MAX_ROUNDS, Rules

Command = TypeVar("Command", bound=Callable[..., Any])

GAME_COUNT = click.IntRange(1, MAX_GAMES)
BOTS_HELP = (
    "A bot is a built-in name, FILE.py:CLASS, or 'run:COMMAND' for a program that speaks the "
    "JSON-lines protocol. Put NAME= before it to name it."
)
FILE = click.Path(dir_okay=False, path_type=Path)
_FOLDER = click.Path(file_okay=False, path_type=Path)

_OPTIONS = [
    click.option("--seed", type=int, help="The same seed plays the same games."),
    board_option,
    rules_option,
    click.option(
        "--max-rounds",
        type=click.IntRange(1, MAX_ROUNDS),
        default=DEFAULT_MAX_ROUNDS,
        show_default=True,
        help="Stop a game here, as nobody's win.",
    ),
    click.option(
        "--move-timeout",
        type=float,
        default=DEFAULT_MOVE_TIMEOUT,
        show_default=True,
        metavar="SECONDS",
        help="A user's bot that takes longer over a move forfeits.",
    ),
    click.option(
        "--workers",
        type=click.IntRange(1, MAX_WORKERS),
        help="Games to play at once.  [default: one a core]",
    ),
    click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask scheduler's workers."),
    click.option(
        "--results",
        type=FILE,
        help="Write each result to this file; run the same command again to resume.",
    ),
    click.option("--records", type=_FOLDER, help="Save each game's record in this folder."),
    click.option(
        "--forfeits",
        type=_FOLDER,
        help="Save the records of forfeits here.  [default: with the records, or in forfeits]",
    ),
    json_option,
]


def arena_options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@dataclass(frozen=True)
class ArenaOptions:
    seed: int | None
    board: str
    rules: Rules
    max_rounds: int
    move_timeout: float
    workers: int | None
    scheduler: str | None
    results: Path | None
    records: Path | None
    forfeits: Path | None
    as_json: bool

    def conditions(self) -> Conditions:
        """Without `--seed`, a resumed run keeps its seed and a new one draws one."""
        seed = self.seed
        if seed is None and self.results:
            seed = stored_seed(self.results)
        return Conditions(
            board=self.board,
            seed=secrets.randbelow(10**6) if seed is None else seed,
            max_rounds=self.max_rounds,
            move_timeout=self.move_timeout,
        )
