"""Bots against bots."""

from kamchatka.arena.match import GameResult, Match, Standings

__all__ = ["GameResult", "Match", "Standings"]
