"""The names of the built-in bots: a level, and perhaps a budget and a character."""

from typing import NamedTuple

from kamchatka import reading
from kamchatka.bots.characters import CHARACTERS
from kamchatka.messages import Message

NAMES = ("random", "greedy", "easy", "medium", "hard", "expert", "master")
WITH_CHARACTER = NAMES[NAMES.index("medium") :]
WITH_BUDGET = NAMES[NAMES.index("expert") :]
MAX_NODES = 1_000_000


class BotName(NamedTuple):
    """As in `hard`, `hard:raider`, `expert:20000` and `expert:20000:raider`."""

    level: str
    nodes: int | None = None
    character: str | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


def read_name(text: str) -> BotName:
    """The parts of a built-in bot's name, however it is spelt, or a `ValueError`."""
    level, *parts = text.split(":", 2) if isinstance(text, str) else [text]
    name = BotName(reading.choice(level, "bot", NAMES))
    for part in parts:
        is_word = part.strip()[:1].isalpha()
        if name.character is None and (is_word or name.nodes is not None):
            name = name._replace(character=_read_last_part(name, part))
        else:
            name = name._replace(nodes=_read_budget(name.level, part))
    return name


def _read_last_part(name: BotName, text: str) -> str:
    """The character. Where a budget could stand instead, the error names both."""
    if name.level in WITH_BUDGET and name.nodes is None and reading.fold(text) not in CHARACTERS:
        choices, value = list(CHARACTERS), reading.quoted(text)
        raise ValueError(Message("bot-not-budget-or-character", choices=choices, value=value))
    return read_character(name.level, text)


def read_character(level: str, text: str) -> str:
    if level not in WITH_CHARACTER:
        raise ValueError(Message("bot-takes-no-character", bot=level))
    return reading.choice(text, "character", CHARACTERS)


def _read_budget(level: str, text: str) -> int:
    if level not in WITH_BUDGET:
        raise ValueError(Message("bot-takes-no-budget", bot=level))
    nodes = reading.typed_integer(text.strip().replace(",", "").replace("_", ""))
    with reading.at_worded("bot-budget", bot=level):
        return reading.whole(text if nodes is None else nodes, 1, MAX_NODES)
