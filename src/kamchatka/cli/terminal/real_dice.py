"""Dice that people roll themselves, and type in after `=`."""

from collections.abc import Callable

from kamchatka.cli.terminal.screen import Screen
from kamchatka.errors import IllegalMove
from kamchatka.game import notation
from kamchatka.game.game import Game
from kamchatka.game.moves import Attack, Blitz
from kamchatka.maps.internal import labelled
from kamchatka.messages import Message, message_of
from kamchatka.table import real_dice

ROLLING_VERBS = ("attack", "blitz", "defend")


def check_allowed(game: Game) -> None:
    if game.rules.dice == "steady":
        raise IllegalMove(Message("terminal-real-dice-steady"))


def blitz(game: Game, move: Blitz, first: str, screen: Screen, on_roll: Callable[[], None]) -> None:
    """Fight a blitz as single rolls: the `first`, if it is given, and then a line for each."""
    game.copy(seed=0).play(move)  # refuses it before any dice are asked for
    line = first.strip()
    screen.say(Message("terminal-real-blitz"), "dim")
    while game.phase == "attack" and game.armies(move.source) > move.stop:
        line = line or screen.prompt.ask(_label(game, move) + " ").strip()
        if not line:
            return
        try:
            _roll(game, Attack(move.source, move.target, roll=notation.parse_roll(line)))
        except IllegalMove as error:
            screen.say(Message("common-sentence", text=message_of(error)), "red")
        else:
            screen.narrate()
            on_roll()
        line = ""


def _roll(game: Game, attack: Attack) -> None:
    attacker = str(game.to_move)
    real_dice.play(game.copy(), attack, attacker)  # It may be two moves, and must not fail between.
    real_dice.play(game, attack, attacker)


def _label(game: Game, move: Blitz) -> str:
    return Message(
        "terminal-real-blitz-prompt",
        source=labelled(game.board).territories[move.source].name,
        attackers=game.armies(move.source),
        target=labelled(game.board).territories[move.target].name,
        defenders=game.armies(move.target),
    )
