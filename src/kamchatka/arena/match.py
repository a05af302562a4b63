"""Seeded games among the same bots."""

from collections.abc import Sequence
from typing import Unpack

from kamchatka.arena.contest import Conditions, Contest, checked_names
from kamchatka.arena.standings import Standings
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.game.rules import Rules


class Match(Contest[Standings]):
    """Two to six bots, each a built-in name, `file.py:Class` or `run:COMMAND`.

    A game depends only on the seed and its number.

    >>> Match(["greedy", "random"], seed=1).run(10).games
    10
    """

    def __init__(
        self, names: Sequence[str], rules: Rules | None = None, **conditions: Unpack[Conditions]
    ) -> None:
        names = checked_names(names, "a match", MAX_PLAYERS)
        super().__init__(names, rules, players=len(names), **conditions)

    def _new_tally(self) -> Standings:
        return Standings(self.names)
