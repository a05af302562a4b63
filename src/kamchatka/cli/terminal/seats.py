"""Who sits where: `Ann` is a person, and `bot:easy` a bot."""

from collections import Counter
from collections.abc import Sequence

from kamchatka import bots, reading
from kamchatka.bots.builtin import canonical_name
from kamchatka.game.game import Game
from kamchatka.game.players import name_key

BOT = "bot:"
HUMAN = "human"
TAG = "seats"


def kind(seat: str) -> str:
    """`human`, or `bot:` and a bot's proper name."""
    return BOT + canonical_name(seat[len(BOT) :]) if seat.lower().startswith(BOT) else HUMAN


def player_names(seats: Sequence[str]) -> list[str]:
    """People keep their names. Bots are called by their level, and numbered if need be."""
    wanted = [seat if kind(seat) == HUMAN else kind(seat).split(":")[1].title() for seat in seats]
    uses, numbers = Counter(map(name_key, wanted)), Counter[str]()
    names = []
    for seat, name in zip(seats, wanted, strict=True):
        if kind(seat) != HUMAN and uses[name_key(name)] > 1:
            numbers[name] += 1
            name = f"{name} {numbers[name]}"
        names.append(name)
    return names


def assign(game: Game, seats: Sequence[str]) -> None:
    """Note in the game's tags which seats are bots'."""
    if len(seats) != len(game.players):
        raise ValueError(
            f"this game has {len(game.players)} seats ({', '.join(game.players)}), "
            f"but {len(seats)} were given"
        )
    game.tags[TAG] = " ".join(map(kind, seats))


def seated_bots(game: Game, seed: int | None) -> dict[str, bots.Bot]:
    """A new bot for each player whose seat is a bot's. A game without the tag has only people."""
    with reading.at(f"the record's {TAG}"):
        assign(game, game.tags.get(TAG, f"{HUMAN} " * len(game.players)).split())
    return {
        player: bots.create(seat.removeprefix(BOT), seed=None if seed is None else seed * 8 + index)
        for index, (player, seat) in enumerate(
            zip(game.players, game.tags[TAG].split(), strict=True)
        )
        if seat != HUMAN
    }
