"""Moves at a table where the players roll real dice and type them in."""

from dataclasses import replace

from kamchatka.errors import IllegalMove
from kamchatka.game.events import Event
from kamchatka.game.game import Game
from kamchatka.game.moves import Attack, Blitz, Defend, Move, SetDefence
from kamchatka.messages import Message


def play(game: Game, move: Move, player: str) -> tuple[Event, ...]:
    """Make a move. An attack brings both sides' dice, and so the defender's choice of how many."""
    if isinstance(move, Blitz):
        raise IllegalMove(Message("table-real-dice-blitz"))
    if isinstance(move, SetDefence):
        raise IllegalMove(Message("table-real-dice-standing-order"))
    if not isinstance(move, Attack):
        return game.play(move, by=player)
    if move.roll is None:
        raise IllegalMove(Message("table-real-dice-needs-roll"))
    if player != game.to_move:
        raise IllegalMove(Message("table-not-to-move", player=player))
    if not _asks_defender(game, move):
        return game.play(move)
    game.play(replace(move, roll=None))
    return game.play(Defend(len(move.roll.defender), move.roll))


def _asks_defender(game: Game, attack: Attack) -> bool:
    trial = game.copy(seed=0)
    trial.play(replace(attack, roll=None))
    return trial.phase == "defend"
