"""Neither a hidden field, a remembered value nor a busy server keeps a game from starting."""

import pytest
from playwright.sync_api import expect
from web.serving import front

from kamchatka.messages import message_of, with_words


def refusal(text):
    return with_words({"error": message_of(text)})


def forgive_failed_requests(player):
    player.faults[:] = [fault for fault in player.faults if "Failed to load resource" not in fault]


def test_an_invalid_house_rule_is_unfolded_and_named(visit):
    player = visit("phone")
    player.page.goto("/new")
    rules, limit = (
        player.page.get_by_text("House rules"),
        player.page.get_by_label("Round limit", exact=True),
    )
    rules.click()
    limit.fill("0")
    rules.click()
    player.press("Start the game")
    player.sees("Round limit: ", ".problem")
    expect(limit).to_be_focused()
    limit.click(trial=True)


def test_a_refused_house_rule_is_called_as_its_field_is(visit):
    player = visit()
    player.page.goto("/new")
    player.choose("Capitals")
    player.page.get_by_label("Capitals to win").fill("5")
    player.press("Start the game")
    expect(player.page.locator(".problem")).to_have_text(
        "Capitals to win: 4 players have 3 opposing capitals, not 5"
    )
    forgive_failed_requests(player)


def test_the_form_keeps_its_names_and_an_open_seat_needs_none(visit):
    player = visit()
    player.page.goto("/new?friends")
    for seat, name in ((2, ""), (3, "aurora")):
        player.page.get_by_label(f"Who plays seat {seat}").select_option("easy")
        player.page.get_by_label(f"Name of seat {seat}").fill(name)
    player.page.get_by_label("Who plays seat 2").select_option("")
    player.page.reload()
    player.press("Open the table")
    player.sees("aurora", ".people")


@pytest.mark.parametrize(("name", "seated"), [("cinder", "cinder"), ("Neutral", "General")])
def test_quick_play_starts_whatever_is_remembered(visit, name, seated):
    player = visit(name=name, colouring="stale", guide=7)
    player.page.goto("/")
    player.page.get_by_role("button", name="Quick play").click()
    player.sees(seated, ".roster")
    player.sees("Welcome", "dialog")
    expect(player.page.locator(".board")).to_have_attribute("data-colouring", "owner")
    forgive_failed_requests(player)


def test_a_busy_server_is_asked_for_the_board_again_when_it_says(visit, server):
    player, asked = visit("phone"), []
    player.page.clock.install()
    player.stop_time()
    player.page.route("**/geometry", lambda route: asked.append(route))
    busy = {"json": refusal("the server is busy")}

    def refuse(route, said, **answer):
        route.fulfill(**busy, **answer) if answer else route.abort()
        player.sees(said, "#toast")

    def held():
        while not asked:
            player.page.title()  # Playwright hands over requests only during a call.
        return asked.pop()

    def next_request(milliseconds):
        with player.page.expect_request("**/geometry"):
            player.page.clock.run_for(milliseconds)
        return held()

    with player.page.expect_request("**/geometry"):
        player.page.goto(f"/games/{server.set_up(front())}")
    refuse(held(), "busy. Trying again in 9 s", status=429, headers={"Retry-After": "9"})
    player.page.clock.run_for(8900)
    assert not asked
    refuse(next_request(100), "does not answer. Trying again in 1 s")
    refuse(next_request(1000), "busy. Trying again in 2 s", status=503)
    next_request(2000).fulfill(**busy, status=503, headers={"Retry-After": "600"})
    player.sees("The board could not be loaded: the server is busy")
    player.page.unroute("**/geometry")
    player.page.clock.resume()
    player.audit("failure")
    player.press("Try again")
    player.sees("Ann", ".roster")
    forgive_failed_requests(player)


def test_a_preview_that_fails_does_not_blame_the_map(visit):
    player = visit()
    busy = {"status": 503, "headers": {"Retry-After": "600"}, "json": refusal("too busy")}
    player.page.route("**/geometry", lambda route: route.fulfill(**busy))
    player.page.goto("/new")
    player.sees("Too busy", ".preview")
    expect(player.page.get_by_label("Faults")).to_have_count(0)
    player.page.unroute("**/geometry")
    player.press("Try again")
    expect(player.page.locator(".preview svg")).to_be_visible()
    forgive_failed_requests(player)


@pytest.mark.parametrize("status", [None, 502])
def test_a_page_without_its_catalogue_says_so_and_can_try_again(visit, status):
    player = visit()
    player.page.route("**/en.ftl", lambda r: r.fulfill(status=status) if status else r.abort())
    player.page.goto("/")
    player.sees("The page could not be loaded")
    player.page.unroute("**/en.ftl")
    player.faults.clear()
    player.press("Try again")
    player.sees("Quick play")


def test_an_option_of_the_table_reaches_the_form_the_game_and_its_rules(visit, server):
    player = visit(guide="done")
    player.page.goto("/new")
    player.unfold_rules()
    player.page.get_by_label("Card cap").fill("12")
    player.press("Start the game")
    player.page.wait_for_url("**/games/*")
    player.step()
    assert server.game(player.page.url.rpartition("/")[2]).rules.card_cap == 12
    player.page.keyboard.press("?")
    player.sees("No set pays more than 12 armies.", "dialog")


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_bots_from_medium_up_have_characters_that_are_chosen_or_dealt(visit, size):
    player = visit(size)
    page = player.page
    page.goto("/new")
    expect(page.get_by_label("Character of seat")).to_have_count(0)
    for seat, level in (2, "medium"), (3, "hard"), (4, "master"):
        page.get_by_label(f"Who plays seat {seat}").select_option(level)
    page.get_by_label("Character of seat 2").select_option("turtle")
    page.get_by_label("Character of seat 4").select_option("")
    page.reload()
    player.sees("piles up one stack")
    player.audit("characters-form")
    player.press("Start the game")
    expect(page.locator(".roster .character-badge")).to_have_count(2)
    expect(page.get_by_role("img", name="The Turtle")).to_have_count(1)
    player.audit("characters-roster")
    page.locator(".roster").click()
    player.sees("The Turtle. Takes its card", "dialog")
    player.audit("characters-players")
