"""What all the coach's answers can do."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from kamchatka.game.moves import Move


@dataclass(frozen=True, slots=True)
class Answer:
    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values, with moves in their notation."""
        return {each.name: _plain(getattr(self, each.name)) for each in fields(self)}


def _plain(value: object) -> object:
    if isinstance(value, Answer):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return str(value) if isinstance(value, Move) else value
