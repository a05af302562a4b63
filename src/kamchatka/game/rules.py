"""The one table of a game's options. Their words are in `locales/en/option.ftl`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, Literal, NamedTuple, get_args

from kamchatka import reading
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.messages import Message

MAX_ROUNDS = 1_000_000

_FROM_PRESET: Any = object()
_TYPED_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Option(NamedTuple):
    """What is known of an option, beyond its type and default. Forms show it where it matters."""

    topic: Literal["game", "setup", "cards", "attack", "fortify", "winning"]
    goal: str | None = None  # the only goal under which it matters
    players: int | None = None  # the only number of players for which it does
    limits: tuple[int, int] | None = None  # for a number that may be absent: its least and most
    absent: str = "none"  # the word for that absence
    choices: tuple[str | int, ...] = ()  # taken from its type


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """A preset, and the options that differ from it. A bad value raises `ValueError`.

    >>> Rules(preset="parker-1993", goal="mission").mission_win
    'at-once'
    """

    preset: Annotated[Literal["classic", "parker-1993"], Option("game")] = "classic"
    goal: Annotated[Literal["world", "mission", "capital"], Option("game")] = "world"
    setup: Annotated[Literal["standard", "deal", "auto"], Option("setup")] = "standard"
    neutral: Annotated[bool, Option("setup", players=2)] = True
    first_turn: Annotated[Literal["placer", "reroll"], Option("setup")] = "placer"
    card_values: Annotated[Literal["rising", "plus-one", "fixed", "none"], Option("cards")] = (
        "rising"
    )
    card_cap: Annotated[int | None, Option("cards", limits=(4, 1_000_000))] = None
    territory_bonus: Annotated[Literal["per-set", "per-turn", "none"], Option("cards")] = (
        _FROM_PRESET
    )
    fortify: Annotated[Literal["adjacent", "connected"], Option("fortify")] = "adjacent"
    fortify_timing: Annotated[Literal["last", "any"], Option("fortify")] = "last"
    defence_dice: Annotated[Literal[2, 3], Option("attack")] = 2
    missions: Annotated[Literal[12, 14], Option("winning", "mission")] = 12
    mission_win: Annotated[Literal["end-of-turn", "at-once"], Option("winning", "mission")] = (
        _FROM_PRESET
    )
    stolen_kill: Annotated[Literal["counts", "fallback"], Option("winning", "mission")] = "counts"
    capitals_to_win: Annotated[
        int | None, Option("winning", "capital", limits=(1, MAX_PLAYERS - 1), absent="all")
    ] = None
    round_limit: Annotated[int | None, Option("winning", limits=(1, MAX_ROUNDS))] = None

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            value = getattr(self, name)
            if value is _FROM_PRESET:
                value = PRESETS[self.preset][name]
            with reading.at(name):
                object.__setattr__(self, name, _checked(option, value))

    @classmethod
    def from_dict(cls, options: Mapping[str, Any]) -> "Rules":
        given = reading.mapping(options).items()
        return cls(**{reading.choice(key, "option", OPTIONS): value for key, value in given})

    def to_dict(self) -> dict[str, Any]:
        """The preset, and each option that differs from it."""
        usual = _DEFAULTS | PRESETS[self.preset]
        return {key: v for key, v in values_of(self).items() if key == "preset" or v != usual[key]}

    def replace(self, **options: Any) -> "Rules":
        """These rules with some options changed."""
        return replace(self, **options)

    def __repr__(self) -> str:
        shown = (item for item in self.to_dict().items() if item != ("preset", "classic"))
        return f"Rules({', '.join(f'{option}={value!r}' for option, value in shown)})"


PRESETS: dict[str, dict[str, str]] = {
    "classic": {"territory_bonus": "per-set", "mission_win": "end-of-turn"},
    "parker-1993": {"territory_bonus": "per-turn", "mission_win": "at-once"},
}


def _with_choices(kind: object, option: Option) -> Option:
    choices = (True, False) if kind is bool else get_args(kind)
    return option if option.limits else option._replace(choices=choices)


OPTIONS = {field.name: _with_choices(*get_args(field.type)) for field in fields(Rules)}
_DEFAULTS = {field.name: field.default for field in fields(Rules)}


def values_of(rules: Rules) -> dict[str, Any]:
    """The value of every option."""
    return {name: getattr(rules, name) for name in OPTIONS}


def meaning(name: str, value: str | int | None) -> Message:
    """What an option's value means, in a sentence. A number that is absent has a general one."""
    key = name.replace("_", "-")
    if value is None:
        return Message(f"option-{key}-meaning")
    if OPTIONS[name].limits:
        return Message(f"option-{key}-in-force", value=value)
    return Message(f"option-{key}-{str(value).lower()}-meaning")


def in_force(rules: Rules) -> dict[str, list[Message]]:
    """By topic, the meaning of each option that has a value and matters under the goal."""
    meanings: dict[str, list[Message]] = {}
    for name, value in values_of(rules).items():
        if value is not None and OPTIONS[name].goal in (None, rules.goal):
            meanings.setdefault(OPTIONS[name].topic, []).append(meaning(name, value))
    return meanings


def parse_rules(assignments: Iterable[str]) -> Rules:
    """Read rules from typed text, such as `goal=mission` and `round_limit=20`."""
    options: dict[str, object] = {}
    for assignment in assignments:
        name, equals, text = (part.strip() for part in assignment.partition("="))
        if not equals:
            raise ValueError(Message("setup-not-assignment", value=reading.quoted(assignment)))
        number = reading.typed_integer(text)
        options[name] = _TYPED_FLAGS.get(text.lower(), text) if number is None else number
    return Rules.from_dict(options)


def _checked(option: Option, value: object) -> object:
    if option.limits:
        is_absent = value is None or (isinstance(value, str) and value.lower() == option.absent)
        return None if is_absent else reading.whole(value, *option.limits)
    kind, words = type(option.choices[0]), [str(choice) for choice in option.choices]
    if kind is str:
        return reading.choice(value, "value", words)
    if kind is bool:
        return reading.flag(value)
    if type(value) is not int or value not in option.choices:
        raise reading.unknown("value", value, words)
    return value
