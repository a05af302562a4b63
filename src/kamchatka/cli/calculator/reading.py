"""Numbers as people type them: `10v7`, `1,000`, `90%`, `2-20`."""

import re
from fractions import Fraction

import click

from kamchatka.odds.limits import MAX_ARMIES, quoted, whole

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+|[0-9]+(_[0-9]+)+")
_RANGE = re.compile(r"([^-:]+?)(?:-|\.\.|\N{EN DASH})([^:]+)(?::(.+))?")
_CHANCE = re.compile(r"([0-9]{1,20}(?:\.[0-9]{0,100})?|\.[0-9]{1,100}) *(%?)")
_VERSUS = re.compile(r"(?<![a-z])vs?\.?(?![a-z])|\s+", re.IGNORECASE)


def words(arguments: tuple[str, ...]) -> list[str]:
    """Split at each `v` or `vs`. Unknown options arrive here too, so that `-3` can be a number."""
    for argument in arguments:
        if re.match(r"--|-[a-z]", argument, re.IGNORECASE):
            ctx = click.get_current_context()
            known = [name for option in ctx.command.params for name in option.opts]
            raise click.NoSuchOption(argument.partition("=")[0], possibilities=known, ctx=ctx)
    line = " ".join(arguments).replace(" %", "%")
    return [word.strip(",") for word in _VERSUS.split(line) if word.strip(",")]


def number(text: str, what: str, least: int = 1, most: int = MAX_ARMIES) -> int:
    digits = re.sub("[,_]", "", text) if _GROUPED.fullmatch(text.lstrip("+-")) else text
    if not re.fullmatch(r"[+-]?[0-9]+", digits):
        raise ValueError(f"{what} must be a whole number, not {quoted(text)}")
    if len(digits) > 30:
        raise ValueError(f"{what} must be from {least:,} to {most:,}, not {quoted(text)}")
    return whole(int(digits), what, least, most)


def numbers(texts: list[str], what: str) -> list[int]:
    """Commas make a list (`3,5,2`), unless they group thousands (`1,000`)."""
    return [number(item, what) for text in texts for item in _items(text)]


def _items(text: str) -> list[str]:
    # No number starts with a zero, so `1,00` is a slip and not a list.
    is_one = _GROUPED.fullmatch(text.lstrip("+-")) or re.search(",0[0-9]", text)
    return [text] if is_one else text.split(",")


def span(text: str, what: str) -> range | list[int]:
    """Read `2-20`, `10-100:10` (with a step), `7` or `5,10,20`."""
    match = _RANGE.fullmatch(text)
    if not match:
        return numbers([text], what)
    first, last = number(match[1], what), number(match[2], what)
    if first > last:
        raise ValueError(f"the range of {what} {text} runs backwards: try {last}-{first}")
    return range(first, last + 1, number(match[3] or "1", "a range's step"))


def chance(text: str, what: str) -> Fraction:
    """Read `90%`, `0.9` or `90`: a number above 1 can only be a percentage."""
    if match := _CHANCE.fullmatch(text.strip()):
        value = Fraction(match[1])
        value /= 100 if match[2] or value > 1 else 1
        if 0 < value < 1:
            return value
    raise ValueError(
        f"{what} must be above 0% and below 100%, such as 90% or 0.9, not {quoted(text)}"
    )
