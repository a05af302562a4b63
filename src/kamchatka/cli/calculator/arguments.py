"""A command's arguments as words: `10v7` is two."""

import re

import click

# Lets a negative number through as an argument, to be refused as a number.
NUMBERS_AS_ARGUMENTS = {"ignore_unknown_options": True}

_VERSUS = re.compile(r"(?<![a-z])vs?\.?(?![a-z])|\s+", re.IGNORECASE)


def words_of(arguments: tuple[str, ...]) -> list[str]:
    """Split at each `v` or `vs`. Unknown options arrive here too, so that `-3` can be a number."""
    for argument in arguments:
        if re.match(r"--|-[a-z]", argument, re.IGNORECASE):
            ctx = click.get_current_context()
            known = [name for option in ctx.command.params for name in option.opts]
            raise click.NoSuchOption(argument.partition("=")[0], possibilities=known, ctx=ctx)
    line = " ".join(arguments).replace(" %", "%")
    return [word.strip(",") for word in _VERSUS.split(line) if word.strip(",")]
