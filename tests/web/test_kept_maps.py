"""Maps are kept across restarts, each for whoever sent it, and within limits."""

import base64
import sqlite3
from contextlib import closing
from xml.etree import ElementTree

import pytest
from web.devices import Browser
from web.serving import Server
from web.test_boards import BAY, create, upload

from kamchatka.maps import generate_board, read_map
from kamchatka.maps.bundled import BUNDLED
from kamchatka.table.storage.backup import back_up

LIMITS = {"table.storage.kept_maps.MOST_MAPS": 4, "table.storage.kept_maps.MOST_MAPS_OF_VISITOR": 3}


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("maps"), "--visitor-tables", constants=LIMITS) as running:
        yield running


@pytest.fixture(autouse=True)
def _emptied(public):
    for each in public.http.get("/api/boards").json()["kept"]:
        public.http.delete(f"/api/boards/{each['key']}")


def send(browser, name, **terms):
    body = {"map": base64.b64encode(BAY).decode(), "filename": name}
    return browser.post("/api/boards", **body | terms)


def shelf(asker):
    """The names of the kept maps that somebody sees, and whether they may remove each."""
    is_host = isinstance(asker, Server)
    response = asker.http.get("/api/boards") if is_host else asker.send("GET", "/api/boards")
    return [(each["name"], each["removable"]) for each in response.json()["kept"]]


def test_a_map_and_its_picture_outlive_the_server_and_are_in_its_backup(public, tmp_path):
    key, damaged = (upload(public, BAY, name).json()["key"] for name in ("bay", "cove"))
    picture = public.http.get(f"/api/boards/{key}/picture.svg").text
    assert len(ElementTree.fromstring(picture)) == 2
    back_up(public.data, tmp_path / "games.sqlite3")
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db, db:
        db.execute("UPDATE maps SET text = x'00' WHERE key = ?", [damaged])
        assert db.execute("SELECT key, svg FROM map_pictures").fetchall() == [(key, picture)]
    with Server(tmp_path) as restored:
        assert shelf(restored) == [("cove", True), ("bay", True)]
        game = restored.game(create(restored, key).json()["id"])
        assert game.board == read_map(BAY, filename="bay").board
        assert "is damaged: remove it" in create(restored, damaged).json()["error"]
        assert restored.http.delete(f"/api/boards/{damaged}").status_code == 204
        assert restored.visitor.get("/api/boards").status_code == 403
        assert restored.visitor.delete(f"/api/boards/{key}").status_code == 403


def test_a_map_is_kept_once_and_gives_way_only_to_one_that_replaces_it(public):
    first = upload(public, BAY).json()
    upload(public, BAY, "trial", keep=False)
    assert upload(public, BAY).json() == first
    assert shelf(public) == [("bay", True)]
    second = upload(public, BAY.replace(b"=2", b"=3")).json()["key"]
    third = upload(public, BAY.replace(b"=2", b"=4"), replaces=second).json()["key"]
    kept = public.http.get("/api/boards").json()["kept"]
    assert [each["key"] for each in kept] == [third, first["key"]]


def test_a_game_goes_on_and_is_played_again_on_a_removed_map(public):
    key = upload(public, BAY).json()["key"]
    id = create(public, key).json()["id"]
    assert [public.http.delete(f"/api/boards/{key}").status_code for _ in "12"] == [204, 204]
    assert "there is no board" in create(public, key).json()["error"]
    with public.join(id) as client:
        assert client.play(client.update["actor"], "claim reef")["type"] == "done"
    again = public.http.post(f"/api/games/{id}/again", json={"request": "1"}).json()["id"]
    assert public.game(again).board == public.game(id).board


def test_a_visitor_sees_the_hosts_maps_and_their_own_and_removes_only_their_own(public):
    ann, bo = Browser(public), Browser(public)
    hosts, anns = upload(public, BAY, "club").json()["key"], send(ann, "anns")["key"]
    assert shelf(ann) == [("anns", True), ("club", False)]
    assert shelf(bo) == [("club", False)]
    for key in (hosts, anns, "classic"):
        assert bo.send("DELETE", f"/api/boards/{key}").status_code == 403
    send(bo, "bos", replaces=anns)
    send(bo, "anns")
    bo.send("DELETE", f"/api/boards/{anns}")
    assert shelf(ann) == [("anns", True), ("club", False)]
    assert shelf(public) == [("bos", True), ("anns", True), ("club", True)]
    public.http.delete(f"/api/boards/{anns}")
    assert shelf(ann) == [("club", False)]


def test_maps_follow_their_person_through_a_new_device_a_merge_and_a_removal(public):
    ann, twin = Browser(public), Browser(public)
    send(ann, "first")
    send(twin, "second")
    for browser in (ann, twin):
        browser.sit(public.invite("A", "B"), "Ann")
    assert shelf(ann.another_device()) == [("first", True)]
    public.http.post(f"/api/people/{twin.number}/merge", json={"into": ann.number})
    assert shelf(ann) == [("second", True), ("first", True)]
    public.http.delete(f"/api/people/{ann.number}")
    assert shelf(public) == []


def test_a_map_beyond_a_limit_can_be_played_but_is_not_kept(public):
    ann, bo = Browser(public), Browser(public)
    keys = [send(ann, name)["key"] for name in "abc"]
    extra = send(ann, "d")
    assert not extra["kept"]
    assert "was not kept. You keep 3 maps already" in extra["warnings"][-1]
    assert create(public, extra["key"]).status_code == 201
    assert ann.send("PUT", f"/api/boards/{extra['key']}").status_code == 429
    assert send(ann, "d", replaces=keys[0])["kept"]
    assert send(bo, "e")["kept"]
    assert "no room for more maps" in send(bo, "f")["warnings"][-1]
    assert upload(public, BAY).json()["kept"]


def test_a_generated_board_is_kept_only_on_request(public):
    made = public.http.post("/api/boards/generated", json={"size": 12}).json()
    assert shelf(public) == []
    assert public.http.put(f"/api/boards/{made['key']}").status_code == 204
    assert shelf(public) == [(generate_board(made["seed"], 12).name, True)]
    refused = public.http.post("/api/boards/generated", json={"size": 10**6})
    assert refused.json()["error"].startswith("size: expected a whole number from 12 to 150")


def test_every_bundled_board_is_listed_and_has_a_light_picture(public):
    listed = public.http.get("/api/boards").json()["bundled"]
    assert (listed[0]["title"], sorted(each["key"] for each in listed)) == ("Classic", [*BUNDLED])
    for each in listed:
        picture = public.http.get(f"/api/boards/{each['key']}/picture.svg")
        assert len(ElementTree.fromstring(picture.text)) == each["continents"]
        assert picture.num_bytes_downloaded < 8000
