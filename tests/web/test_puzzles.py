"""The routes of puzzles and lessons, as a visitor uses them."""

import msgspec
import pytest

from kamchatka.puzzles import collection


def test_a_visitor_gets_the_question_and_only_after_a_plan_the_answer(server):
    asked = server.visitor.get("/api/puzzles/day/2027-01-31").json()
    assert asked == server.visitor.get(f"/api/puzzles/{asked['id']}").json()
    shown = "id kind grade goal goal_words territories to_place stacks field targets rival"
    assert asked.keys() <= set(shown.split())
    listed = {key: asked[key] for key in ("id", "kind", "grade")}
    assert listed in server.visitor.get("/api/puzzles").json()

    entry, path = collection.by_id()[asked["id"]], f"/api/puzzles/{asked['id']}/answer"
    empty = server.visitor.post(path, json={})
    assert (empty.status_code, sorted(empty.json())) == (400, ["error", "error_words"])
    mark = server.visitor.post(path, content=msgspec.json.encode(entry.obvious)).json()
    assert mark["verdict"] == "missed"
    assert mark["yours"]["chance"] == mark["obvious"]["chance"] < mark["best"]["chance"]


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("day/2027-02-30", None, 400, "A date is written like"),
        ("nothing", None, 404, "no such puzzle"),
        ("land/answer", "{}", 404, "no such puzzle"),
        ("chain/answer", '{"attacks": [["peru"]]}', 400, "$.attacks[0]"),
        ("chain/answer", " " * 5000, 400, "4,000"),
    ],
)
def test_a_bad_request_is_told_its_cause(server, path, body, status, cause):
    response = server.visitor.request(
        "POST" if body else "GET", f"/api/puzzles/{path}", content=body
    )
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_only_the_puzzles_page_is_sent_their_words(server):
    assert "puzzles-check" in server.visitor.get("/locales/en/puzzles.ftl").text
    assert "puzzles-check" not in server.visitor.get("/locales/en.ftl").text
