"""The coach's routes: what they answer, and whom they refuse."""

import json
import re
from base64 import b64encode
from unittest.mock import ANY

import pytest
from web.gathering import agree_a_draw, gathered, to_move
from web.serving import Server, front, plan_of, token_of
from web.test_boards import BAY

from kamchatka import Game, analysis, maps
from kamchatka.analysis.reviewing.reviewer import Reviewer
from kamchatka.messages import Message
from kamchatka.web.routes.coach import reviews

ALONE = "human bot:easy bot:easy"


def crossroads(**bo):
    """Ann wins by taking Kamchatka. If she does not, Bo wins with 24 territories."""
    return {
        "rules": {"goal": "mission"},
        "players": [
            {"name": "Ann", "mission": "destroy-gold", "cards": ["siam"]},
            {"name": "Bo", "mission": "hold-24", "cards": ["egypt", "ural"]} | bo,
            {"name": "Cy", "mission": "asia+africa"},
        ],
        "territories": {
            "alaska": ["Ann", 90],
            "northwest-territory": ["Ann", 1],
            "kamchatka": ["Cy", 2],
            "*": ["Bo", 2],
        },
        "deck": ["congo"],
    }


def missed_win(*more, seats=ALONE, **bo):
    """Ann attacks the wrong way, with wretched dice."""
    game = Game.from_position(crossroads(**bo), seed=1)
    game.tags["seats"] = seats
    attacks = ["attack alaska alberta = 1 1 1 v 6 6"] * 3
    for move in ("place alaska 3", *attacks, "fortify alaska northwest-territory 9", *more):
        game.play(move)
    return game


def finished():
    game = missed_win()
    game.play(f"place alberta {game.to_place}")
    game.play("end")
    assert game.winners == ("Bo",)
    return game


def keep(server, game):
    return server.import_record(game.record())


def whole_review(client, id):
    review, first = client.get(f"/api/games/{id}/review").json() | {"mistakes": []}, 1
    while first:
        part = client.get(f"/api/games/{id}/review/mistakes", params={"from": first}).json()
        review["mistakes"] += part["mistakes"]
        first = part["next"]
    return review


def refusal(response):
    return response.status_code, response.json()["error"]


def as_json(value):
    return json.loads(json.dumps(value))


def in_english(value):
    """An answer without its `_words`, each of which must say what the text beside it does."""
    if isinstance(value, list):
        return [in_english(item) for item in value]
    if not isinstance(value, dict):
        return value
    for field in value.keys() & {"reason", "text", "summary", "notes"}:
        assert worded(value.get(f"{field}_words", [])) == value[field]
    return {key: in_english(item) for key, item in value.items() if not key.endswith("_words")}


def worded(words):
    if isinstance(words, dict):
        return Message(words["key"], **{name: worded(arg) for name, arg in words["args"].items()})
    return [worded(item) for item in words] if isinstance(words, list) else words


@pytest.mark.parametrize(
    ("asked", "function", "arguments"),
    [
        ({}, "advise", ()),
        (
            {"question": "reach", "target": "japan", "source": "alaska"},
            "reach",
            ("japan", "alaska"),
        ),
        (
            {"question": "continent", "continent": "north-america"},
            "take_continent",
            ("north-america",),
        ),
        ({"question": "eliminate", "player": "Cy"}, "eliminate", ("Cy",)),
    ],
)
def test_a_position_gets_the_librarys_answer(server, asked, function, arguments):
    answer = server.visitor.post("/api/analysis", json=asked | {"position": front()}).json()
    plan = getattr(analysis, function)(front(), *arguments)
    assert in_english(answer) == {"plan": as_json(plan.to_dict())}


def test_threats_are_by_the_player_named(server):
    position = front()
    position["territories"]["ontario"] = ["Cy", 12]
    asked = {"question": "threats", "player": "Cy", "position": position}
    threats = server.http.post("/api/analysis", json=asked).json()["threats"]
    assert {threat["player"] for threat in threats} == {"Cy"}
    for threat in in_english(threats):
        assert threat["summary"] == re.sub(r": [<>]?\d+%", "", threat["text"]) != threat["text"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"position": front(to_move="Di")}, "to_move: there is no player 'Di'"),
        ({"position": front(), "question": "reach"}, "needs a 'target'"),
        ({"position": front(), "question": "reach", "target": "atlantis"}, "atlantis"),
        ({"position": front(), "question": "why"}, "not a question for the coach"),
        ({"question": "advice"}, "position: expected an object"),
        ([], "expected an object"),
    ],
)
def test_a_bad_question_is_refused_with_its_cause(server, body, cause):
    status, message = refusal(server.http.post("/api/analysis", json=body))
    assert status == 400
    assert cause in message


def test_a_position_never_makes_the_server_read_a_file(server, tmp_path):
    board, file = tmp_path / "classic.json", tmp_path / "position.json"
    board.write_text(json.dumps(maps.load_board("classic").to_dict()))
    file.write_text(json.dumps(front()))
    for position, cause in [(front(board=str(board)), "bundled board"), (str(file), "an object")]:
        asked = server.http.post("/api/analysis", json={"position": position})
        assert cause in refusal(asked)[1]
        assert cause in refusal(server.http.post("/api/analysis/position", json=position))[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_position_file_is_read_as_people_save_it_and_gains_no_secrets(server, encoding):
    players = [
        {"Name": "Zoë", "cards": ["North Africa"], "card_count": 3, "mission": "Hold-24"},
        {"name": "Bo", "card_count": 2},
        "Cy",
    ]
    held = {"Alaska": ["zoë", 9], "peru": ["Cy", 2], "*": ["Bo", 1]}
    typed = {"rules": {"goal": "mission"}, "players": players, "territories": held}
    saved = json.dumps(typed, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    file = server.http.post("/api/analysis/position", content=saved)
    position = file.json()
    assert [(p["cards"], p.get("card_count"), p.get("mission")) for p in position["players"]] == [
        (["north-africa"], 3, "hold-24"),
        ([], 2, None),
        ([], None, None),
    ]
    assert (position["phase"], "deck" in position) == ("start", False)
    assert (position["territories"]["alaska"], len(position["territories"])) == (["Zoë", 9], 42)
    assert server.http.post("/api/analysis/position", content=file.content).text == file.text


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"\x89PNG\xff\xfe", "not UTF-8"), (b"{", "ends too early"), (finished().record(), "record")],
    ids=["picture", "cut-short", "record"],
)
def test_what_is_no_position_is_refused_with_its_cause(server, content, cause):
    assert cause in refusal(server.http.post("/api/analysis/position", content=content))[1]


def test_an_uploaded_board_can_be_analysed(server):
    upload = {"map": b64encode(BAY).decode()}
    key = server.http.post("/api/boards", json=upload).json()["key"]
    board = server.http.get(f"/api/analysis/boards/{key}").json()["board"]
    held = {"reef": ["Ann", 9], "shoal": ["Bo", 1], "*": ["Ann", 1]}
    position = {"board": board, "players": ["Ann", "Bo"], "territories": held}
    plan = server.http.post("/api/analysis", json={"position": position}).json()["plan"]
    assert [step["target"] for step in plan["steps"] if step["kind"] == "attack"] == ["shoal"]


def test_a_boards_missions_come_with_their_words(server):
    board = server.http.get("/api/analysis/boards/classic").json()
    assert board["missions"]["asia+africa"] == "hold Asia and Africa"
    for field in ("missions", "extra_missions"):
        assert {id: worded(words) for id, words in board[f"{field}_words"].items()} == board[field]


def test_a_hint_is_the_advice_for_the_seats_own_view(server):
    def hint(**bo):
        id = server.set_up(crossroads(**bo), seats=ALONE)
        return server.http.post(f"/api/games/{id}/hint", json={}).json()["plan"]

    own_view = Game.from_position(crossroads(), seed=1).view("Ann")
    assert in_english(hint()) == as_json(analysis.advise(own_view).to_dict())
    assert hint() == hint(cards=["wild", "wild"], mission="destroy-red")


def test_hints_are_refused_where_they_are_off_and_to_those_without_a_seat(server):
    for seats, hints, client, cause in [
        (("Ann", "Bo"), None, server.http, "Hints are off"),
        (("Ann", "Bo:easy"), False, server.http, "Hints are off"),
        (("Ann", "Bo:easy"), True, server.visitor, "hold a seat"),
    ]:
        id = server.http.post("/api/games", json=plan_of(*seats) | {"hints": hints}).json()["id"]
        status, message = refusal(client.post(f"/api/games/{id}/hint", json={}))
        assert (status, cause in message) == (403, True)


def test_on_several_devices_a_hint_is_for_the_tokens_seat_and_a_review_waits_for_the_end(
    server, monkeypatch
):
    monkeypatch.setattr("web.serving.plan_of", lambda *s, **r: plan_of(*s, **r) | {"hints": True})
    with gathered(server) as (id, clients):
        mover, _ = to_move(clients)
        for name in clients:
            bearer = {"authorization": f"Bearer {token_of(name)}"}
            answer = server.visitor.post(f"/api/games/{id}/hint", json={}, headers=bearer)
            assert answer.status_code == (200 if name == mover else 400)
            assert name != mover or answer.json()["plan"]["player"] == mover
        assert server.http.post(f"/api/games/{id}/hint", json={}).status_code == 403
        ends = "review", "review/mistakes", "position?move=0", "board"
        paths = [f"/api/games/{id}/{end}" for end in ends]
        for path in paths:
            status, message = refusal(server.http.get(path))
            assert (status, "until it is over" in message) == (403, True)
        agree_a_draw(clients)
        assert [server.visitor.get(path).status_code for path in paths] == [200] * 4


def test_a_game_at_one_screen_is_reviewed_for_the_host_alone(server):
    id = keep(server, finished())
    for end in ("review", "review/mistakes", "position?move=0"):
        assert server.visitor.get(f"/api/games/{id}/{end}").status_code == 403


def test_mistakes_can_be_asked_for_by_player(server):
    path = f"/api/games/{keep(server, finished())}/review/mistakes"
    found = (server.http.get(f"{path}?{query}") for query in ("player=Ann", "player=Bo&player=Cy"))
    assert [len(each.json()["mistakes"]) for each in found] == [1, 0]
    assert server.http.get(f"{path}?player=Zed").status_code == 400


def test_a_finished_games_review_is_the_librarys(server):
    review = whole_review(server.http, keep(server, finished()))
    assert (review.pop("judged"), review.pop("own")) == (["Ann", "Bo", "Cy"], ["Ann"])
    assert in_english(review) == as_json(analysis.review(finished()).to_dict())
    assert review["mistakes"][0]["player"] == "Ann"


def test_an_unfinished_games_review_depends_on_no_other_seats_secrets(server):
    def shown(**bo):
        id = keep(server, missed_win(**bo))
        positions = [server.http.get(f"/api/games/{id}/position?move={n}").json() for n in (0, 5)]
        return whole_review(server.http, id), positions

    review, positions = shown()
    assert (review, positions) == shown(cards=["wild", "wild"], mission="destroy-red")
    assert review["judged"] == ["Ann"]
    assert [mistake["player"] for mistake in review["mistakes"]] == ["Ann"]
    assert [p["players"][0].get("mission") for p in positions] == ["destroy-gold", None]


def test_several_people_at_one_screen_see_no_plans_or_cards_before_the_end(server):
    id = keep(server, missed_win(seats="human human bot:easy"))
    review = whole_review(server.http, id)
    assert (review["judged"], review["mistakes"]) == ([], [])
    ann = server.http.get(f"/api/games/{id}/position?move=0").json()["players"][0]
    assert ann == {"name": "Ann", "colour": ANY, "cards": [], "card_count": 1}


def test_a_position_from_a_replay_is_that_of_its_frame(server):
    game = missed_win("defence one Ann", "place peru 1")
    id = keep(server, game)
    held = {}
    for frame in server.http.get(f"/api/games/{id}/replay").json()["frames"]:
        held |= frame["territories"]
        position = server.http.get(f"/api/games/{id}/position?move={frame['move']}").json()
        assert position["territories"] == held
    assert frame["move"] == len(game.steps)
    assert server.http.get(f"/api/games/{id}/position?move={frame['move'] + 1}").status_code == 400


def test_a_review_comes_in_short_jobs_and_judges_no_turn_twice(monkeypatch):
    judged = []
    monkeypatch.setattr(Reviewer, "judge", lambda _, turn: judged.append(turn))
    monkeypatch.setattr(reviews, "JOB_SECONDS", -1)
    record = finished().record() + "# Unlike any other test's.\n"
    for _ in range(2):
        assert [reviews.mistakes(record, ["Ann", "Bo"], n)["next"] for n in (1, 2)] == [2, None]
    assert judged == [1, 2]


def test_what_is_too_large_or_too_often_is_refused(tmp_path):
    limits = {
        "web.routes.coach.routes.MAX_POSITION_BYTES": 1000,
        "web.routes.coach.reviews.MAX_MOVES": 3,
    }
    with Server(tmp_path, constants=limits) as server:
        for path in ("/api/analysis", "/api/analysis/position"):
            assert "limit of 1,000 bytes" in refusal(server.http.post(path, content=b" " * 1001))[1]
        id = keep(server, finished())
        assert "reviews up to 3" in refusal(server.http.get(f"/api/games/{id}/review"))[1]
        assert "limit" in refusal(server.http.post(f"/api/games/{id}/hint", content=" " * 3000))[1]
        too_large = (server.visitor.post("/api/analysis", content=b" " * 1001) for _ in range(5000))
        assert any(response.status_code == 429 for response in too_large)
