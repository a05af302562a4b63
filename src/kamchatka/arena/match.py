"""Seeded games among the same bots."""

from collections.abc import Sequence

from kamchatka.arena.contest import DEFAULT_MAX_ROUNDS, Contest, checked_bots
from kamchatka.arena.standings import Standings
from kamchatka.bots.external.remote import DEFAULT_MOVE_TIMEOUT
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.game.rules import Rules
from kamchatka.maps.loading import BoardLike


class Match(Contest[Standings]):
    """Two to six bots, each a built-in name, `file.py:Class` or `run:COMMAND`.

    A game depends only on the seed and its number.

    >>> Match(["greedy", "random"], seed=1).run(10).games
    10
    """

    def __init__(
        self,
        bots: Sequence[str],
        rules: Rules | None = None,
        *,
        board: BoardLike = "classic",
        seed: int = 0,
        max_rounds: int = DEFAULT_MAX_ROUNDS,
        move_timeout: float = DEFAULT_MOVE_TIMEOUT,
    ) -> None:
        players = len(checked_bots(bots, "a match", MAX_PLAYERS))
        super().__init__(bots, rules, players, board, seed, max_rounds, move_timeout)

    def _new_standings(self) -> Standings:
        return Standings(self.names)
