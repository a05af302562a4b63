"""What people type is never lost, and steers nothing around it."""

import re

from playwright.sync_api import expect
from web.gathering import gathered
from web.serving import front, token_of

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
PINK_HEART = "\U0001fa77"
DANA, NOA = "\u05d3\u05e0\u05d4\u200f", "\u05e0\u05e2\u05d4"
# Where each piece of an element's text begins on the screen.
LEFTS = """(element, pieces) => pieces.map((piece) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(piece));
    const [node, range] = [walker.currentNode, new Range()];
    range.setStart(node, node.data.indexOf(piece));
    range.setEnd(node, node.data.indexOf(piece) + piece.length);
    return range.getBoundingClientRect().left;
})"""


def reads_in_order(element, *pieces):
    lefts = element.evaluate(LEFTS, pieces)
    return lefts == sorted(lefts)


def test_a_line_outlasts_a_refusal_a_dead_connection_and_a_reload(visit, server):
    def connect(browser):
        served = browser.connect_to_server()
        browser.on_message(lambda m: (is_dead and "never" in m) or served.send(m))
        served.on_message(lambda m: is_dead or browser.send(m))

    def say(text):
        field.fill(text)
        phone.press("Send")

    with gathered(server) as (id, clients):
        phone, is_dead = visit("phone", is_host=False), False
        field = phone.page.get_by_label("Message")
        phone.page.route_web_socket("**/socket*", connect)
        phone.page.goto(f"/games/{id}#seat={token_of('Bo')}")
        phone.press("Table and chat")
        for text, reason in (("a\u202eb", "cannot be shown"), ("a" * 501, "501 characters")):
            say(text)
            phone.sees(reason, "#toast")
            expect(field).to_have_value(text)
        longest = SCOTLAND + "so\xadft" + PINK_HEART * 488
        say(longest)
        assert clients["Ann"].until(lambda m: m["type"] == "said")["text"] == longest
        expect(phone.page.locator(".unsent")).to_have_count(0)

        is_dead = True
        say("arrived, unanswered")
        say("never left")
        phone.sees("Not sent yet: never left", ".said")
        field.fill("half a thou")
        phone.page.goto("about:blank")
        is_dead = False
        phone.page.goto(f"/games/{id}")
        phone.press(re.compile("Table and chat"))
        expect(field).to_have_value("half a thou")
        lines = phone.page.locator(".said li")
        expect(lines).to_have_text([f"Bo: {longest}", "Bo: arrived, unanswered", "Bo: never left"])


def test_a_refused_name_stays_in_its_field_and_is_not_remembered(visit, server):
    player = visit(is_host=False)
    field = player.page.get_by_label("Your name")
    player.page.goto(f"/games/{server.invite('A', 'B', 'C')}")
    field.fill("Neutral")
    player.press("Take a seat")
    player.sees("cannot be called", "#toast")
    player.page.reload()
    expect(field).to_have_value("Neutral")
    assert "Neutral" not in player.page.evaluate("localStorage.kamchatka")
    field.clear()
    field.focus()
    player.page.keyboard.insert_text(PINK_HEART * 39 + "!")
    player.press("Take a seat")
    player.sees(PINK_HEART * 39 + "!", ".people")
    assert PINK_HEART in player.page.evaluate("localStorage.kamchatka")

    field = player.page.get_by_label("Message")
    field.fill("ready?")
    player.page.reload()
    expect(field).to_have_value("ready?")


def test_right_to_left_names_do_not_reorder_what_is_around_them(visit, server):
    player = visit()
    held = {"alaska": [DANA, 30], "peru": ["Cy", 5], "*": [NOA, 1]}
    players = [{"name": name} for name in (DANA, NOA, "Cy")]
    id = server.set_up(front(players=players, territories=held), seats="human bot:easy bot:easy")
    player.open(id)
    player.tap("alberta")
    player.act("Blitz")
    player.press("Log")
    line = player.page.locator(".lines li", has_text=DANA).first
    assert f"\u2068{DANA}\u2069" in line.text_content()

    id = server.invite("A", "B", "C")
    player.page.goto(f"/games/{id}")
    player.page.get_by_label("Your name").fill(DANA)
    player.press("Take a seat")
    player.page.get_by_label("Message").fill(f"{NOA} 12")
    player.press("Send")
    assert reads_in_order(player.page.locator(".said li:not(.unsent)"), DANA, ":", NOA)
