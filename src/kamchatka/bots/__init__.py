"""Bots: the one-method protocol, and the built-in ones.

>>> from kamchatka import Game, bots
>>> game = Game.new(["Ann", "Bo", "Cy"], seed=7)
>>> bot = bots.create("easy", seed=1)
>>> bot.choose(game.view(game.to_move)) in game.legal_moves()
True
"""

from kamchatka.bots.builtin import create
from kamchatka.bots.characters import CHARACTERS
from kamchatka.bots.names import NAMES
from kamchatka.bots.protocol import Bot

__all__ = ["CHARACTERS", "NAMES", "Bot", "create"]
