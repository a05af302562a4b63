"""Each sentence that the server sends has its data beside it, for a page to word."""

import pytest
from web.every_message import every_message
from web.gathering import agree_a_draw, gathered
from web.serving import front
from web.test_boards import BAY, upload
from web.test_damage import AS_FIRST_RELEASED, LOSE_LAST_LINE, change, listed, three_moves

from kamchatka.messages import Message


def worded(data):
    """What a page makes of a parameter, or of a message's data."""
    if isinstance(data, list):
        return [*map(worded, data)]
    if not isinstance(data, dict):
        return data
    args = {name: worded(arg) for name, arg in data["args"].items()}
    return Message(data["key"], tuple(worded(data.get("place", []))), **args)


def key_of(body, field):
    """The key of a field's words, which must spell its English."""
    assert worded(body[f"{field}_words"]) == body[field]
    return body[f"{field}_words"]["key"]


def test_the_sockets_refusals_and_notices_have_their_words(server):
    keys = {m["type"]: key_of(m, "message") for m in every_message(server) if "message" in m}
    assert keys.pop("refused") != "common-verbatim"
    assert keys == {"gone": "table-deleted", "warning": "table-bot-unknown"}


def test_a_maps_warnings_have_their_words(server):
    answer = upload(server, BAY).json()
    assert worded(answer["warnings_words"]) == answer["warnings"] != []


def test_a_verdicts_fault_has_its_words(server):
    with gathered(server) as (id, clients):
        agree_a_draw(clients)
    record = server.http.get(f"/api/games/{id}/record").text
    forged = server.import_record(record.replace("secret: ", "secret: 00"))
    verdict = server.http.get(f"/api/games/{forged}/verdict").json()
    assert key_of(verdict, "fault") == "table-verify-wrong-secret"


def test_a_damaged_game_has_its_words_in_the_list(server):
    id = server.set_up(front())
    change(server, id, "UPDATE games SET summary = 7 WHERE id = ?")
    assert key_of(listed(server)[id], "damaged") == "table-damaged"


@pytest.mark.parametrize("route", ["record", "replay"])
def test_an_error_in_a_worker_keeps_its_words(server, route):
    id = three_moves(server)
    change(server, id, LOSE_LAST_LINE, AS_FIRST_RELEASED)
    body = server.http.get(f"/api/games/{id}/{route}").json()
    assert key_of(body, "error") == "table-damaged"
    assert body["error_words"]["args"]["cause"]["key"] == "table-damaged-end"


def test_a_browser_that_has_the_catalogue_is_not_sent_it_again(server):
    first = server.http.get("/locales/en.ftl")
    again = server.http.get("/locales/en.ftl", headers={"if-none-match": first.headers["etag"]})
    assert (again.status_code, again.content) == (304, b"")
    assert server.http.get("/locales/en.ftl", headers={"if-none-match": '"old"'}).text == first.text
