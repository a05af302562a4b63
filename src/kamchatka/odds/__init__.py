"""Battle odds: one roll, a battle, a route, a table, and the armies needed."""

from kamchatka.odds.chances import Distribution
from kamchatka.odds.dice import Dice
from kamchatka.odds.digits import format_chance, format_fraction
from kamchatka.odds.results import Battle, Route, battle, route

__all__ = [
    "Battle",
    "Dice",
    "Distribution",
    "Route",
    "battle",
    "format_chance",
    "format_fraction",
    "route",
]
