"""Play from here: a game against bots from a position, or from a move of another game."""

import random

import pytest
from playing import position
from secrets_swapped import with_other_secrets
from web.test_coach import finished, keep, refusal
from web.test_coach_secrets import game_with

from kamchatka import Game
from kamchatka.table.storage.saved_game import from_record
from kamchatka.web.routes.coach import practice

ASKED = {"player": "Bo", "level": "hard", "request": "1"}


def test_a_finished_game_goes_on_from_its_true_position_once_for_each_request(server):
    game = finished()
    path = f"/api/games/{keep(server, game)}/practice"
    first, again, other = (
        server.http.post(path, json=ASKED | {"move": 5, "request": text}).json()["id"]
        for text in "aab"
    )
    assert first == again != other
    started = server.game(first)
    assert (started.tags["seats"], started.steps) == ("bot:hard human bot:hard", ())
    assert (started.to_move, started.armies("northwest-territory")) == ("Bo", 10)
    assert started.position()["players"] == game.position()["players"]
    assert started.position()["deck"] != server.game(other).position()["deck"]


def test_winning_from_a_position_counts_in_no_record(server):
    won = position({"*": ["Ann", 1], "alaska": ["Ann", 900], "kamchatka": ["Bo", 1]}, ("Ann", "Bo"))
    won["rules"] = {"neutral": False}
    before = server.http.get("/api/me/record").json()
    asked = ASKED | {"player": "Ann", "position": won}
    id = server.http.post("/api/analysis/practice", json=asked).json()["id"]
    with server.join(id) as client:
        table = client.last("hello")["table"]
        assert (table["rated"], table["hints"]) == (False, True)
        client.play("Ann", "blitz alaska kamchatka")
        client.play("Ann", "occupy 3")
    assert server.game(id).winners == ("Ann",)
    assert server.http.get("/api/me/record").json() == before


@pytest.mark.parametrize("seat", ["Ann", "Bo"])
def test_a_game_in_progress_gives_away_no_secret(seat, monkeypatch):
    """With the same chance, games that differ only in what Ann cannot see give the same start."""
    view = type(game_with().view("Ann"))
    sample, from_position = view.sample, Game.from_position
    games = [with_other_secrets(game_with(), "Ann", random.Random(n)) for n in (1, 2)]
    monkeypatch.setattr(view, "sample", lambda self: sample(self, 0))
    monkeypatch.setattr(Game, "from_position", lambda given: from_position(given, seed=0))
    starts = []
    for game in games:
        game.tags["seats"] = "human bot:easy bot:easy bot:easy"
        asked = practice.FromGame(seat, "easy", "", move=0)
        starts.append(practice.from_game(from_record(game.record(), b""), asked).opening)
    assert games[0].position() != games[1].position()
    assert starts[0] == starts[1]


def test_no_mission_that_is_dealt_is_already_complete():
    board = {"*": ["Cy", 1], "asia": ["Bo", 1], "africa": ["Bo", 1], "peru": ["Ann", 3]}
    given = position(board | {"europe": ["Ann", 1]}, rules={"goal": "mission"})
    dealt = {practice._dealt(given).view("Bo").mission for _ in range(60)}
    assert len(dealt) > 5
    assert "asia+africa" not in dealt


def test_what_cannot_be_played_is_refused_with_its_cause(server):
    game = finished()
    path, asked = f"/api/games/{keep(server, game)}/practice", ASKED | {"move": 0}
    for change, cause in [
        ({"move": len(game.steps)}, "the game is over"),
        ({"move": -1}, "move"),
        ({"player": "Zed"}, "no player 'Zed'"),
        ({"level": "user:mine"}, "level"),
    ]:
        status, message = refusal(server.http.post(path, json=asked | change))
        assert (status, cause in message) == (400, True), message
    posted = ASKED | {"position": position()}
    assert server.visitor.post(path, json=asked).status_code == 403
    assert server.visitor.post("/api/analysis/practice", json=posted).status_code == 403
    assert (
        server.http.post("/api/analysis/practice", json=posted | {"position": 3}).status_code == 400
    )
