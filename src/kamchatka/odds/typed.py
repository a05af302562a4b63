"""Numbers as people type them: `1,000`, `90%`, `2-20`."""

import re
from fractions import Fraction

from kamchatka.odds.limits import MAX_ARMIES, whole
from kamchatka.reading import quoted

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+|[0-9]+(_[0-9]+)+")
_RANGE = re.compile(r"([^-:]+?)(?:-|\.\.|\N{EN DASH})([^:]+)(?::(.+))?")
_CHANCE = re.compile(r"([0-9]{1,20}(?:\.[0-9]{0,100})?|\.[0-9]{1,100}) *(%?)")


def number(text: str, what: str, least: int = 1, most: int = MAX_ARMIES) -> int:
    digits = re.sub("[,_]", "", text) if _GROUPED.fullmatch(text.lstrip("+-")) else text
    if not re.fullmatch(r"[+-]?[0-9]+", digits):
        raise ValueError(f"{what} must be a whole number, not {quoted(text)}")
    if len(digits) > 30:
        raise ValueError(f"{what} must be from {least:,} to {most:,}, not {quoted(text)}")
    return whole(int(digits), what, least, most)


def numbers(texts: list[str], what: str, least: int = 1, most: int = MAX_ARMIES) -> list[int]:
    """Commas make a list (`3,5,2`), unless they group thousands (`1,000`)."""
    return [number(item, what, least, most) for text in texts for item in _items(text)]


def listed(text: str) -> list[str]:
    """The words of a list such as `3, 5 2`."""
    return [word.strip(",") for word in text.split() if word.strip(",")]


def _items(text: str) -> list[str]:
    # No number starts with a zero, so `1,00` is a slip and not a list.
    is_one = _GROUPED.fullmatch(text.lstrip("+-")) or re.search(",0[0-9]", text)
    return [text] if is_one else text.split(",")


def span(text: str, what: str, most: int = MAX_ARMIES) -> range | list[int]:
    """Read `2-20`, `10-100:10` (with a step), `7` or `5,10,20`."""
    match = _RANGE.fullmatch(text)
    if not match:
        return numbers(listed(text) or [text], what, 1, most)
    first, last = (number(match[end].strip(), what, 1, most) for end in (1, 2))
    if first > last:
        raise ValueError(f"the range of {what} {text} runs backwards: try {last}-{first}")
    return range(first, last + 1, number((match[3] or "1").strip(), "a range's step", 1, most))


def chance(text: str, what: str, example: float = 0.9) -> Fraction:
    """Read `90%`, `0.9` or `90`: a number above 1 can only be a percentage."""
    if match := _CHANCE.fullmatch(text.strip()):
        value = Fraction(match[1])
        value /= 100 if match[2] or value > 1 else 1
        if 0 < value < 1:
            return value
    such = f"such as {100 * example:g}% or {example:g}"
    raise ValueError(f"{what} must be above 0% and below 100%, {such}, not {quoted(text)}")
