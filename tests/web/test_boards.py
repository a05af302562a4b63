import base64
import json

import pytest
import shapely
from web.serving import front, record_of

from kamchatka import Board, load_board
from kamchatka.maps import read_map

BAY = b"""
[Continents]
Coast=2
Sea=1
[Territories]
Old Port,40,40,Coast,Dune,Reef
Dune,140,40,Coast,Old Port,Reef
Reef,90,120,Sea,Dune,Shoal
Shoal,190,140,Sea,Reef
"""
DOMINATION = b"""
[continents]
Coast 2 red
[countries]
1 Port 1 40 40
2 Dune 1 140 40
3 Reef 1 90 120
[borders]
1 2 3
2 1 3
3 1 2
"""
SEATS = [{"name": name} for name in ("Ann", "Bo", "Cy")]


def upload(server, data, filename="bay.map", cards=None, **terms):
    files = {"map": data} | ({"cards": cards} if cards else {})
    body = {name: base64.b64encode(content).decode() for name, content in files.items()}
    return server.http.post("/api/boards", json=body | {"filename": filename} | terms)


def create(server, board):
    return server.http.post("/api/games", json={"seats": SEATS, "board": board})


def drawing(server, path):
    return server.http.get(f"/api/{path}/geometry").json()


def test_each_bundled_board_can_be_played_and_has_its_drawing(server):
    names = server.http.get("/api/options").json()["boards"]
    assert {"classic", "isles"} <= set(names)
    for name in names:
        id = create(server, name).json()["id"]
        assert server.game(id).board == load_board(name)
        assert drawing(server, f"games/{id}") == load_board(name).geometry()


def test_a_game_outlives_its_upload(own_server):
    answer = upload(own_server, BAY, keep=False).json()
    assert answer["warnings"][0] == "borders lead one way only: Old Port to Reef"
    id = create(own_server, answer["key"]).json()["id"]
    own_server.kill()
    own_server.start()
    assert "choose the map's file again" in create(own_server, answer["key"]).json()["error"]
    assert drawing(own_server, f"games/{id}") == read_map(BAY, filename="bay.map").board.geometry()
    with own_server.join(id) as client:
        assert client.play(client.update["actor"], "claim reef")["type"] == "done"
    replay = own_server.http.get(f"/api/games/{id}/replay").json()
    assert list(replay["frames"][-1]["territories"]) == ["reef"]


def test_uploads_that_share_a_name_keep_their_own_drawings(server):
    keys = [upload(server, data, "classic.map").json()["key"] for data in (BAY, DOMINATION)]
    ids = [create(server, key).json()["id"] for key in keys]
    assert [server.game(id).board.name for id in ids] == ["classic", "classic"]
    paths = [*(f"boards/{key}" for key in (*keys, "classic")), *(f"games/{id}" for id in ids)]
    assert [len(drawing(server, path)["territories"]) for path in paths] == [4, 3, 42, 4, 3]


def test_a_record_on_another_board_is_imported(server):
    board = load_board().to_dict()
    board["continents"]["asia"]["bonus"] = 9
    id = server.http.post("/api/records", content=record_of(front(board=board))).json()["id"]
    assert server.game(id).board.continents["asia"].bonus == 9
    assert drawing(server, f"games/{id}") == load_board().geometry()


def test_a_cards_file_is_used(server):
    cards = b"[cards]\nCannon 1\nCannon 2\nCannon 3\nwildcard"
    key = upload(server, DOMINATION, cards=cards).json()["key"]
    territories = server.http.get(f"/api/boards/{key}").json()["territories"]
    assert {each["card"] for each in territories.values()} == {"artillery"}


def test_every_fault_is_told_with_its_line(server):
    response = upload(server, BAY.replace(b"=2", b"=two").replace(b"Sea,Reef", b"Sea,Reef,Ref"))
    assert response.status_code == 400
    faults = response.json()["error"].splitlines()[1:]
    assert [fault.split(":")[0].strip() for fault in faults] == ["line 3", "line 9"]


@pytest.mark.parametrize("body", [b"", b'{"map": "*"}', b'{"path": "bay.map"}'])
def test_what_is_not_an_upload_is_refused(server, body):
    response = server.http.post("/api/boards", content=body)
    assert response.status_code == 400
    assert "not an upload of a map" in response.json()["error"]


def test_no_path_is_read(server, tmp_path):
    path, cards = tmp_path / "bay.map", tmp_path / "bay.cards"
    path.write_bytes(BAY)
    cards.write_text("[cards]\nCannon 1\nCannon 2\nCannon 3\n")
    assert "there is no board" in create(server, str(path)).json()["error"]

    record = record_of(front()).replace('"classic"', json.dumps(str(path)))
    assert "bundled board" in server.http.post("/api/records", content=record).json()["error"]

    key = upload(server, f"[files]\ncrd {cards}".encode() + DOMINATION, str(path)).json()["key"]
    territories = server.http.get(f"/api/boards/{key}").json()["territories"]
    assert len({each["card"] for each in territories.values()}) == 3


def test_a_board_is_given_in_our_format_with_the_outlines_that_are_drawn(server):
    board = Board.from_dict(server.http.get("/api/boards/classic/map").json())
    classic, drawn = load_board(), load_board().geometry()["territories"]
    for id, territory in board.territories.items():
        assert territory.neighbours == classic.territory(id).neighbours
        assert len(territory.outline) == drawn[id]["path"].count("M")
        land = shapely.MultiPolygon([(ring, []) for ring in territory.outline])
        assert land.distance(shapely.Point(drawn[id]["token"])) < 20

    key = upload(server, json.dumps(board.to_dict()).encode()).json()["key"]
    assert Board.from_dict(server.http.get(f"/api/boards/{key}/map").json()) == board
