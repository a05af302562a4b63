"""A game in the form in which it is stored: its record, cut up so that a move adds one line."""

from dataclasses import dataclass, field
from typing import Any

from kamchatka.game.game import Game
from kamchatka.game.record_writer import write_result, write_step
from kamchatka.game.replay import play_through
from kamchatka.table.plan import bots_of, has_real_dice


@dataclass(frozen=True)
class Progress:
    """All that changes with a move, apart from the lines.

    `version` counts the changes that everybody sees; `revision` counts the secret ones too.
    `delegated` are the people whose starting armies are being placed for them.
    """

    summary: dict[str, Any]
    counters: dict[str, int] = field(default_factory=dict)
    delegated: list[str] = field(default_factory=list)
    version: int = 0
    revision: int = 0


@dataclass(frozen=True)
class Saved:
    opening: str
    lines: list[str]
    secret: bytes
    progress: Progress

    def record(self) -> str:
        result = write_result(self.progress.summary["winners"])
        return "\n".join([self.opening, *self.lines, result, ""])


def opening_of(game: Game) -> str:
    """The tags and position of a game that has no moves yet."""
    return game.record().removesuffix(write_result(game.winners) + "\n")


def from_record(record: str, secret: bytes) -> Saved:
    """Check a whole record, and cut it up. Raises `InvalidRecord`."""
    games = play_through(record)
    game = next(games)
    opening = opening_of(game)
    *_, game = game, *games
    return Saved(opening, [*map(write_step, game.steps)], secret, Progress(summarise(game)))


def summarise(game: Game) -> dict[str, Any]:
    """What a list of games shows, so that listing them replays none."""
    bots = bots_of(game)
    return {
        "players": [
            {
                "name": name,
                "colour": game.colour(name),
                "bot": bots.get(name),
                "territories": len(game.territories(name)),
            }
            for name in game.players
        ],
        "board": game.board.name,
        "goal": game.rules.goal,
        "real_dice": has_real_dice(game),
        "phase": game.phase,
        "round": game.round,
        "to_move": game.to_move,
        "winners": list(game.winners),
    }
