"""On the smallest phones, words stay whole and what must be pressed is in sight."""

import pytest
from playwright.sync_api import expect
from web.gathering import gathered
from web.serving import front, token_of

NAMES = ["Maximilian", "Bartholomew", "Wilhelmina"]
BROKEN_WORDS = """() => {
    const broken = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        if (node.parentElement.closest('svg, #announcer')) continue;
        for (const word of node.data.matchAll(/\\p{L}+/gu)) {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const tops = [...range.getClientRects()].map((box) => box.top);
            if (Math.max(...tops) - Math.min(...tops) > 5) broken.push(word[0]);
        }
    }
    return broken;
}"""
IS_IN_REACH = """(element) => {
    const {left, right, top, bottom} = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    return [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]].every(
        (point) => element.contains(document.elementFromPoint(...point)));
}"""


def test_names_do_not_break_in_mid_word(visit, server):
    first, second, third = NAMES
    held = {"alaska": [first, 300], "kamchatka": [second, 1], "*": [third, 3]}
    position = front(players=[{"name": name} for name in NAMES], territories=held, round=5)
    player = visit("small")
    player.open(server.set_up(position | {"rules": {"round_limit": 5}}))

    def check(name):
        player.audit(name)
        assert player.page.evaluate(BROKEN_WORDS) == []

    check("handover")
    player.press(f"I am {first}")
    player.step()
    player.page.get_by_role("button", name="Income").click()
    check("players")
    player.press("Close")
    for name in NAMES:
        if name != first:
            player.press(f"I am {name}")
            player.step()
        while (step := player.step()) == "reinforce":
            player.tap(player.choosable()[0])
        check(step)
        player.act("End turn")
    player.sees(f"{third} wins", "dialog")
    check("ending")


@pytest.mark.parametrize("size", ["small", "sideways", "small-sideways"])
def test_agree_and_the_chats_field_are_in_sight(visit, server, size):
    with gathered(server, clock={"turn": 600}) as (id, clients):
        phone = visit(size, is_host=False)
        phone.page.goto(f"/games/{id}#seat={token_of('Bo')}")
        phone.sees("Bo", ".roster")
        for name in ("Ann", "Cy"):
            clients[name].request("draw", agree=True)
        agree = phone.page.get_by_role("button", name="Agree")
        expect(agree).to_be_enabled()
        phone.audit("draw-offered")
        assert agree.evaluate(IS_IN_REACH)
        phone.page.locator(".talk").click()
        field = phone.page.get_by_label("Message")
        expect(field).to_be_visible()
        phone.audit("chat")
        assert field.evaluate(IS_IN_REACH)
