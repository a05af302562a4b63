"""Dealing a table's game. The methods are jobs that a worker can do."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from itertools import cycle
from random import Random
from typing import NamedTuple

from kamchatka import bots, reading
from kamchatka.bots import seat_tag
from kamchatka.bots.names import WITH_CHARACTER, BotName, read_character
from kamchatka.game.game import Game
from kamchatka.game.players import Player
from kamchatka.game.rules import Rules
from kamchatka.maps import Board
from kamchatka.messages import Message
from kamchatka.table.chance import CountedChance, commitment_to, key_of
from kamchatka.table.storage.saved_game import LOBBY, Progress, SavedGame, opening_of, summarise
from kamchatka.table.table_spec import ANY_CHARACTER, Seat, TableSpec


class Deal(NamedTuple):
    """All that decides a new game. Dealing raises `ValueError` for a fault in the `spec`."""

    spec: TableSpec
    board: Board
    own_bots: Collection[str]
    secret: bytes
    entropy: Sequence[str] = ()

    def saved(self) -> SavedGame:
        """The game at its first move, ready to be stored."""
        chance = CountedChance(key_of(self.secret, self.entropy))
        game = self._game(chance)
        if not self.spec.real_dice:
            game.tags["commitment"] = commitment_to(self.secret)
        if self.entropy:
            game.tags["entropy"] = " ".join(self.entropy)
        progress = Progress(chance.counters)
        return SavedGame(opening_of(game), [], self.secret, summarise(game), progress)

    def saved_and_started(self) -> tuple[SavedGame, Game]:
        saved = self.saved()
        return saved, saved.start()

    def saved_lobby(self) -> SavedGame:
        """A lobby to be stored. A trial deal, never played, finds faults and keeps the board."""
        if self.spec.real_dice:
            raise ValueError(Message("table-real-dice-on-several-devices"))
        if all(seat.bot for seat in self.spec.seats):
            raise ValueError(Message("table-needs-person"))
        trial = self._game(CountedChance(b""))
        summary = summarise(trial) | {"phase": LOBBY, "to_move": None}
        return SavedGame(opening_of(trial), [], self.secret, summary)

    def _game(self, chance: CountedChance) -> Game:
        spec = self.spec
        if spec.real_dice and any(seat.bot for seat in spec.seats):
            raise ValueError(Message("table-real-dice-with-bot"))
        players = [self._player(number, seat) for number, seat in enumerate(spec.seats, 1)]
        rules = Rules.from_dict(spec.rules)
        if spec.real_dice and rules.dice == "steady":
            raise ValueError(Message("table-real-dice-steady"))
        game = Game.new(players, rules, board=self.board, chance=chance)
        game.tags["date"] = date.today().isoformat()
        seat_tag.write(game, self._occupants())
        if spec.real_dice:
            game.tags["dice"] = "real"
        if spec.hints is not None or spec.rated:
            game.tags["hints"] = "on" if spec.allows_hints else "off"
        if spec.rated is False:
            game.tags["rated"] = "off"
        return game

    def _player(self, number: int, seat: Seat) -> Player:
        # With real dice, defenders choose each time, by how many they pick up.
        defence = "ask" if self.spec.real_dice else "most"
        with reading.at_worded("table-seat", number=number):
            return Player(seat.name, colour=seat.colour, defence=defence)

    def _occupants(self) -> list[seat_tag.Occupant]:
        """Seats that take any character get those that no other has, for as long as they last."""
        shuffled = Random(commitment_to(self.secret)).sample(bots.CHARACTERS, len(bots.CHARACTERS))
        chosen = {reading.fold(seat.character or "") for seat in self.spec.seats}
        spare = cycle(sorted(shuffled, key=chosen.__contains__))
        return [self._occupant(seat, spare) for seat in self.spec.seats]

    def _occupant(self, seat: Seat, spare: Iterator[str]) -> seat_tag.Occupant:
        known = (*bots.NAMES, *self.own_bots)
        name = None if seat.bot is None else reading.choice(seat.bot, "bot", known)
        if name is None or name in self.own_bots:
            if seat.character not in (None, ANY_CHARACTER):
                raise ValueError(Message("table-character-needs-bot", player=seat.name))
            return seat_tag.Occupant("user", name) if name else seat_tag.HUMAN
        if seat.character == ANY_CHARACTER:
            character = next(spare) if name in WITH_CHARACTER else None
        else:
            character = None if seat.character is None else read_character(name, seat.character)
        return seat_tag.Occupant("bot", str(BotName(name, character=character)))
