"""What a table is made from, and how a record's tags say who plays each seat."""

from datetime import date
from typing import Any

import msgspec

from kamchatka import bots, reading
from kamchatka.game.game import ChanceSource, Game
from kamchatka.game.players import Player
from kamchatka.game.rules import Rules

HUMAN, BOT_PREFIX = "human", "bot:"
# Places starting armies for those who ask, and stands in for a bot that is not one of ours.
STAND_IN = "easy"


class Seat(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """A person's seat, unless it names a built-in `bot`."""

    name: str
    colour: str | None = None
    bot: str | None = None


class Plan(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    seats: list[Seat]
    rules: dict[str, Any] = {}
    real_dice: bool = False

    def deal(self, chance: ChanceSource) -> Game:
        """The game at its first move, or a `ValueError` that says what is wrong with the plan."""
        if self.real_dice and any(seat.bot for seat in self.seats):
            raise ValueError("a game with real dice is for people only: a bot cannot roll them")
        players = [self._player(number, seat) for number, seat in enumerate(self.seats, 1)]
        game = Game.new(players, Rules.from_dict(self.rules), chance=chance)
        game.tags["date"] = date.today().isoformat()
        game.tags["seats"] = " ".join(map(_kind, self.seats))
        if self.real_dice:
            game.tags["dice"] = "real"
        return game

    def _player(self, number: int, seat: Seat) -> Player:
        with reading.at(f"seat {number}"):
            # With real dice, defenders choose each time, by how many they pick up.
            return Player(
                seat.name, colour=seat.colour, defence="ask" if self.real_dice else "most"
            )


def bots_of(game: Game) -> dict[str, str]:
    """The built-in bot of each seat that has one. A record never makes us load other code."""
    kinds = zip(game.players, game.tags.get("seats", "").lower().split(), strict=False)
    named = {player: kind.removeprefix(BOT_PREFIX) for player, kind in kinds if kind != HUMAN}
    return {player: bot if bot in bots.NAMES else STAND_IN for player, bot in named.items()}


def has_real_dice(game: Game) -> bool:
    return game.tags.get("dice") == "real"


def _kind(seat: Seat) -> str:
    return HUMAN if seat.bot is None else BOT_PREFIX + reading.choice(seat.bot, "bot", bots.NAMES)
