"""A query's fields, read as people type them and as the command line does: `1,000`, `90%`."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction

from kamchatka.odds import typed
from kamchatka.reading import quoted

MAX_LENGTH = 600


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
            return typed.number(self.text(name), what, least, most) if self.text(name) else default

    def numbers(self, name: str, what: str, least: int, most: int) -> list[int]:
        with blaming(name):
            return typed.numbers(typed.listed(self.text(name)), what, least, most)

    def span(self, name: str, what: str, most: int, default: range) -> tuple[int, ...]:
        with blaming(name):
            return tuple(typed.span(self.text(name), what, most) if self.text(name) else default)

    def chance(self, name: str, what: str, default: str) -> Fraction:
        with blaming(name):
            return typed.chance(self.text(name) or default, what)

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        text = self.text(name).lower() or default
        if text not in choices:
            message = f"{name} must be one of {', '.join(choices)}, not {quoted(self.text(name))}"
            raise FieldError(message, name)
        return text

    def flag(self, name: str) -> bool:
        return self.choice(name, ("0", "1"), "0") == "1"
