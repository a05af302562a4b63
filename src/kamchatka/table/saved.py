"""A game in the form in which it is stored: its record, cut up so that a move adds one line."""

from dataclasses import dataclass, field
from typing import Any, Self

import msgspec

from kamchatka.game.game import Game
from kamchatka.game.record_writer import write_result, write_step
from kamchatka.game.replay import play_through
from kamchatka.table import fairness
from kamchatka.table.plan import bots_of, has_real_dice

Summary = dict[str, Any]


class Progress(msgspec.Struct, frozen=True, omit_defaults=True):
    """What the record does not say of how far a game has come.

    `counters` are its chance's, and `delegated` the people whose starting armies are being placed
    for them. `version` counts the changes that everybody sees; `revision` the secret ones too.
    """

    counters: dict[str, int] = {}
    delegated: list[str] = []
    version: int = 0
    revision: int = 0

    def revised(self, **changes: object) -> Self:
        return msgspec.structs.replace(self, revision=self.revision + 1, **changes)


@dataclass(frozen=True)
class Saved:
    opening: str
    lines: list[str]
    secret: bytes
    summary: Summary
    progress: Progress = field(default_factory=Progress)

    def record(self) -> str:
        return "\n".join([self.opening, *self.lines, write_result(self.summary["winners"]), ""])

    def start(self) -> Game:
        """The game before its first move."""
        return next(play_through(self.opening))


def opening_of(game: Game) -> str:
    """The tags and position of a game that has no moves yet."""
    return game.record().removesuffix(write_result(game.winners) + "\n")


def from_record(record: str, secret: bytes) -> Saved:
    """Check a whole record, and cut it up. Raises `InvalidRecord`."""
    games = play_through(record)
    game = next(games)
    opening = opening_of(game)
    *_, game = game, *games
    return Saved(opening, [*map(write_step, game.steps)], secret, summarise(game))


def exported(saved: Saved) -> str:
    """The record as people get it: laid out, and with its secret once the game is over."""
    return fairness.revealed(Game.from_record(saved.record()), saved.secret)


def summarise(game: Game) -> Summary:
    """What a list of games shows, so that listing them replays none."""
    bots = bots_of(game)
    return {
        "players": [
            {
                "name": name,
                "colour": game.colour(name),
                "bot": bots.get(name),
                "territories": game._public.held[seat],
            }
            for seat, name in enumerate(game.players)
        ],
        "board": game.board.name,
        "goal": game.rules.goal,
        "real_dice": has_real_dice(game),
        "phase": game.phase,
        "round": game.round,
        "to_move": game.to_move,
        "winners": list(game.winners),
    }
