"""What every command prints the same way: refusals and JSON."""

import json
from collections.abc import Callable
from typing import Any

import click

from kamchatka.reading import printable

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")


def print_json(value: object, default: Callable[[Any], object] | None = None) -> None:
    """Print one line of JSON. `default` converts the values that JSON has no form for."""
    click.echo(json.dumps(value, default=default))


class Refusal(click.ClickException):
    """Bad input: one message, and exit status 2."""

    exit_code = 2

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))
