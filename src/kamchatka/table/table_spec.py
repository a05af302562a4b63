"""What a table is made from, and how a record's tags say who plays each seat."""

from collections.abc import Callable, Collection
from datetime import date
from typing import Any

import msgspec

from kamchatka import bots, reading
from kamchatka.bots import seat_tag
from kamchatka.bots.seat_tag import Occupant
from kamchatka.game.game import Game
from kamchatka.game.players import Player
from kamchatka.game.playthrough import ChanceSource
from kamchatka.game.rules import Rules
from kamchatka.maps import Board
from kamchatka.maps.loading import from_reference
from kamchatka.messages import Message

FindBoard = Callable[[str], Board]

# Places starting armies for those who ask, and stands in for a bot that is not one of ours.
STAND_IN = "easy"
MAX_BOT_NAME = 40


class Seat(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """A person's seat, unless it names a `bot`: a built-in one, or one that the server offers."""

    name: str
    colour: str | None = None
    bot: str | None = None


class TableSpec(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """`board` is the name of a bundled board or the key of an upload, and never a path.

    Unless `hints` says otherwise, they are for one person who plays alone with bots.
    """

    seats: list[Seat]
    rules: dict[str, Any] = {}
    real_dice: bool = False
    board: str = "classic"
    hints: bool | None = None

    @property
    def allows_hints(self) -> bool:
        is_alone = sum(not seat.bot for seat in self.seats) <= 1
        return is_alone if self.hints is None else self.hints

    def deal(
        self,
        chance: ChanceSource,
        find_board: FindBoard = from_reference,
        own_bots: Collection[str] = (),
    ) -> Game:
        """The game at its first move, or a `ValueError` that says what is wrong with the plan."""
        if self.real_dice and any(seat.bot for seat in self.seats):
            raise ValueError(Message("table-real-dice-with-bot"))
        players = [self._player(number, seat) for number, seat in enumerate(self.seats, 1)]
        board = find_board(self.board)
        game = Game.new(players, Rules.from_dict(self.rules), board=board, chance=chance)
        game.tags["date"] = date.today().isoformat()
        seat_tag.write(game, [_occupant(seat, own_bots) for seat in self.seats])
        if self.real_dice:
            game.tags["dice"] = "real"
        if self.hints is not None:
            game.tags["hints"] = "on" if self.hints else "off"
        return game

    def _player(self, number: int, seat: Seat) -> Player:
        with reading.at_worded("table-seat", number=number):
            # With real dice, defenders choose each time, by how many they pick up.
            return Player(
                seat.name, colour=seat.colour, defence="ask" if self.real_dice else "most"
            )


def bots_of(game: Game) -> dict[str, str]:
    """The name of each seat's bot, if it has one. A record never makes us load code."""
    named = zip(game.players, map(_bot, seat_tag.words(game)), strict=False)
    return {player: bot for player, bot in named if bot}


def has_real_dice(game: Game) -> bool:
    return game.tags.get("dice") == "real"


def allows_hints(game: Game) -> bool:
    is_alone = len(game.players) - len(bots_of(game)) <= 1
    return game.tags["hints"] == "on" if "hints" in game.tags else is_alone


def _occupant(seat: Seat, own_bots: Collection[str]) -> Occupant:
    if seat.bot is None:
        return seat_tag.HUMAN
    if seat.bot in own_bots:
        return Occupant("user", seat.bot)
    name = reading.choice(seat.bot, "bot", (*bots.NAMES, *own_bots))
    return Occupant("user" if name in own_bots else "bot", name)


def _bot(word: str) -> str | None:
    try:
        kind, name = seat_tag.read(word)
    except ValueError:
        return STAND_IN
    return None if kind == "human" else name[:MAX_BOT_NAME] or STAND_IN
