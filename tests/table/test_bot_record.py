from contextlib import closing

import pytest
from playing import CLASSIC
from web.serving import front

from kamchatka.table.game_table import ChangeRequest
from kamchatka.table.storage import bot_record
from kamchatka.table.storage.store import Store
from kamchatka.table.table_spec import Seat, TableSpec


@pytest.mark.parametrize(
    ("bots", "teams", "winners", "counted"),
    [
        ([None, "hard", "easy"], [], "A", {"hard": (1, 1)}),
        ([None, "easy", "easy"], [], "AB", {"easy": (1, 0)}),
        ([None, "easy", "expert", "medium"], ["AC", "BD"], "AC", {"medium": (1, 1)}),
        ([None, None, "easy"], [], "A", {}),
        ([None, "mine", "easy"], [], "A", {}),
        (["easy", "easy"], [], "A", {}),
    ],
)
def test_a_game_counts_once_against_the_strongest_rival(tmp_path, bots, teams, winners, counted):
    players = [{"name": name, "bot": bot} for name, bot in zip("ABCD", bots, strict=False)]
    summary = {"players": players, "teams": [*map(list, teams)], "winners": [*winners]}
    with closing(Store(tmp_path)) as store:
        with store.database.transaction() as db:
            bot_record.add(db, "game", summary)
            bot_record.add(db, "game", summary)
        tallies = bot_record.tallies(store.database, None, is_host=True)
    assert {level: tally for level, tally in tallies.items() if tally.games} == counted


def test_the_games_of_an_earlier_release_are_counted_if_they_were_dealt_here(
    registry, reopen, run, table_at
):
    seats = [Seat("Ann"), Seat("Bo", bot="medium")]
    tables = [
        reopen(run(registry.create(TableSpec(seats, {"setup": "auto"}), CLASSIC))) for _ in "123"
    ]
    tables[0].play(ChangeRequest("Ann", 0), "resign")
    tables[1].play(ChangeRequest("Bo", 0), "resign")
    imported = table_at(front(), seats="human bot:hard bot:hard")
    for bot in ("Bo", "Cy"):
        imported.play(ChangeRequest(bot, 0), "resign")
    database = registry.store.database
    counted = bot_record.tallies(database, None, is_host=True)
    assert (counted["medium"], counted["hard"]) == ((2, 1), (0, 0))
    with database.transaction() as db:
        db.execute("DELETE FROM bot_games")
        bot_record.SCHEMA.fill(db)
    assert bot_record.tallies(database, None, is_host=True) == counted
