"""The parts of a turn, and the ways of playing them."""

import re

import pytest
from playwright.sync_api import expect
from web.serving import front

from kamchatka import load_board, odds

ALONE = "human bot:easy bot:easy"
HAND = ["alaska", "peru", "siam", "ural", "wild"]


def with_ann(**ann):
    return [{"name": "Ann"} | ann, {"name": "Bo"}, {"name": "Cy"}]


@pytest.mark.parametrize("size", ["desktop", "phone", "sideways"])
def test_a_turn_from_trading_to_fortifying(visit, server, size):
    player = visit(size)
    id = server.set_up(front(players=with_ann(cards=HAND), phase="start"), seats=ALONE)
    assert player.open(id) == "trade"
    player.act("Trade for +4")
    player.sees("This is your best set", "dialog")
    player.audit("cards")
    player.press("Trade for 4 armies")
    assert player.step() == "reinforce"
    player.act("+5")
    player.tap("alberta")
    player.press("Undo")
    player.sees("Place 7 armies", ".prompt")
    player.act("All")
    player.tap("alaska")
    armies = player.board()["alaska"]["armies"]
    assert player.tap("alaska") == "aim"
    assert set(player.choosable()) == {"kamchatka", "northwest-territory"}
    expect(player.page.locator(".badge")).to_have_count(2)
    player.act("To Kamchatka")
    player.page.get_by_label("Stop the blitz at").fill("20")
    player.page.keyboard.press("Tab")
    player.sees(odds.format_chance(odds.battle(armies, 20, stop_at=20).win, 1), ".prompt")
    player.act("2")
    player.act("Roll")
    expect(player.page.locator(".tray .attacker .die")).to_have_count(2)
    expect(player.page.locator(".tray .won")).to_have_count(2)
    expect(player.page.get_by_role("button", name="Undo")).to_be_disabled()
    player.audit("battle")
    player.tap("northwest-territory")
    expect(player.page.get_by_label("Stop the blitz at")).to_have_value("20")
    assert player.act("Blitz") == "occupy"
    player.page.get_by_role("slider").fill("4")
    player.audit("occupy")
    player.act("Move 4")
    player.act("Fortify")
    player.tap("alberta")
    assert player.tap("alaska") == "fortify"
    player.press("Armies: fewer")
    player.press("Move 1")
    player.sees("Ann fortifies Alaska with 1 army", "#announcer")
    moves = [str(step.move) for step in server.game(id).steps if step.player == "Ann"]
    assert moves[1:6] == [
        "place alaska 7",
        "attack alaska kamchatka 2",
        "blitz alaska northwest-territory stop 20",
        "occupy 4",
        "fortify alberta alaska 1",
    ]


def test_everything_is_one_tap_away(player, server):
    player.open(server.set_up(front(to_move="Bo"), seats="bot:easy human bot:easy"))
    player.tap("japan")
    player.sees("infantry", ".inspector")
    player.tap("alaska")
    player.sees("×3 artillery", ".inspector")  # noqa: RUF001
    player.act("Roll")
    dialogs = {
        "income": (re.compile("^Income"), "13 for 39 territories + 5 for Europe"),
        "log": ("Log", "Bo attacks Alaska from Kamchatka"),
        "rules": ("Rules", "ties go to the defender"),
        "menu": ("Menu", "Defend with"),
    }
    for name, (button, text) in dialogs.items():
        if player.size == "phone" and name in ("log", "rules"):
            player.press("Menu")
        player.press(button)
        player.sees(text, "dialog")
        player.audit(name)
        player.press("Close")
    player.press("Colour by continent")
    expect(player.page.locator('.territory[data-colour="continent"]')).to_have_count(42)
    player.audit("by-continent")


def test_a_turn_by_keyboard_is_announced(visit, server):
    player = visit()
    held = {"alaska": ["Ann", 60], "alberta": ["Ann", 3], "peru": ["Cy", 5], "*": ["Bo", 1]}
    id = server.set_up(front(territories=held, phase="start"), seats=ALONE)
    player.open(id)
    keys = "n ArrowRight ArrowDown Enter u ArrowLeft Enter Enter Enter Enter n Enter Enter Enter e"
    for key in keys.split():
        player.page.keyboard.press(key)
        player.step()
        if key == "u":
            player.sees("Ann places 1 army on Alberta", "#announcer")
    moves = [str(step.move).split() for step in server.game(id).steps]
    assert moves[:3] == [["place", "alaska", "1"]] * 3
    assert moves[3][:2] == ["blitz", "alaska"]
    assert [move[0] for move in moves[4:6]] == ["occupy", "end"]


def test_a_tap_that_does_nothing_says_why(visit, server):
    player = visit()
    held = {"alaska": ["Ann", 9], "alberta": ["Ann", 2], "siam": ["Ann", 1], "peru": ["Cy", 1]}
    position = front(territories=held | {"*": ["Bo", 1]}, phase="reinforce", to_place=1)
    player.open(server.set_up(position, seats=ALONE))

    def is_told(territory, why):
        player.tap(territory)
        player.sees(why, ".why-not")

    is_told("peru", "Peru is not yours")
    player.page.keyboard.press("u")
    player.sees("Only your own moves can be undone", ".why-not")
    player.tap("alaska")
    expect(player.page.locator(".why-not")).to_have_count(0)
    is_told("siam", "Siam has only one army")
    is_told("eastern-australia", "None of your territories borders Eastern Australia")
    is_told("indonesia", "To attack Indonesia you need two armies")
    player.act("Fortify")
    is_told("peru", "between your own territories")
    player.tap("alaska")
    is_told("siam", "cannot get from Alaska to Siam")


def test_a_double_click_does_not_run_on_into_the_next_button(visit, server):
    player = visit()
    player.open(server.set_up(front(), seats=ALONE))
    player.tap("northwest-territory")
    player.act("Blitz")
    player.page.locator(".controls .primary").hover()
    for clicks, step in ((2, "occupy"), (1, "aim")):
        player.page.mouse.down(click_count=clicks)
        player.page.mouse.up(click_count=clicks)
        assert player.step() == step


@pytest.mark.parametrize("count", [4, 6])
def test_a_phones_roster_holds_long_names_and_large_armies(visit, server, count):
    player = visit("phone")
    names = [f"{name} the Magnificent" for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")[:count]]
    held = {id: [names[n % count], 80] for n, id in enumerate(load_board().territories)}
    position = {"players": [{"name": name} for name in names], "territories": held}
    player.open(server.set_up(position, seats="human" + " bot:easy" * (count - 1)))
    figures = player.page.locator(".roster .figures").evaluate_all(
        "(all) => all.map((each) => [each.scrollWidth - each.clientWidth, each.clientHeight < 20])"
    )
    assert figures == [[0, True]] * count


def test_people_at_one_screen_hand_it_over_and_the_defender_chooses(player, server):
    players = with_ann(cards=["siam"])
    players[1] |= {"defence": "ask"}
    id = server.set_up(front(players=players))
    assert player.open(id) == "handover"
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("Escape")
    player.audit("handover")
    player.press("I am Ann")
    player.step()
    player.tap("kamchatka")
    assert player.act("Roll") == "defend"
    player.audit("defend")
    assert player.act("Roll 1 die") == "battle"
    player.press("Cancel")
    assert player.act("End turn") == "handover"
    player.press("Undo Ann's last move")
    player.press("I am Ann")
    player.step()
    player.act("End turn")
    player.press("I am Bo")
    player.press("Cards 0")
    expect(player.page.locator(".card")).to_have_count(0)
    assert str(server.game(id).steps[1].move) == "defend 1"


def test_real_dice_are_typed_in(player, server):
    assert player.start({"Ann": "Person", "Bo": "Person"}, "Real dice") == "deploy"
    assert server.game(player.game_id).tags["dice"] == "real"
    player.open(server.set_up(front(), dice="real"))
    player.press("I am Ann")
    player.step()
    player.tap("kamchatka")
    player.page.get_by_label("Attacker rolled").fill("2, 6, 5")
    player.page.get_by_label("Defender rolled").fill("43")
    player.audit("real-dice")
    player.act("Enter roll")
    assert player.board()["kamchatka"]["armies"] == 18


def test_the_board_starts_in_the_middle_of_its_stage(visit, server):
    player = visit()
    player.open(server.set_up(front(), seats=ALONE))
    player.tap("alaska")
    box = player.page.locator(".world").bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(720, abs=1)


def test_the_board_stays_put_under_a_tap_near_its_edge(visit, server):
    player = visit("phone")
    player.open(server.set_up(front(), seats=ALONE))
    token = player.page.locator('.token[data-id="alaska"] .reach')
    player.page.mouse.move(300, 400)
    player.page.mouse.down()
    player.page.mouse.move(300 - token.bounding_box()["x"], 400)
    player.page.mouse.up()
    assert token.bounding_box()["x"] == pytest.approx(0, abs=2)
    assert player.tap("alaska") == "aim"


def test_resigning_asks_first(visit, server):
    player = visit()
    territories = {"alaska": ["Ann", 3], "*": ["Bo", 1]}
    position = front(players=with_ann()[:2], territories=territories)
    player.open(server.set_up(position, seats="human bot:easy"))
    player.press("Menu")
    player.press("Resign")
    player.sees("for good", "dialog")
    player.press("Resign")
    player.sees("Bo wins", "dialog")


def test_a_bots_turn_is_animated_and_can_be_skipped(visit, server):
    player = visit(motion="no-preference", speed="slow")
    territories = {"alaska": ["Ann", 90], "argentina": ["Bo", 99], "*": ["Cy", 1]}
    id = server.set_up(front(territories=territories), seats="bot:greedy human bot:greedy")
    player.page.goto(f"/games/{id}")
    player.page.wait_for_selector(".tray.rolling")
    player.sees("Ann is playing", ".prompt")
    expect(player.page.locator(".arrow").first).to_be_attached()
    player.press("Skip")
    assert player.step() == "reinforce"
    game = server.game(id)
    assert all(token["armies"] == game.armies(id) for id, token in player.board().items())


def test_two_fingers_zoom_and_one_pans_without_making_a_move(visit, server):
    player = visit("phone")
    id = server.set_up(front(phase="start", to_move="Bo"), seats="bot:easy human bot:easy")
    player.open(id)
    touch, world = player.context.new_cdp_session(player.page), player.page.locator(".world")

    def gesture(*stages):
        for kind, xs in zip(["Start", "Move", "Move", "End"], [*stages, []], strict=True):
            points = [{"id": id, "x": x, "y": 330} for id, x in enumerate(xs)]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        player.page.evaluate("new Promise(requestAnimationFrame)")
        return world.bounding_box()

    before = world.bounding_box()
    zoomed = gesture([150, 230], [130, 250], [110, 270])
    assert zoomed["width"] == pytest.approx(2 * before["width"], rel=0.05)
    assert gesture([220], [150], [100])["x"] == pytest.approx(zoomed["x"] - 120, abs=2)
    assert server.game(id).steps == ()
