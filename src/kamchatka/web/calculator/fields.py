"""A query's fields, read as people type them and as the command line does: `1,000`, `90%`."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction

from kamchatka.odds.limits import quoted, whole

MAX_LENGTH = 600

_THOUSANDS = r"[1-9][0-9]{0,2}(?:,[0-9]{3})+"
_WHOLE = re.compile(rf"[+-]?(?:{_THOUSANDS}|[0-9]+(?:_[0-9]+)*)")
_SPAN = re.compile(r"(?P<first>[^-:]+?)(?:-|\.\.|\N{EN DASH})(?P<last>[^:]+)(?::(?P<step>.+))?")
_LEVEL = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+) *(%?)")


class FieldError(ValueError):
    """A refusal that says which field to mend."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


@contextmanager
def blaming(field: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise FieldError(str(error), field) from None


class Fields:
    """A field left blank is as good as left out."""

    def __init__(self, pairs: Iterable[tuple[str, str]], known: Collection[str]) -> None:
        self.texts: dict[str, str] = {}
        for name, text in pairs:
            if name not in known:
                raise ValueError(f"no field is called {quoted(name)}: try {', '.join(known)}")
            if name in self.texts:
                raise FieldError(f"{name} is given twice", name)
            if len(text) > MAX_LENGTH:
                raise FieldError(f"{name} must be at most {MAX_LENGTH} characters long", name)
            self.texts[name] = text.strip()

    def text(self, name: str) -> str:
        return self.texts.get(name, "")

    def number(self, name: str, what: str, least: int, most: int, default: int) -> int:
        with blaming(name):
            return _whole(self.text(name), what, least, most) if self.text(name) else default

    def numbers(self, name: str, what: str, least: int, most: int) -> list[int]:
        """Spaces make a list, and so do commas, unless they group thousands."""
        items = []
        for word in filter(None, (word.strip(",") for word in self.text(name).split())):
            # `1,00` is on its way to a thousand.
            items += (
                [word] if _WHOLE.fullmatch(word) or re.search(r",0\d", word) else word.split(",")
            )
        with blaming(name):
            return [_whole(item, what, least, most) for item in items]

    def span(self, name: str, what: str, most: int, default: range) -> tuple[int, ...]:
        """`2-20`, `10-100:10` or `5,10,20`."""
        parts = _SPAN.fullmatch(self.text(name))
        if not parts:
            return tuple(self.numbers(name, what, 1, most) or default)
        with blaming(name):
            first, last = (_whole(parts[end].strip(), what, 1, most) for end in ("first", "last"))
            step = _whole((parts["step"] or "1").strip(), "a range's step", 1, most)
        if last < first:
            raise FieldError(f"that range runs backwards: try {last}-{first}", name)
        return tuple(range(first, last + 1, step))

    def chance(self, name: str, what: str, default: str) -> Fraction:
        """`90%`, `0.9` or `90`."""
        text = self.text(name) or default
        parts = _LEVEL.fullmatch(text)
        level = Fraction(parts[1] if parts else 0)
        if level > 1 or text.endswith("%"):
            level /= 100
        if not 0 < level < 1:
            message = f"{what} must be above 0% and below 100%, such as 90%, not {quoted(text)}"
            raise FieldError(message, name)
        return level

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        text = self.text(name).lower() or default
        if text not in choices:
            message = f"{name} must be one of {', '.join(choices)}, not {quoted(self.text(name))}"
            raise FieldError(message, name)
        return text

    def flag(self, name: str) -> bool:
        return self.choice(name, ("0", "1"), "0") == "1"


def _whole(text: str, what: str, least: int, most: int) -> int:
    return whole(int(text.replace(",", "")) if _WHOLE.fullmatch(text) else text, what, least, most)
