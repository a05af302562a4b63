"""The options that the calculator's commands have in common."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from kamchatka.odds import typed
from kamchatka.odds.dice import VARIANTS, Dice
from kamchatka.odds.limits import MAX_ARMIES, MAX_DECIMALS, MAX_DICE, MAX_FACES

Command = Callable[..., None]

# Lets a negative number through as an argument, to be refused as a number.
NUMBERS_AS_ARGUMENTS = {"ignore_unknown_options": True}

_PICTURES = (".png", ".svg", ".pdf")


def number_option(
    name: str, help: str, least: int, most: int = MAX_ARMIES, default: int | None = None
) -> Callable[[Command], Command]:
    def read(_: click.Context, __: click.Parameter, text: str | None) -> int | None:
        return default if text is None else typed.number(text, name, least, most)

    return click.option(name, metavar="N", callback=read, help=help)


def decimals_option(help: str, default: int | None) -> Callable[[Command], Command]:
    return number_option("--decimals", help, 0, MAX_DECIMALS, default)


def _check_picture(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    """Refuse before the work is done."""
    if path is None:
        return None
    if path.suffix.lower() not in _PICTURES:
        raise ValueError(f"--plot needs a name that ends in {', '.join(_PICTURES)}, not {path}")
    try:
        import kamchatka.odds.plots  # noqa: F401
    except ImportError as error:
        raise ValueError(str(error)) from error
    return path


plot_option = click.option(
    "--plot",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_check_picture,
    help="Also save a picture: .png, .svg or .pdf.",
)
garrison_option = number_option(
    "--garrison", "Keep N armies out of the fight on each territory attacked from.", 1, default=1
)

_RULES = [
    number_option("--stop-at", "Give up on having N armies or fewer.", 0),
    click.option(
        "--attacking-only",
        is_flag=True,
        help="Count attackers without the army that stays behind, as most papers do.",
    ),
    click.option(
        "--dice",
        "variant",
        type=click.Choice(list(VARIANTS), case_sensitive=False),
        default="classic",
        help="capital: the defender rolls up to 3. zombie: the attacker wins ties.",
    ),
    number_option("--attacker-dice", "The most dice that the attacker rolls.", 1, MAX_DICE),
    number_option("--defender-dice", "The most dice that the defender rolls.", 1, MAX_DICE),
    number_option("--attacker-faces", "Faces on the attacker's dice.", 2, MAX_FACES),
    number_option("--defender-faces", "Faces on the defender's dice.", 2, MAX_FACES),
    number_option("--attacker-bonus", "Add N to the attacker's highest die.", 0, MAX_FACES),
    number_option("--defender-bonus", "Add N to the defender's highest die.", 0, MAX_FACES),
    click.option(
        "--ties",
        type=click.Choice(["attacker", "defender"], case_sensitive=False),
        help="Who wins a tie.",
    ),
]


def rules_options(command: Command) -> Command:
    """Add the threshold, counting and dice options, passed on as one dict of keywords, `rules`."""

    @wraps(command)
    def gather(variant: str, stop_at: int | None, attacking_only: bool, **options: Any) -> None:
        given = {field.name: options.pop(field.name) for field in fields(Dice)}
        dice = replace(Dice.named(variant), **{k: v for k, v in given.items() if v is not None})
        command(
            rules={"stop_at": stop_at, "dice": dice, "attacking_only": attacking_only}, **options
        )

    decorated: Command = gather
    for option in reversed(_RULES):
        decorated = option(decorated)
    return decorated
