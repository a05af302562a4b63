"""The gallery of boards, the form's memory of the last game, and the way to the next."""

from contextlib import closing

from browser.test_boards import choose
from browser.test_ready_games import skip_game_pages, started
from browser.test_starting import forgive_failed_requests
from playwright.sync_api import expect
from web.test_boards import BAY, upload

from kamchatka import load_board
from kamchatka.bots import CHARACTERS
from kamchatka.table.deal import Deal
from kamchatka.table.game_table import ChangeRequest, GameTable
from kamchatka.table.storage.store import Store
from kamchatka.table.table_spec import Seat, TableSpec


def tile(player, name):
    return player.page.get_by_role("radio", name=name)


def won_game(server):
    """Store a game in which an easy bot has resigned to Ann, as no served bot would."""
    spec = TableSpec([Seat("Ann"), Seat("Bo", bot="easy")], {"setup": "auto"})
    id, saved = "0123456789abcdef", Deal(spec, load_board(), [], b"secret").saved()
    with closing(Store(server.data)) as store:
        list(store.adding(id, saved))
        table = GameTable(store, id, saved, saved.start())
        table.play(ChangeRequest(id=b"1", player="Bo", version=0), "resign")
    return id


def test_the_gallery_is_light_and_a_map_is_read_again_kept_and_removed(visit, server):
    player, fetched = visit(), []
    page = player.page
    page.on("request", lambda request: fetched.append(request))
    page.goto("/new")
    expect(page.locator(".preview svg")).to_be_visible()
    assert {each.url.split("/")[-2] for each in fetched if "geometry" in each.url} == {"classic"}
    tile(player, "Classic: 42 territories, 3 to 6 players").focus()
    page.keyboard.press("ArrowRight")
    player.sees("Isles: 12 territories", ".chosen-board")

    choose(player, "riviera.map", BAY.replace(b"Shoal", "Мель".encode("cp1251")))
    player.sees("Ìåëü", ".chosen-board")
    page.get_by_label("Alphabet").select_option(label="Cyrillic")
    player.sees("Мель", ".chosen-board")
    choose(player, "riviera.cards", b"[cards]\nCannon 1")
    player.sees("the cards file is not used", ".warnings")
    sent = [
        each.post_data_json
        for each in fetched
        if each.url.endswith("/api/boards") and each.post_data
    ]
    assert (bool(sent[-1]["cards"]), sent[-1]["files"]) == (True, {})
    expect(tile(player, "Riviera, a kept map")).to_be_checked()
    player.audit("gallery")
    page.reload()
    player.press("Remove")
    player.press("Remove for good")
    expect(tile(player, "Classic: 42")).to_be_focused()
    expect(tile(player, "Riviera")).to_have_count(0)


def test_a_rolled_world_is_kept_remembered_and_missed(visit, server):
    player = visit("phone", guide="done")
    page = player.page
    page.goto("/new")
    expect(page.get_by_role("button", name="Reset")).to_have_count(0)
    page.get_by_role("button", name="Roll a world").click()
    player.press("24")
    player.sees(": 24 territories", ".chosen-board")
    name = page.locator(".chosen-board [role=status] b").inner_text()
    page.get_by_label("Who plays seat 2").select_option("hard")
    page.reload()
    player.sees(f"{name}: 24 territories", ".chosen-board")
    expect(page.locator(".preview svg")).to_be_visible()
    page.locator(".own-maps").evaluate("(last) => last.scrollIntoView()")
    player.audit("gallery-world")
    assert started(player, server).board.name == name

    page.goto("/new")
    expect(tile(player, f"{name}, a kept map")).to_be_checked()
    expect(page.get_by_label("Who plays seat 2")).to_have_value("hard")
    key = page.get_by_role("link", name="Edit a copy").get_attribute("href").partition("=")[2]
    server.http.delete(f"/api/boards/{key}")
    page.reload()
    player.sees("no longer on this server", "#toast")
    expect(tile(player, "Classic: 42")).to_be_checked()
    player.press("Reset to the defaults")
    expect(page.get_by_label("Who plays seat 2")).to_have_value("easy")

    trial = upload(server, BAY, "trial", keep=False).json()["key"]
    page.goto(f"/new?board={trial}")
    player.sees("Trial: 4 territories", ".chosen-board")
    forgive_failed_requests(player)


def test_a_win_is_played_again_by_one_game_and_leads_to_the_next_level(visit, own_server):
    player = visit("phone", at=own_server, guide="done")
    page = player.page
    page.goto("/")
    player.sees("Quick play")
    expect(page.locator(".record")).to_have_count(0)
    id = won_game(own_server)
    page.goto(f"/games/{id}")
    again = page.locator("dialog").get_by_role("button", name="Play again")
    again.wait_for()
    skip_game_pages(player)
    again.evaluate("(button) => { button.click(); button.click(); }")
    page.wait_for_url(lambda url: id not in url)
    games = own_server.http.get("/api/games").json()["games"]
    assert [game["id"] for game in games] == [player.game_id, id]

    page.goto("/")
    player.sees("Easy won 1 of 1", ".record")
    player.audit("home-record")
    player.press("Play medium bots")
    page.wait_for_url("**/games/*")
    person, *rivals = own_server.game(player.game_id).tags["seats"].split()
    assert (person, len({*rivals})) == ("human", 3)
    assert {*rivals} <= {f"bot:medium:{each}" for each in CHARACTERS}
