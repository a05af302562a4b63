"""The ready-made games in the form for a new one, and changes to them."""

import json
import re

from browser.test_coach import forgive_refusals, give
from playwright.sync_api import expect

from kamchatka import Rules


def ready(player, name):
    return player.page.locator(".ready-games button", has=player.page.get_by_text(name, exact=True))


def skip_game_pages(player):
    player.page.route(
        re.compile(r"(?<!api)/games/"),
        lambda route: route.fulfill(body="", content_type="text/html"),
    )


def started(player, server):
    """The game that the form starts. Its page is not drawn."""
    skip_game_pages(player)
    player.press("Start the game")
    player.page.wait_for_url("**/games/*")
    return server.game(player.game_id)


def test_teams_get_their_seats_and_a_refused_change_is_named_and_undone(player, server):
    page = player.page
    page.goto("/new")
    player.sees("42 territories")
    if player.size == "phone":
        assert page.evaluate("document.documentElement.scrollHeight") < 2 * 844
    for number in (4, 3):
        player.press(f"Remove seat {number}")
    ready(player, "Teams").click()
    expect(page.locator(".seat")).to_have_count(4)
    for _ in range(4):
        player.press("Add a player")
    expect(page.get_by_role("img", name="Team B")).to_have_count(4)
    player.choose("Binding", "Light")
    page.reload()
    expect(ready(player, "Teams")).to_contain_text("2 changes")
    player.press("Start the game")
    player.sees("“Teams: 2” cannot be played with “Truces: Binding”", ".problem")
    expect(page.get_by_role("group", name="Truces")).to_be_in_viewport()
    if player.size == "phone":
        player.audit("new-game-teams")
    player.press("Undo Truces: Binding")
    game = started(player, server)
    assert (game.rules, len(game.players)) == (Rules(teams=2, fog="light"), 8)
    forgive_refusals(player)


def test_fog_and_ice_fits_a_board_that_has_no_room_for_ice(visit, server):
    player = visit()
    player.page.goto("/new")
    ready(player, "Fog and ice").click()
    player.sees("4 blizzards and 4 portals", ".ready-games")
    # A row of twelve, where each end is a continent: any ice would cut the route or take one whole.
    territories = {
        f"t{n}": {
            "continent": {0: "west", 11: "east"}.get(n, "middle"),
            "neighbours": [f"t{other}" for other in (n - 1, n + 1) if 0 <= other < 12],
        }
        for n in range(12)
    }
    continents = {name: {"bonus": 1} for name in ("west", "middle", "east")}
    row = {"format": "kamchatka.map/1", "continents": continents, "territories": territories}
    give(player, "Map file", "row.json", json.dumps(row).encode())
    player.sees("a blizzard and 2 portals", ".ready-games")
    assert started(player, server).rules == Rules(fog="full", portals=2)
    forgive_refusals(player)
