"""What is read of the league: the standings, and one person's history and rivals."""

from typing import NamedTuple

from kamchatka.table.league.rating import NEWCOMER
from kamchatka.table.storage.database import Database
from kamchatka.table.storage.results import in_any_case

# A rating is within so many deviations of the truth 19 times in 20.
DEVIATIONS = 2

_STANDING = (
    "SELECT person, name, games, wins, draws, rating, deviation, luck, rolls "
    "FROM standings JOIN people ON number = person"
)
# Several bots of one kind in a game are one rival, with the best of their results.
_RIVALS = """
WITH meetings AS (
    SELECT them.person, them.bot, own.share AS own, max(them.share) AS theirs
    FROM result_seats AS own JOIN result_seats AS them USING (result)
    WHERE own.person = ? AND them.side != own.side AND coalesce(them.person, them.bot) NOT NULL
    GROUP BY result, them.person, them.bot
), most AS (
    SELECT person, bot, count(*) AS games,
        sum(own > 0 AND theirs = 0) AS wins, sum(own = 0 AND theirs > 0) AS losses
    FROM meetings GROUP BY person, bot ORDER BY games DESC, bot, person LIMIT ?
)
SELECT person, name, bot, games, wins, losses FROM most LEFT JOIN people ON number = person
ORDER BY games DESC, bot, name
"""


class Standing(NamedTuple):
    """A person's line in the standings. People with equal ratings share a `rank`."""

    rank: int
    person: int
    name: str
    games: int
    wins: int
    draws: int
    rating: int
    uncertainty: int
    luck: float
    rolls: int


class PlayedGame(NamedTuple):
    """One of a person's games, with their rating after it. `game` is None if it was deleted."""

    number: int
    game: str | None
    ended: float
    share: float
    rating: int
    uncertainty: int
    change: int


class Rival(NamedTuple):
    """The games against a person or a kind of bot: `wins` and `losses` are those against them.

    In the rest of the `games`, the two drew or somebody else won.
    """

    person: int | None
    name: str | None
    bot: str | None
    games: int
    wins: int
    losses: int


class ListedPerson(NamedTuple):
    """What tells namesakes apart. `seen` is the Unix time of their devices' last visit."""

    number: int
    name: str
    games: int
    devices: int
    seen: float | None


class _Row(NamedTuple):
    """The columns of `_STANDING`."""

    person: int
    name: str
    games: int
    wins: int
    draws: int
    points: float
    deviation: float
    luck: float
    rolls: int


class Standings:
    """The queries. Each reads one page of an index, or the games of one person."""

    def __init__(self, database: Database) -> None:
        self._rows = database.rows

    def count(self) -> int:
        return int(self._rows("SELECT count(*) FROM standings")[0][0])

    def page(self, limit: int = -1, offset: int = 0) -> list[Standing]:
        """The best first; by default, everybody."""
        query = f"{_STANDING} ORDER BY rating DESC, person LIMIT ? OFFSET ?"
        rows = list(map(_Row._make, self._rows(query, limit, offset)))
        ranks = {row.points: self._rank(row.points) for row in rows[:1]}
        return [
            _standing(ranks.setdefault(row.points, place), row)
            for place, row in enumerate(rows, offset + 1)
        ]

    def of(self, person: int | None) -> Standing | None:
        for row in map(_Row._make, self._rows(f"{_STANDING} WHERE person = ?", person)):
            return _standing(self._rank(row.points), row)
        return None

    def everybody(self, part: str, limit: int, offset: int) -> list[ListedPerson]:
        """The people with this in their name, in the league or not, in the order of their names."""
        rows = self._rows(
            "SELECT number, name, "
            "coalesce((SELECT games FROM standings WHERE person = people.number), 0), "
            "(SELECT count(*) FROM devices WHERE person = people.number), "
            "(SELECT max(seen) FROM devices WHERE person = people.number) FROM people "
            "WHERE name GLOB ? ORDER BY name COLLATE NOCASE, number LIMIT ? OFFSET ?",
            *(f"*{in_any_case(part)}*", limit, offset),
        )
        return [ListedPerson(*row) for row in rows]

    def history(self, person: int, limit: int) -> list[PlayedGame]:
        """A person's latest games that have been rated, the earliest first."""
        rows = self._rows(
            "SELECT number, games.id, ended, share, rating, deviation "
            "FROM result_seats JOIN results ON number = result LEFT JOIN games ON games.id = game "
            "WHERE person = ? AND rating NOT NULL ORDER BY result DESC LIMIT ?",
            person,
            limit + 1,
        )
        games, before = [], round(NEWCOMER.points)
        for number, game, ended, share, points, deviation in reversed(rows):
            rating, uncertainty = round(points), round(DEVIATIONS * deviation)
            games.append(
                PlayedGame(number, game, ended, share, rating, uncertainty, rating - before)
            )
            before = rating
        return games[-limit:]

    def opponents(self, person: int, result: int) -> list[tuple[str | None, str | None]]:
        """Each seat on another side in one game: its person's name, or else its bot, or neither."""
        return self._rows(
            "SELECT name, bot FROM result_seats LEFT JOIN people ON number = person "
            "WHERE result = ?2 AND side != "
            "(SELECT side FROM result_seats WHERE person = ?1 AND result = ?2) ORDER BY seat",
            person,
            result,
        )

    def has_sat(self, person: int | None, game: str | None) -> bool:
        return bool(self._rows("SELECT 1 FROM seats WHERE game = ? AND person = ?", game, person))

    def rivals(self, person: int, limit: int) -> list[Rival]:
        """Those whom a person has played against most."""
        rows = self._rows(_RIVALS, person, limit)
        return [Rival(*row) for row in rows]

    def changes(self, game: str) -> list[tuple[int, int, int]]:
        """Each person's seat in a game, their rating after it and its change, once worked out."""
        rows = self._rows(
            "SELECT seat, rating, (SELECT rating FROM result_seats "
            "WHERE person = own.person AND result < own.result ORDER BY result DESC LIMIT 1) "
            "FROM results JOIN result_seats AS own ON result = number "
            "WHERE game = ? AND person NOT NULL AND rating NOT NULL",
            game,
        )
        return [
            (
                seat,
                round(after),
                round(after) - round(NEWCOMER.points if before is None else before),
            )
            for seat, after, before in rows
        ]

    def _rank(self, points: float) -> int:
        ahead = self._rows("SELECT count(*) FROM standings WHERE rating > ?", points)
        return 1 + int(ahead[0][0])


def _standing(rank: int, row: _Row) -> Standing:
    results = row.games, row.wins, row.draws
    rating = round(row.points), round(DEVIATIONS * row.deviation)
    return Standing(rank, row.person, row.name, *results, *rating, round(row.luck, 1), row.rolls)
