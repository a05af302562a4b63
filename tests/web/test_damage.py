"""One stored game is damaged. It gets a message, and the others are not affected."""

import sqlite3
from contextlib import closing

import pytest
from web.serving import front

from kamchatka.table.storage.database import FILE_NAME

LOSE_LAST_LINE = "DELETE FROM lines WHERE game = ? AND number = 2"
AS_FIRST_RELEASED = (
    "UPDATE games SET progress = CAST(json_remove(CAST(progress AS TEXT), '$.lines') AS BLOB) "
    "WHERE id = ?"
)


def change(server, id, *statements):
    with closing(sqlite3.connect(server.data / FILE_NAME)) as db, db:
        for statement in statements:
            assert db.execute(statement, [id]).rowcount == 1


def three_moves(server):
    id = server.set_up(front())
    with server.join(id) as client:
        for move in ("attack alaska kamchatka", "attack alaska kamchatka", "end"):
            assert client.play("Ann", move)["type"] == "done"
    return id


def listed(server):
    return {game["id"]: game for game in server.http.get("/api/games").json()["games"]}


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        (["UPDATE games SET summary = x'ff00' WHERE id = ?"], "summary cannot be read"),
        (["UPDATE games SET summary = '[]' WHERE id = ?"], "summary cannot be read"),
        (["UPDATE games SET summary = 7 WHERE id = ?"], "summary cannot be read"),
        (["UPDATE games SET progress = '{' WHERE id = ?"], "progress cannot be read"),
        (["UPDATE games SET revision = revision + 1 WHERE id = ?"], "counts of changes differ"),
        (["UPDATE games SET revision = 'many' WHERE id = ?"], "counts of changes differ"),
        ([LOSE_LAST_LINE], "it has 2 of its 3 moves"),
        ([LOSE_LAST_LINE, AS_FIRST_RELEASED], "some are missing"),
        (["DELETE FROM lines WHERE game = ? AND number = 1", AS_FIRST_RELEASED], "2 of its 3"),
        (["UPDATE lines SET line = 'Ann: occupy 3' WHERE game = ? AND number = 1"], "line "),
        (["UPDATE lines SET line = x'ff' WHERE game = ? AND number = 1"], "line "),
        (["UPDATE deals SET opening = 'nonsense' WHERE game = ?"], "record"),
        (["UPDATE deals SET opening = x'ff' WHERE game = ?"], "record"),
        (["DELETE FROM deals WHERE game = ?"], "starting position is missing"),
        (["INSERT INTO parties VALUES (?, 0, 'nonsense')"], "seats cannot be read"),
    ],
)
def test_a_damaged_game_says_so_harms_no_other_and_can_be_deleted(server, statements, cause):
    damaged, sound = three_moves(server), three_moves(server)
    change(server, damaged, *statements)
    with server.join(damaged) as client:
        message = client.last("gone")["message"]
    assert message.startswith("This saved game is damaged")
    assert cause in message
    games = listed(server)
    assert games[damaged].keys() >= games[sound].keys()
    assert ("damaged" in games[damaged], "damaged" in games[sound]) == ("summary" in cause, False)
    with server.join(sound) as client:
        assert client.update["version"] == 3
    assert server.http.delete(f"/api/games/{damaged}").status_code == 204
    assert damaged not in listed(server)


def test_a_game_that_lost_moves_is_not_exported_as_whole(server):
    id = three_moves(server)
    change(server, id, LOSE_LAST_LINE, AS_FIRST_RELEASED)
    response = server.http.get(f"/api/games/{id}/record")
    assert "This saved game is damaged" in response.json()["error"]


def test_a_game_stored_without_its_count_of_moves_plays_on(server):
    id = three_moves(server)
    change(server, id, AS_FIRST_RELEASED)
    with server.join(id) as client:
        assert client.play("Bo", "place kamchatka 1")["type"] == "done"
    assert len(server.game(id).steps) == 4
