"""Bots against bots: matches, sequential comparisons and rated tournaments."""

from kamchatka.arena.comparison import Comparison, Verdict
from kamchatka.arena.contest import Match
from kamchatka.arena.results import Forfeit, GameResult
from kamchatka.arena.standings import Interval, Standings
from kamchatka.arena.tournament import Leaderboard, Rating, Tournament

__all__ = [
    "Comparison",
    "Forfeit",
    "GameResult",
    "Interval",
    "Leaderboard",
    "Match",
    "Rating",
    "Standings",
    "Tournament",
    "Verdict",
]
