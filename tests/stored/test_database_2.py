"""A database in the second schema: a club, a slow game of teams in fog, and a kept map.

Every later release must pass these as they are.
"""

import shutil
from pathlib import Path

import pytest
from web.serving import Server, plan_of

from kamchatka import load_board

SAMPLE, GAME = Path(__file__).with_name("games-2.sqlite3"), "738faf8d6688a60a"
DEVICES = {
    "Bo": "e4c1b4816b6e1c624e454db8f48397a2",
    "Cy": "1d6887acca4f9bd33c5383d23086869a",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("stored")
    shutil.copyfile(SAMPLE, data / "games.sqlite3")
    with Server(data) as running:
        yield running


def seat_of(server, name):
    cookie = f"kamchatka-device-850c7dc49e00={DEVICES[name]}"
    return server.join(GAME, "a stranger", additional_headers={"cookie": cookie})


def test_the_league_keeps_its_results(server):
    players = server.visitor.get("/api/league").json()["players"]
    assert [(p["name"], p["games"], p["wins"], p["rating"], p["luck"]) for p in players] == [
        ("Ann", 1, 1, 1656, 2.5),
        ("Bo", 1, 0, 1422, -1.2),
        ("Cy", 1, 0, 1422, -1.3),
    ]


def test_devices_keep_their_seats_and_a_team_its_chat(server):
    for name, teams in ("Bo", []), ("Cy", [["Ann", "Siam next", True]]):
        with seat_of(server, name) as client:
            assert client.company["me"] == name
            assert client.last("hello")["chat"] == [["Bo", "Hello"], *teams]


def test_the_game_goes_on_with_its_clock_memory_and_the_steady_dice_that_were_due(server):
    with seat_of(server, "Bo") as bo:
        assert bo.company["times"]["left"]["Bo"] == pytest.approx([259_200, 0], abs=600)
        assert bo.update["view"]["players"][1]["last_seen"]["iceland"] == ["Cy", 4, 1]
        bo.play("Bo", "blitz central-america eastern-united-states")
        assert bo.update["events"][0]["rolls"] == [
            {"attacker": [5, 2, 2], "defender": [6]},
            {"attacker": [4, 4], "defender": [1]},
        ]


def test_a_kept_map_is_listed_and_can_be_played(server):
    [kept] = server.http.get("/api/boards").json()["kept"]
    made = server.http.post("/api/games", json=plan_of("Ann", "Bo") | {"board": kept["key"]})
    assert server.game(made.json()["id"]).board == load_board(SAMPLE.with_name("map-1.json"))
