"""The results of rated games. They outlive their games, and the rest of the league follows them."""

import sqlite3
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from kamchatka.bots import seat_tag
from kamchatka.game.players import name_key
from kamchatka.table.chance import commitment_to
from kamchatka.table.storage.database import SchemaPart
from kamchatka.table.storage.first_release import settled_games
from kamchatka.table.storage.people import insert_person
from kamchatka.table.storage.saved_game import Summary
from kamchatka.table.table_spec import Seat, TableSpec


class Result(NamedTuple):
    """How a rated game ended, at a Unix time."""

    ended: float
    summary: Summary


def is_rated(tags: Mapping[str, str], summary: Summary, secret: bytes) -> bool:
    """Whether a stored game counts. Imports and real dice have no commitment to its secret."""
    spec = TableSpec(
        [Seat(player["name"], bot=player["bot"]) for player in summary["players"]],
        hints=tags["hints"] == "on" if "hints" in tags else None,
        rated=False if tags.get("rated") == "off" else None,
    )
    is_ours = not seat_tag.users_bots(tags)
    return spec.is_rated and is_ours and tags.get("commitment") == commitment_to(secret)


def add(
    db: sqlite3.Connection, id: str, result: Result, named: Callable[[str], int] | None = None
) -> None:
    """Enter a result in its people's records. Its ratings and its luck are worked out later.

    A game at one screen counts for the people that `named` finds for its seats' names.
    """
    query = "INSERT OR IGNORE INTO results (game, ended) VALUES (?, ?)"
    if not (added := db.execute(query, (id, result.ended))).rowcount:
        return
    seated = dict(db.execute("SELECT name, person FROM seats WHERE game = ?", (id,)))
    players, winners = result.summary["players"], result.summary["winners"]
    teams = result.summary.get("teams") or [[player["name"]] for player in players]
    sides = {name: side for side, team in enumerate(teams) for name in team}
    winning_sides, counted = {sides[name] for name in winners}, set()
    named = named or partial(_person_named, db)
    for seat, player in enumerate(players):
        name, bot = player["name"], player["bot"]
        person = None if bot else seated.get(name) if seated else named(name)
        # Two who were merged in the middle of a game count once.
        person = None if person in counted else person
        counted.add(person)
        share = 1 / len(winning_sides) if name in winners else 0
        db.execute(
            "INSERT INTO result_seats (result, seat, person, bot, side, share) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            (added.lastrowid, seat, person, bot, sides[name], share),
        )
        if person:
            db.execute(_COUNT_GAME, (person, share))
            db.execute("UPDATE people SET played = 1 WHERE number = ?", (person,))


def merge(db: sqlite3.Connection, kept: int, gone: int) -> None:
    """Give one person another's results, but for games that both of them were in."""
    db.execute("UPDATE OR IGNORE result_seats SET person = ? WHERE person = ?", (kept, gone))
    db.execute(
        "UPDATE results SET needs_rating = 1 "
        "WHERE number IN (SELECT result FROM result_seats WHERE person = ?)",
        (kept,),
    )
    db.execute(
        "INSERT INTO standings (person, games, wins, draws, luck, rolls) SELECT person, count(*), "
        "sum(share = 1), sum(share > 0 AND share < 1), total(luck), sum(rolls) "
        "FROM result_seats WHERE person = ? GROUP BY person ON CONFLICT (person) "
        "DO UPDATE SET (games, wins, draws, luck, rolls) = "
        "(excluded.games, excluded.wins, excluded.draws, excluded.luck, excluded.rolls)",
        (kept,),
    )


def in_any_case(text: str) -> str:
    """A GLOB pattern for this text. SQLite's own `lower` and `NOCASE` know only A to Z."""

    def pattern(letter: str) -> str:
        cases = {case for case in (letter, letter.lower(), letter.upper()) if len(case) == 1}
        return f"[{''.join(cases)}]" if len(cases) > 1 or letter in "*?[" else letter

    return "".join(map(pattern, text))


_COUNT_GAME = """
INSERT INTO standings (person, games, wins, draws) VALUES (?1, 1, ?2 = 1, ?2 > 0 AND ?2 < 1)
ON CONFLICT (person) DO UPDATE
SET games = games + 1, wins = wins + excluded.wins, draws = draws + excluded.draws
"""


def _person_named(db: sqlite3.Connection, name: str) -> int:
    """Of several with this name, the one with most games. If there is nobody, one is made."""
    found = db.execute(
        "SELECT number FROM people LEFT JOIN standings ON person = number "
        "WHERE name GLOB ? ORDER BY games DESC, number LIMIT 1",
        (in_any_case(name),),
    ).fetchone()
    return int(found[0]) if found else insert_person(db, name)


def _fill(db: sqlite3.Connection) -> None:
    """Enter the first release's games, which had no teams. Seats of one name are one person."""
    people = {name_key(name): n for n, name in db.execute("SELECT number, name FROM people")}

    def named(name: str) -> int:
        if name_key(name) not in people:
            people[name_key(name)] = insert_person(db, name)
        return int(people[name_key(name)])

    for id, ended, summary, tags, secret in settled_games(db):
        names = {player["name"] for player in summary["players"]}
        is_over = summary["phase"] == "over" and names.issuperset(summary["winners"])
        if is_over and is_rated(tags, summary, secret):
            add(db, id, Result(ended, summary), named)


# Results are numbered in the order in which games ended. A seat with neither a `person` nor a `bot`
# was that of somebody who has been removed. Its `share` of the win is 1/N in a draw among N sides,
# and its `rating` the one after the game. `standings` has each person's sums and latest rating.
SCHEMA = SchemaPart(
    """
    CREATE TABLE results (
        number INTEGER PRIMARY KEY,
        game TEXT NOT NULL UNIQUE,
        ended REAL NOT NULL,
        needs_rating INTEGER NOT NULL DEFAULT 1,
        needs_luck INTEGER NOT NULL DEFAULT 1
    );
    CREATE INDEX results_to_rate ON results (number) WHERE needs_rating;
    CREATE INDEX results_without_luck ON results (number) WHERE needs_luck;
    CREATE TABLE result_seats (
        result INTEGER NOT NULL REFERENCES results,
        seat INTEGER NOT NULL,
        person INTEGER REFERENCES people ON DELETE SET NULL,
        bot TEXT,
        side INTEGER NOT NULL,
        share REAL NOT NULL,
        luck REAL NOT NULL DEFAULT 0,
        rolls INTEGER NOT NULL DEFAULT 0,
        rating REAL,
        deviation REAL,
        PRIMARY KEY (result, seat)
    ) WITHOUT ROWID;
    CREATE UNIQUE INDEX result_seats_by_person ON result_seats (person, result);
    CREATE TRIGGER rate_again AFTER UPDATE OF person ON result_seats BEGIN
        UPDATE results SET needs_rating = 1 WHERE number = new.result;
    END;
    CREATE TABLE standings (
        person INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        luck REAL NOT NULL DEFAULT 0,
        rolls INTEGER NOT NULL DEFAULT 0,
        rating REAL NOT NULL DEFAULT 1500,
        deviation REAL NOT NULL DEFAULT 350
    );
    CREATE INDEX standings_by_rating ON standings (rating DESC);
    CREATE INDEX people_by_name ON people (name COLLATE NOCASE);
    """,
    _fill,
)
