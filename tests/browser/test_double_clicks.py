"""The second half of a double click does what the first did, or nothing."""

from browser.driving import moves
from playwright.sync_api import expect
from web.serving import front

ALONE = "human bot:easy bot:easy"
CONTROL_AT = """([x, y]) => {
    const control = document.elementFromPoint(x, y).closest('[data-id], a, button, input');
    return control?.dataset.id ?? control?.getAttribute('aria-label') ?? control?.innerText.trim();
}"""
# The points of an element, on a grid.
POINTS = """(element) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const parts = [0.5, 0.35, 0.65, 0.2, 0.8];
    return parts.flatMap((i) => parts.map((j) => [x + i * width, y + j * height]));
}"""


def button(player, name):
    return player.middle_of(player.page.get_by_role("button", name=name, exact=True).first)


def token(player, id):
    return player.middle_of(player.page.locator(f'.token[data-id="{id}"] .reach'))


def under(player, point):
    return player.page.evaluate(CONTROL_AT, point)


def test_i_am_places_no_army(player, server):
    held = {"japan": ["Bo", 3], "argentina": ["Cy", 5], "egypt": ["Ann", 9], "*": ["Ann", 1]}
    id = server.set_up(front(territories=held, phase="start"))
    player.open(id)
    points = player.page.get_by_role("button", name="I am Ann").evaluate(POINTS)
    player.press("I am Ann")
    player.step()
    point = next(point for point in points if under(player, point) in player.choosable())
    player.open(id)
    player.click_at(point)
    assert player.step() == "reinforce"
    player.click_at(point, 2)
    player.step()
    assert moves(server, id) == []
    player.click_at(point)
    player.step()
    assert moves(server, id) == [f"place {under(player, point)} 1"]


def test_a_held_enter_places_no_army_after_i_am(visit, server):
    player, id = visit(), server.set_up(front(phase="start"))
    player.open(id)
    player.page.keyboard.down("Enter")
    player.sees("Place", ".prompt")
    expect(player.page.locator(".token[data-choosable]:focus")).to_have_count(1)
    player.page.keyboard.down("Enter")
    player.step()
    assert moves(server, id) == []


def test_end_turn_sets_no_speed(visit, server):
    player = visit(speed="slow")
    player.open(server.set_up(front(), seats=ALONE))
    player.click_at(button(player, "End turn"))
    player.click_at(button(player, "Instant"), 2)
    expect(player.page.get_by_role("button", name="Slow", pressed=True)).to_be_visible()


def test_a_territory_and_roll_can_be_pressed_quickly_many_times(player, server):
    id = server.set_up(front(phase="reinforce", to_place=3), seats=ALONE)
    player.open(id)
    point = token(player, "alaska")
    for count in (1, 2, 3, 3):
        player.click_at(point, count)
        step = player.step()
    assert step == "attack"
    player.tap("kamchatka")
    point = button(player, "Roll")
    for count in (1, 2, 3):
        player.click_at(point, count)
        player.step()
    assert moves(server, id) == ["place alaska 1"] * 3 + ["attack alaska kamchatka 3"] * 3


def test_naming_a_capital_places_no_army_on_it(visit, server):
    player = visit()
    player.start({"Ann": "Person", "Bo": "Random bot", "Cy": "Random bot"}, "Capitals", "Automatic")
    capital = max(player.choosable(), key=lambda id: player.board()[id]["armies"])
    player.click_at(token(player, capital))
    assert player.step() == "reinforce"
    before = moves(server, player.game_id)
    player.click_at(token(player, capital), 2)
    player.step()
    assert moves(server, player.game_id) == before


def test_one_players_button_does_not_act_for_the_next(visit, server):
    player = visit("phone")
    player.open(server.create("Ann", "Bo", "Cy"))
    point = button(player, "Place the rest for me")
    player.click_at(point)
    player.step()
    mover = player.page.locator(".turn b").inner_text()
    player.click_at(point, 2)
    player.step()
    assert player.page.locator(".turn b").inner_text() == mover


def test_a_dialog_stays_open_and_one_seat_is_removed(visit, server):
    player = visit()
    player.open(server.set_up(front(), seats=ALONE))
    point = button(player, "Menu")
    for count in (1, 2):
        player.click_at(point, count)
    player.sees("Defend with", "dialog")
    player.page.goto("/new")
    player.sees("42 territories")
    point = button(player, "Remove seat 2")
    for count in (1, 2):
        player.click_at(point, count)
    expect(player.page.locator(".seat")).to_have_count(3)


def test_a_game_is_deleted_once_and_the_next_is_not_opened(player, server):
    for _ in range(2):
        server.set_up(front())
    held = []
    player.page.route("**/api/games/*", lambda route: held.append(route))
    player.page.goto("/")
    player.click_at(button(player, "Delete"))
    point = button(player, "Delete for good")
    for count in (1, 2):
        player.click_at(point, count)
    (slow,) = held
    slow.continue_()
    expect(player.page.get_by_text("Delete for good")).to_have_count(0)
    assert under(player, point) in ("Resume", "Review")
    player.click_at(point, 3)
    player.click_at(button(player, "Delete"))
    player.sees("Delete for good")
    assert player.page.url == f"{server.url}/"


def test_the_second_half_does_nothing_on_the_next_page(visit):
    player = visit("phone")
    player.page.goto("/new")
    player.sees("42 territories")
    point = button(player, "Start the game")
    player.click_at(point)
    player.page.wait_for_url("**/games/*")
    player.step()
    player.click_at(point, 2)
    expect(player.page.locator("dialog")).to_be_hidden()
    player.click_at(point)
    player.sees("Your cards", "dialog")
