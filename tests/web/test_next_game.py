"""Playing again, and the record against each level of bot."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from web.devices import Browser, start
from web.serving import front, plan_of

from kamchatka import bots


def again(server, id, request="tap"):
    return server.http.post(f"/api/games/{id}/again", json={"request": request})


def record(answer):
    return {
        each["level"]: (each["wins"], each["games"]) for each in answer["levels"] if each["games"]
    }


def test_playing_again_repeats_all_but_the_dice_and_a_repeated_request_makes_one_game(server):
    plan = plan_of("Ann", "Bo", "Cy:hard", setup="auto", fog="light", card_cap=12)
    plan["seats"][0]["colour"] = "plum"
    id = server.http.post("/api/games", json=plan | {"hints": True, "rated": False}).json()["id"]
    with ThreadPoolExecutor() as taps:
        [made] = {each.json()["id"] for each in taps.map(again, [server] * 3, [id] * 3)}
    old, new = server.game(id), server.game(made)
    assert (new.players, new.rules, new.colour("Ann")) == (old.players, old.rules, "plum")
    assert {tag for tag in old.tags | new.tags if old.tags.get(tag) != new.tags.get(tag)} == {
        "commitment"
    }
    assert again(server, id).json()["id"] == made != again(server, id, "another").json()["id"]
    assert server.visitor.post(f"/api/games/{id}/again", json={"request": ""}).status_code == 403
    assert "by a rematch" in again(server, server.invite("Ann", "Bo")).json()["error"]
    assert again(server, "unknown").status_code == 404


def test_a_table_is_dealt_a_mix_of_characters_which_play_again_and_count_as_their_level(server):
    plan = plan_of("Ann", "Bo:easy", *(f"{name}:hard" for name in "CDEFGH"), setup="auto")
    for seat in plan["seats"]:
        seat["character"] = "any"
    plan["seats"][2]["character"] = "Raider"
    id = server.http.post("/api/games", json=plan | {"rated": True}).json()["id"]
    words = server.game(id).tags["seats"].split()
    assert words[:3] == ["human", "bot:easy", "bot:hard:raider"]
    assert sorted(words[2:]) == sorted(f"bot:hard:{each}" for each in bots.CHARACTERS)
    with server.join(id) as client:
        table = client.received[0]["table"]
    assert (table["bots"]["C"], table["characters"]["C"], table["rated"]) == (
        "hard",
        "raider",
        True,
    )
    assert server.game(again(server, id).json()["id"]).tags["seats"].split() == words


@pytest.mark.parametrize(
    ("seat", "reason"),
    [
        ({"character": "raider"}, "Bo cannot have a character"),
        ({"bot": "easy", "character": "raider"}, "only the bots from medium up"),
        ({"bot": "hard", "character": "pirate"}, "there is no character 'pirate'"),
    ],
)
def test_a_character_that_a_seat_cannot_have_is_refused(server, seat, reason):
    answer = server.http.post(
        "/api/games", json={"seats": [{"name": "Ann"}, {"name": "Bo"} | seat]}
    )
    assert (answer.status_code, reason in answer.json()["error"]) == (400, True)


def test_a_game_counts_for_its_player_as_soon_as_they_are_out(server):
    def resign(id, client=None):
        with client or server.join(id) as seat:
            assert seat.play("Ann", "resign")["type"] == "done"

    before = record(server.http.get("/api/me/record").json())
    rivals = "Bo:easy", "Cy:medium"
    id = server.create("Ann", *rivals, setup="auto")
    resign(id)
    server.http.delete(f"/api/games/{id}")
    resign(server.set_up(front(), seats="human bot:hard bot:hard"))
    ann, table = Browser(server), server.invite("A", "Bo:greedy", setup="auto")
    ann.sit(table, "Ann")
    start(server, table)
    resign(table, ann.at(table))
    wins, games = before.get("medium", (0, 0))
    assert record(server.http.get("/api/me/record").json()) == before | {
        "medium": (wins, games + 1)
    }
    anns = ann.send("GET", "/api/me/record").json()
    assert (record(anns), anns["next"]) == ({"greedy": (0, 1)}, "easy")
    assert record(server.visitor.get("/api/me/record").json()) == {}
