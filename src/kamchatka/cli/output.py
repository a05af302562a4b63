"""What every command prints the same way: refusals and JSON."""

import json

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot steer the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


class Refusal(click.ClickException):
    """Bad input: one message, and exit status 2."""

    exit_code = 2

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))
