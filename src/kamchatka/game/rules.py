"""The options of a game, and the presets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from kamchatka import reading
from kamchatka.engine.codes import CARD_VALUES, MAX_PLAYERS

MAX_ROUNDS = 1_000_000

PRESETS: dict[str, dict[str, str]] = {
    "classic": {"territory_bonus": "per-set", "mission_win": "end-of-turn"},
    "parker-1993": {"territory_bonus": "per-turn", "mission_win": "at-once"},
}
CHOICES: dict[str, tuple[str, ...]] = {
    "preset": tuple(PRESETS),
    "goal": ("world", "mission", "capital"),
    "setup": ("standard", "deal", "auto"),
    "first_turn": ("placer", "reroll"),
    "card_values": CARD_VALUES,
    "territory_bonus": ("per-set", "per-turn", "none"),
    "fortify": ("adjacent", "connected"),
    "fortify_timing": ("last", "any"),
    "mission_win": ("end-of-turn", "at-once"),
    "stolen_kill": ("counts", "fallback"),
}
NUMBERS = {"defence_dice": (2, 3), "missions": (12, 14)}
# The word for each limit's absence, and its largest value.
LIMITS = {"capitals_to_win": ("all", MAX_PLAYERS - 1), "round_limit": ("none", MAX_ROUNDS)}

_FROM_PRESET: Any = object()
_TYPED_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """A preset, and the options that differ from it. A bad value raises `ValueError`.

    >>> Rules(preset="parker-1993", goal="mission").mission_win
    'at-once'
    """

    preset: Literal["classic", "parker-1993"] = "classic"
    goal: Literal["world", "mission", "capital"] = "world"
    setup: Literal["standard", "deal", "auto"] = "standard"
    neutral: bool = True
    first_turn: Literal["placer", "reroll"] = "placer"
    card_values: Literal["rising", "plus-one", "fixed", "none"] = "rising"
    territory_bonus: Literal["per-set", "per-turn", "none"] = _FROM_PRESET
    fortify: Literal["adjacent", "connected"] = "adjacent"
    fortify_timing: Literal["last", "any"] = "last"
    defence_dice: Literal[2, 3] = 2
    missions: Literal[12, 14] = 12
    mission_win: Literal["end-of-turn", "at-once"] = _FROM_PRESET
    stolen_kill: Literal["counts", "fallback"] = "counts"
    capitals_to_win: int | None = None
    round_limit: int | None = None

    def __post_init__(self) -> None:
        for option in OPTIONS:
            value = getattr(self, option)
            if value is _FROM_PRESET:
                value = PRESETS[self.preset][option]
            with reading.at(option):
                object.__setattr__(self, option, _checked(option, value))

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> "Rules":
        given = reading.mapping(options).items()
        return cls(**{reading.choice(key, "option", OPTIONS): value for key, value in given})

    def to_dict(self) -> dict[str, Any]:
        """The preset, and each option that differs from it."""
        usual = _DEFAULTS | PRESETS[self.preset]
        chosen = {option: getattr(self, option) for option in OPTIONS}
        return {key: v for key, v in chosen.items() if key == "preset" or v != usual[key]}

    def replace(self, **options: Any) -> "Rules":
        """These rules with some options changed."""
        return replace(self, **options)

    def __repr__(self) -> str:
        shown = (item for item in self.to_dict().items() if item != ("preset", "classic"))
        return f"Rules({', '.join(f'{option}={value!r}' for option, value in shown)})"


_DEFAULTS = {field.name: field.default for field in fields(Rules)}
OPTIONS = tuple(_DEFAULTS)


def parse_rules(assignments: Iterable[str]) -> Rules:
    """Rules from typed text, such as `goal=mission` and `round_limit=20`."""
    options: dict[str, object] = {}
    for assignment in assignments:
        option, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise ValueError(f"expected OPTION=VALUE, not {reading.quoted(assignment)}")
        is_number = text.isdecimal() and len(text) < 20
        options[option] = int(text) if is_number else _TYPED_FLAGS.get(text.lower(), text)
    return Rules.from_dict(options)


def _checked(option: str, value: object) -> object:
    if option in CHOICES:
        return reading.choice(value, "value", CHOICES[option])
    if option in NUMBERS:
        if type(value) is not int or value not in NUMBERS[option]:
            raise reading.unknown("value", value, [str(number) for number in NUMBERS[option]])
        return value
    if option in LIMITS:
        absent, most = LIMITS[option]
        is_absent = value is None or (isinstance(value, str) and value.lower() == absent)
        return None if is_absent else reading.whole(value, 1, most)
    return reading.flag(value)
