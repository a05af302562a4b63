"""Battle odds: one roll, a battle, a route, a table, and the armies needed.

Attackers are all the armies on the territory, including the one that must stay behind.

>>> from kamchatka import odds
>>> odds.battle(10, 7)
<Battle 10 v 7: 72.61% to win>
"""

from kamchatka.odds.chances import Distribution
from kamchatka.odds.dice import Dice
from kamchatka.odds.digits import format_chance, format_fraction
from kamchatka.odds.needed import armies_needed
from kamchatka.odds.results import Battle, Leg, Route, battle, roll, route
from kamchatka.odds.tables import Cell, Table, table

__all__ = [
    "Battle",
    "Cell",
    "Dice",
    "Distribution",
    "Leg",
    "Route",
    "Table",
    "armies_needed",
    "battle",
    "format_chance",
    "format_fraction",
    "roll",
    "route",
    "table",
]
