import pytest


@pytest.mark.parametrize("route", ["land", "check", "map", "draft", "picture"])
def test_the_editors_work_is_for_those_who_may_create_and_bad_bodies_are_refused(server, route):
    assert server.visitor.post(f"/api/editor/{route}", content="{}").status_code == 403
    assert server.http.post(f"/api/editor/{route}", content="[1]").status_code == 400


def test_only_the_editor_loads_its_words(server):
    assert "\neditor-" not in server.visitor.get("/locales/en.ftl").text
    assert "\neditor-" in server.visitor.get("/locales/en/editor.ftl").text
