"""Many bots at changing tables, and their ratings."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from kamchatka import reading
from kamchatka.arena.contest import (
    DEFAULT_MAX_ROUNDS,
    Contest,
    checked_bots,
    checked_rules,
    derived_seed,
)
from kamchatka.arena.seating import usual_players
from kamchatka.arena.standings import Z_95, DealOutcome, Standings
from kamchatka.bots.external.remote import DEFAULT_MOVE_TIMEOUT
from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.game.playthrough import game_chance
from kamchatka.game.rules import Rules
from kamchatka.maps.loading import BoardLike

MAX_BOTS = 100


class Rating(NamedTuple):
    """A bot's rating, from `low` to `high` with 95% confidence. 400 more is ten times the wins."""

    bot: int
    name: str
    rating: float
    low: float
    high: float


class Leaderboard(Standings):
    """The standings of a tournament."""

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__(names)
        self._outcomes = Counter[DealOutcome]()

    def ratings(self) -> list[Rating]:
        """The ratings, best first. They are fitted to all the games at once, in any order."""
        from kamchatka.arena.ratings import fit

        under_way = Counter([self._outcome()] if self._deal else [])
        fitted = fit(len(self.names), self._outcomes + under_way)
        ratings = [
            Rating(bot, self.names[bot], rating, rating - Z_95 * error, rating + Z_95 * error)
            for bot, (rating, error) in enumerate(fitted)
        ]
        return sorted(ratings, key=lambda each: -round(each.rating, 6))

    def _close_deal(self) -> None:
        super()._close_deal()
        self._outcomes[self._outcome()] += 1

    def _outcome(self) -> DealOutcome:
        return tuple((bot, self._deal_shares.get(bot, 0)) for bot in sorted({*self._deal[0].seats}))


class Tournament(Contest[Leaderboard]):
    """Each deal seats `players` of the bots (by default four, or all if they are fewer).

    With `teams`, a bot plays all the seats of a team, and a table has two for each by default.

    >>> Tournament(["random", "greedy"], seed=1).run(20).ratings()[0].name
    'greedy'
    """

    _kind = "tournament"

    def __init__(
        self,
        bots: Sequence[str],
        rules: Rules | None = None,
        *,
        players: int | None = None,
        board: BoardLike = "classic",
        seed: int = 0,
        max_rounds: int = DEFAULT_MAX_ROUNDS,
        move_timeout: float = DEFAULT_MOVE_TIMEOUT,
    ) -> None:
        count = len(checked_bots(bots, "a tournament", MAX_BOTS))
        rules = checked_rules(rules)
        if players is None:
            players = usual_players(rules) if rules.teams else min(usual_players(rules), count)
        with reading.at("players"):
            reading.whole(players, 2, MAX_PLAYERS)
        at_table = rules.teams or players
        with reading.at("teams" if rules.teams else "players"):
            if at_table > count:
                raise ValueError(f"{count} bots cannot fill a table of {at_table}")
        super().__init__(bots, rules, players, at_table, board, seed, max_rounds, move_timeout)

    def _new_standings(self) -> Leaderboard:
        return Leaderboard(self.names)

    def _bots_in(self, deal: int) -> tuple[int, ...]:
        """Seat each bot equally often, in a new order, in each cycle of as many deals as bots."""
        bots, at_table = len(self.names), self._bots_at_table
        cycle, place = divmod(deal, bots)
        order = _shuffled(derived_seed(self.seed, cycle, "tables"), bots)
        dealt = place * at_table
        first = dealt + dealt // lcm(bots, at_table)  # moves on by one before a table recurs
        return tuple(order[(first + seat) % bots] for seat in range(at_table))


@lru_cache(maxsize=8)
def _shuffled(seed: int, count: int) -> tuple[int, ...]:
    return game_chance(seed).shuffled("tables", range(count))
