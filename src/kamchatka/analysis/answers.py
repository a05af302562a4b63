"""The base class of the coach's answers, and their form as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from kamchatka.game.moves import Move


@dataclass(frozen=True, slots=True)
class Answer:
    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values, with moves in their notation."""
        return to_json(self, keeps_messages=False)


def to_json(answer: Answer, *, keeps_messages: bool = True) -> dict[str, Any]:
    """An answer's fields, with `Message`s for `with_words`. Unset optional ones are left out."""

    def convert(value: object) -> object:
        if isinstance(value, Answer):
            return to_json(value, keeps_messages=keeps_messages)
        if isinstance(value, Mapping):
            return {str(key): convert(item) for key, item in value.items()}
        if isinstance(value, tuple):
            return [convert(item) for item in value]
        return str(value) if isinstance(value, Move if keeps_messages else (Move, str)) else value

    return {
        field.name: convert(value)
        for field in fields(answer)
        if (value := getattr(answer, field.name)) is not None or field.default is not None
    }
