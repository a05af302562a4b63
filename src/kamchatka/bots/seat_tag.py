"""A record's `seats` tag, which has a word for each seat: `human`, `bot:LEVEL` or `user:NAME`.

A user's bot is only named, since a record may come from anybody and must never lead to code.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple

from kamchatka.bots.builtin import canonical_name
from kamchatka.bots.spec import BotSpec
from kamchatka.game.game import Game

TAG = "seats"


class Occupant(NamedTuple):
    """Who plays a seat. `name` is a built-in bot's proper name, or the name of a user's bot."""

    kind: Literal["human", "bot", "user"]
    name: str = ""

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}" if self.name else self.kind


HUMAN = Occupant("human")


def occupant_for(spec: BotSpec) -> Occupant:
    is_builtin = spec.kind == "builtin"
    return Occupant("bot", spec.text) if is_builtin else Occupant("user", spec.short_name)


def write(game: Game, occupants: list[Occupant]) -> None:
    game.tags[TAG] = " ".join(map(str, occupants))


def words(game: Game) -> list[str]:
    """The tag's words. A record without the tag is a game among people."""
    return game.tags.get(TAG, f"{HUMAN} " * len(game.players)).split()


def people(game: Game) -> list[str]:
    """The players whom the tag calls human."""
    seats = zip(game.players, words(game), strict=False)
    return [player for player, word in seats if word.lower() == HUMAN.kind]


def users_bots(tags: Mapping[str, str]) -> list[int]:
    """The seats that a record's tags give to users' bots."""
    seats = enumerate(tags.get(TAG, "").lower().split())
    return [seat for seat, word in seats if word.startswith("user:")]


def builtin_bots(game: Game) -> dict[int, str]:
    """The built-in bot in each seat that the tag gives one."""
    found = {}
    for seat, word in enumerate(words(game)):
        with suppress(ValueError):
            if (occupant := read(word)).kind == "bot":
                found[seat] = occupant.name
    return found


def read(word: str) -> Occupant:
    """One word of the tag. Raises `ValueError` for a built-in bot that does not exist."""
    kind, _, name = word.partition(":")
    match kind.lower():
        case "human":
            return HUMAN
        case "user":
            return Occupant("user", name)
        case "bot":
            return Occupant("bot", canonical_name(name))
    return Occupant("bot", canonical_name(word))
