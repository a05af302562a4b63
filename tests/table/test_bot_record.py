from contextlib import closing

import pytest

from kamchatka.table.storage import bot_record
from kamchatka.table.storage.store import Store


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
