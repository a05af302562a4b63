"""A server's database in the first schema. Every later release must pass these as they are."""

import shutil
from pathlib import Path

import pytest
from web.gathering import sit
from web.serving import Server

SAMPLE = Path(__file__).with_name("games-1.sqlite3")
HOST = {"authorization": "Bearer 67a3db6c6a74d8fc1001dfea7d3fbf1c"}
FINISHED, UNFINISHED, LOBBY = "5031f7a4798c0871", "d17317dfe97cf832", "490324f5ea0a242c"
ONE_SCREEN, UPLOADED_MAP = "9b0682872dbd1e4d", "25bafe2ab492954d"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("stored")
    shutil.copyfile(SAMPLE, data / "games.sqlite3")
    with Server(data) as running:
        running.listed = running.visitor.get("/api/games", headers=HOST).json()["games"]
        yield running


def test_the_old_host_link_lists_the_games(server):
    assert [(game["id"], game["phase"], game["online"]) for game in server.listed] == [
        (LOBBY, "lobby", True),
        (UPLOADED_MAP, "reinforce", False),
        (ONE_SCREEN, "claim", False),
        (UNFINISHED, "attack", True),
        (FINISHED, "over", True),
    ]


def test_a_finished_game_is_verified_and_keeps_its_chat(server):
    verdict = server.visitor.get(f"/api/games/{FINISHED}/verdict").json()
    assert (verdict["fault"], verdict["dice"], verdict["cards"]) == (None, 46, 6)
    game = server.game(FINISHED)
    assert (game.winners, game.ending, len(game.steps)) == (("Ann", "Bo", "Cy"), "agreement", 25)
    assert game.tags["secret"].startswith("a06479ca8e7bb85a")
    with server.join(FINISHED, "Cy") as cy:
        assert cy.last("hello")["chat"] == [["Bo", "Truce? Ça suffit"]]
        assert cy.request("rematch")["type"] == "done"


def test_an_unfinished_game_goes_on_with_the_dice_that_were_due(server):
    attack = "attack new-guinea western-australia 1"
    with server.join(UNFINISHED, "Bo") as bo:
        company = bo.company
        assert (company["me"], company["away"], company["drawing"]) == ("Bo", ["Ann"], ["Cy"])
        assert company["times"]["running"] == "Bo"
        assert company["times"]["left"]["Bo"] == pytest.approx([86400, 3600], abs=600)
        assert bo.update["view"]["players"][1]["cards"] == ["congo"]
        assert bo.play("Bo", attack, request="kept", version=13)["type"] == "done"
        assert bo.update["version"] == 15
        bo.play("Bo", attack)
        assert bo.update["events"][0]["rolls"] == [{"attacker": [5], "defender": [2, 1]}]


def test_a_game_at_one_screen_goes_on_with_its_bot(server):
    with server.join(ONE_SCREEN) as host:
        assert host.last("hello")["table"]["bots"] == {"Robo": "greedy"}
        assert host.update["view"]["territories"]["congo"] == ["Robo", 1]
        host.play("Ann", "claim peru")
        host.play("Bo", "claim siam")
        assert host.until(lambda message: message["version"] == 10)["actor"] == "Ann"


def test_an_uploaded_map_is_kept_with_its_game(server):
    assert server.http.get(f"/api/games/{UPLOADED_MAP}/geometry").status_code == 200
    with server.join(UPLOADED_MAP) as host:
        table = host.last("hello")["table"]
        assert (table["board"]["name"], table["hints"]) == ("bay", True)
        host.play("Cy", "place reef 3")
        assert host.update["view"]["territories"] == {
            "old-port": ["Ann", 4],
            "dune": ["Cy", 2],
            "reef": ["Cy", 5],
            "shoal": ["Bo", 4],
        }


def test_a_lobby_keeps_its_commitment_and_deals(server):
    with server.join(LOBBY, "Ann") as ann:
        assert ann.company["lobby"]["commitment"].startswith("c1a45fb12c5395c3")
        sit(ann, "Ann")
        ann.request("start")
        assert [player["name"] for player in ann.update["view"]["players"]] == ["Bo", "Ann", "C"]
        assert ann.last("hello")["table"]["bots"] == {"C": "hard"}
