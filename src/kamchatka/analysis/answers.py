"""The coach's answers about a position, and the form of all its answers as JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from kamchatka.game.moves import Move


@dataclass(frozen=True, slots=True)
class Answer:
    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values, with moves in their notation."""
        return to_json(self, keeps_messages=False)


@dataclass(frozen=True, slots=True)
class Step(Answer):
    """One thing to do, as `text` says it. The other fields are None where they do not apply.

    `kind` is a move's verb, with `attack` for a whole battle: blitz down to `stop` armies.
    `chance` is that this step's target falls, counting the battles that lead to it. Then `all`
    armies move in, or the `fewest`, or they `split`: so many move in for so many left.
    In a turn that was played, `conquered` says how an attack ended. A truce is with `player`, for
    so many `turns`. `is_guess` is true where the step rests on a guess at what the fog hides.
    Every step of a `Plan` says `why` it is made.
    """

    kind: str
    text: str
    source: str | None = None
    target: str | None = None
    armies: int | None = None
    cards: tuple[str, ...] | None = None
    chance: float | None = None
    stop: int | None = None
    moves_in: str | None = None
    split: Mapping[int, int] | None = field(default=None, repr=False, hash=False)
    conquered: bool | None = None
    player: str | None = None
    turns: int | None = None
    is_guess: bool | None = None
    why: str | None = None

    def __str__(self) -> str:
        return str(self.text)


@dataclass(frozen=True, slots=True, repr=False)
class Plan(Answer):
    """What to do and why. `chance` is exact: that every attack of its `steps` succeeds.

    `moves` is the same in move notation, supposing that each attack succeeds without a loss.
    `notes` say what was left out or guessed, and `cut_short` that a better plan may exist.
    If it attacks what the fog hides, `is_guess` is true, and `chance` is exact only for a guess.
    """

    player: str
    reason: str
    chance: float
    moves: tuple[Move, ...]
    steps: tuple[Step, ...]
    notes: tuple[str, ...]
    cut_short: bool
    is_guess: bool | None = None

    def __str__(self) -> str:
        lines = [self.reason]
        for number, step in enumerate(self.steps, 1):
            lines.append(f"{number:>3}. {step}")
            if step.why not in (None, self.reason):
                lines.append(f"       {step.why}")
        return "\n".join([*lines, *self.notes])

    def __repr__(self) -> str:
        return f"<Plan for {self.player}: {self.reason}>"


@dataclass(frozen=True, slots=True, repr=False)
class Threat(Answer):
    """That `player` could take `territory` in their next turn, and so break `continent`, if any.

    `chance` weighs `with_set` and `without_set` by `set_chance`, that their hand holds a set.
    The `steps` are for the likelier of the two. In fog `is_guess` is true: all rests on a guess.
    """

    player: str
    continent: str | None
    territory: str
    chance: float
    without_set: float
    with_set: float
    set_chance: float
    text: str
    steps: tuple[Step, ...]
    cut_short: bool
    is_guess: bool | None = None

    def __str__(self) -> str:
        return str(self.text)

    def __repr__(self) -> str:
        return f"<Threat: {self.text}>"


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
        each.name: convert(value)
        for each in fields(answer)
        if (value := getattr(answer, each.name)) is not None or each.default is not None
    }
