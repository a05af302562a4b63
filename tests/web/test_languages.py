"""What the server sends and keeps for devices in other languages."""

import re
from types import SimpleNamespace

import pytest
from web.devices import Browser

from kamchatka import languages
from kamchatka.table.notices.channel import channels_at
from kamchatka.table.notices.senders import channel_sender
from kamchatka.table.storage.notices import Notice
from kamchatka.web.offline.calculator_page import page


def language_of(server, path="/", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return re.search('<html lang="(.*?)"', server.visitor.get(path, headers=headers).text)[1]


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("de-CH,en;q=0.8", "de"), ("ja,fr;q=0.9,en;q=0.8", "fr"), ("pt-PT", "pt-BR"), ("*", "en")],
)
def test_a_page_follows_the_browser(server, accepted, language):
    assert language_of(server, accept_language=accepted) == language


def test_a_choice_outweighs_the_browser_and_must_be_one_of_ours(server):
    browser = Browser(server)
    cookie = browser.send("PUT", "/api/language", language="it").headers["set-cookie"]
    for path in "/", "/odds":
        assert language_of(server, path, accept_language="de", cookie=cookie.split(";")[0]) == "it"
    # Browsers have stored the cookie under this name.
    assert language_of(server, accept_language="de", cookie="kamchatka-language=pt-BR") == "pt-BR"
    assert language_of(server, accept_language="de", cookie="kamchatka-language=xx") == "de"
    refusal = browser.send("PUT", "/api/language", language="xx")
    assert (refusal.status_code, "there is no language 'xx'" in refusal.text) == (400, True)
    assert server.visitor.get("/locales/xx.ftl").status_code == 404


def test_a_drawing_has_local_names_and_the_boards_facts_stay_english(server):
    drawing = server.http.get("/api/boards/classic/geometry?language=de").json()
    assert drawing["names"]["egypt"] == drawing["territories"]["egypt"]["label"][0][2] == "Ägypten"
    facts = server.http.get("/api/boards/classic", headers={"accept-language": "de"}).json()
    assert facts["territories"]["egypt"]["name"] == "Egypt"


@pytest.mark.parametrize("language", languages.folders())
def test_the_calculators_file_is_small_in_each_language(language):
    html = page("file", language).html
    assert (f'<html lang="{language}"' in html, len(html.encode()) < 300_000) == (True, True)


def test_a_channel_is_told_in_the_servers_language():
    [to] = channels_at(["json://127.0.0.1/a"], "es")
    queued = SimpleNamespace(notice=Notice("turn", "Ann", ("Ann", "Bo"), 2), game="1")
    assert channel_sender(to, "http://127.0.0.1").job(queued, 0).args[1] == "Turno de Ann"
