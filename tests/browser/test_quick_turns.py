"""Turns with few taps, and seeing the board on a phone."""

import re

from browser.driving import moves
from browser.test_overlays import COVERED
from playwright.sync_api import expect
from web.serving import front

from kamchatka import Game, odds

ALONE = "human bot:easy bot:easy"
NORTH = {"alaska": ["Ann", 40], "alberta": ["Bo", 1], "ontario": ["Bo", 2], "quebec": ["Bo", 1]}
NORTH |= {"peru": ["Cy", 5], "*": ["Bo", 4]}


def height_of(player, selector):
    return player.page.locator(selector).bounding_box()["height"]


def test_three_conquests_take_eight_taps_and_the_board_keeps_its_room(visit, server):
    phone = visit("short", batch="all", guide="on")
    id = server.set_up(front(territories=NORTH, phase="start"), seats=ALONE)
    phone.open(id)
    heavy, light = (height_of(phone, f'[data-id="{id}"] .face') for id in ("alaska", "alberta"))
    assert heavy > 1.5 * light
    steps = [phone.tap("alaska")]
    for target in ("alberta", "ontario", "quebec"):
        steps += [phone.tap(target)]
        assert height_of(phone, ".board") >= 0.7 * 760
        steps += [phone.act("Blitz")]
        assert height_of(phone, ".board") >= 0.7 * 760
    assert steps == ["attack", *["battle", "occupy"] * 3]
    expect(phone.page.locator(".badge")).to_have_count(2)
    phone.audit("occupy-and-go-on")
    assert [phone.board()[id]["armies"] for id in ("alaska", "alberta")] == [1, 1]
    phone.act("End turn")
    verbs = [move.split()[0] for move in moves(server, id)[:8]]
    assert verbs == ["place", *["blitz", "occupy"] * 3, "end"]
    phone.act("+3")
    phone.open(id)
    expect(phone.page.get_by_role("button", name="+3")).to_have_attribute("aria-pressed", "true")


def test_a_route_shows_its_odds_and_is_fought_with_one_press(visit, server):
    phone = visit("short")
    phone.open(id := server.set_up(front(territories=NORTH), seats=ALONE))
    assert phone.tap("quebec") == "route"
    stop = phone.page.get_by_label("Stop the blitz")
    stop.fill("35")
    stop.press("Tab")
    chance = odds.format_chance(odds.route(40, [1, 2, 1], stop_at=35).win, 1)
    phone.sees(chance, ".prompt")
    phone.sees(f"{chance} to take Alberta, Ontario, Quebec", "#announcer")
    expect(phone.page.locator(".plan-tag")).to_have_count(3)
    phone.audit("route")
    assert phone.page.evaluate(COVERED, [".tools, .overview", ".plan-tag"]) == []
    assert moves(server, id) == []
    stop.fill("5")
    stop.press("Tab")
    phone.step()
    assert phone.act("Advance") == "occupy"
    assert moves(server, id)[::2] == [
        f"blitz {way} stop 5" for way in ("alaska alberta", "alberta ontario", "ontario quebec")
    ]


def test_a_route_waits_for_its_defender_and_a_reload_ends_it(visit, server):
    player = visit()
    players = [{"name": "Ann"}, {"name": "Bo", "defence": "ask"}, {"name": "Cy"}]
    held = NORTH | {"alberta": ["Bo", 2]}
    player.open(id := server.set_up(front(territories=held, players=players)))
    player.press("I am Ann")
    player.step()
    player.tap("quebec")
    player.page.keyboard.press("b")
    player.sees("Defend Alberta", ".prompt")
    expect(player.page.locator(".plan-tag")).to_have_count(0)
    player.act("Roll 2")
    player.sees("Defend Ontario", ".prompt")
    player.open(id)
    assert player.act("Roll 2") == "handover"
    player.press("I am Ann")
    assert player.step() == "occupy"
    assert moves(server, id)[-2:] == ["blitz alberta ontario", "defend 2"]


def test_losses_are_marked_and_the_overview_moves_the_board(visit, server):
    held = {"alaska": ["Ann", 40], "alberta": ["Ann", 2], "ontario": ["Cy", 30], "*": ["Bo", 1]}
    game = Game.from_position(front(territories=held, to_move="Cy"), seed=1)
    for move in ("blitz ontario alberta", "occupy 20", "blitz alberta alaska stop 15", "end"):
        game.play(move)
    game.tags["seats"] = ALONE
    phone = visit("short", batch="all")
    phone.open(server.import_record(game.record()))
    phone.sees("You lost Alberta", ".prompt")
    expect(phone.page.locator(".fallen")).to_have_text(
        f"\N{MINUS SIGN}{40 - game.armies('alaska')}"
    )
    token = phone.page.locator('.token[data-id="alberta"]')
    expect(token).to_have_attribute("aria-label", re.compile("taken from you"))
    expect(phone.page.locator(".lost-land")).to_be_visible()
    phone.audit("losses")
    phone.tap("alaska")
    expect(phone.page.locator(".inspector")).to_be_hidden()

    overview, japan = (
        phone.page.locator(each) for each in (".overview", '.token[data-id="japan"]')
    )
    expect(japan).not_to_be_in_viewport()
    box = overview.bounding_box()
    phone.click_at([box["x"] + 0.9 * box["width"], box["y"] + box["height"] / 2])
    expect(japan).to_be_in_viewport()
    phone.page.mouse.move(*phone.middle_of(overview))
    phone.page.mouse.down()
    phone.page.mouse.move(box["x"] - 30, box["y"])
    phone.page.mouse.up()
    expect(token).to_be_in_viewport()
    phone.press("Whole board")
    expect(overview).to_be_hidden()


def test_a_dead_line_ends_a_route(visit, server):
    player, lines = visit(), []

    def relay(line):
        """Pass all on, but cut the line as the first conquest comes back."""
        far = line.connect_to_server()
        lines.append(line)
        is_cut = lambda text: len(lines) == 1 and '"conquered"' in text  # noqa: E731
        far.on_message(lambda text: line.close() if is_cut(text) else line.send(text))

    player.page.route_web_socket(re.compile("/socket"), relay)
    player.open(id := server.set_up(front(territories=NORTH), seats=ALONE))
    player.tap("quebec")
    player.page.keyboard.press("b")
    player.sees("Alberta is yours", ".prompt")
    assert (player.step(), len(lines)) == ("occupy", 2)
    assert moves(server, id) == ["blitz alaska alberta"]
