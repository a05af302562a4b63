"""What lies over the board hides no control, and lets no tap through."""

import pytest
from browser.driving import moves
from playwright.sync_api import expect
from web.gathering import gathered
from web.serving import front, token_of

from kamchatka import load_board

ALONE = "human bot:easy bot:easy"
# The points on a grid over an element, each with the territory that would get a tap there.
UNDER = """(element) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    const parts = [0.5, 0.3, 0.7, 0.15, 0.85];
    return parts.flatMap((i) => parts.map((j) => [x + i * width, y + j * height])).map((point) =>
        [point, document.elementFromPoint(...point)?.closest('[data-id]')?.dataset.id]);
}"""
COVERED = """([covers, others]) => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map(
        (each) => [each, each.getBoundingClientRect()]);
    const meet = (a, b) => Math.min(a.right, b.right) > Math.max(a.left, b.left)
        && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
    return boxes(others)
        .filter(([other, a]) => boxes(covers).some(([cover, b]) => cover !== other && meet(a, b)))
        .map(([other]) => other.closest('[data-id]')?.dataset.id ?? other.textContent.trim());
}"""
# Chooses each territory that can attack, and looks at the badges of its targets.
SURVEY = f"""async () => {{
    const found = {{targets: 0, badges: 0, astray: 0, covered: 0}};
    const pick = async (element) => {{
        element.dispatchEvent(new MouseEvent('click', {{bubbles: true}}));
        await new Promise((resolve) => setTimeout(resolve));
    }};
    for (const source of [...document.querySelectorAll('.token[data-choosable]')]) {{
        await pick(source);
        const targets = [...document.querySelectorAll('.token[data-choosable]')];
        found.targets += targets.length;
        found.covered += ({COVERED})(['.badge rect', '.token .face, .badge rect']).length;
        for (const badge of document.querySelectorAll('.badge')) {{
            const hits = ({UNDER})(badge).filter(([[x, y]]) =>
                document.elementFromPoint(x, y)?.closest('.board'));
            found.badges += 1;
            found.astray += hits.some(([, id]) => id !== badge.dataset.id);
        }}
        await pick(source);
    }}
    return found;
}}"""


def chequered():
    """Ann holds every third territory, and can attack from each."""
    owners = ("Ann", "Bo", "Cy")
    held = {id: [owners[n % 3], 9 - 3 * (n % 3)] for n, id in enumerate(load_board().territories)}
    return front(territories=held)


def test_a_chat_bubble_keeps_off_agree_and_takes_its_own_tap(visit, server):
    with gathered(server) as (id, clients):
        phone = visit("phone", is_host=False)
        phone.page.clock.install()
        phone.page.goto(f"/games/{id}#seat={token_of('Bo')}")
        phone.sees("Bo", ".roster")
        phone.stop_time()
        for name in ("Ann", "Cy"):
            clients[name].request("draw", agree=True)
        agree = phone.page.get_by_role("button", name="Agree")
        expect(agree).to_be_disabled()
        clients["Ann"].request("say", text="Shall we call it a day? " * 6)
        phone.sees("call it a day", "#toast")
        phone.page.clock.run_for(1000)
        expect(agree).to_be_enabled()
        assert phone.page.evaluate(COVERED, ["#toast", "button"]) == []
        phone.click_at(phone.middle_of(phone.page.locator("#toast")))
        expect(phone.page.locator("#toast")).to_be_hidden()
        assert phone.dropped_last_click()
        phone.click_at(phone.middle_of(agree))
        phone.sees("A draw by agreement")


def test_a_tap_on_the_dice_only_moves_them_aside(visit, server):
    phone = visit("small")
    phone.page.clock.install()
    phone.open(server.set_up(chequered(), seats=ALONE))
    phone.tap("middle-east")
    phone.act("Roll")
    # The board keeps a battle clear of the dice, so other land is brought beneath them.
    phone.page.keyboard.type("+++")
    overview = phone.page.locator(".overview").bounding_box()
    phone.click_at([overview["x"] + 0.7 * overview["width"], overview["y"] + 3])
    phone.stop_time()
    phone.page.evaluate("document.getElementById('app').removeAttribute('data-idle')")
    tray, prompt = phone.page.locator(".tray"), phone.page.locator(".prompt")
    point = next(point for point, id in tray.evaluate(UNDER) if id)
    before = prompt.inner_text()
    phone.click_at(point)
    expect(tray).to_be_hidden()
    assert prompt.inner_text() == before
    phone.click_at(point)
    assert prompt.inner_text() != before


@pytest.mark.parametrize("size", ["phone", "small-sideways"])
def test_badges_hide_no_token_and_pick_their_own_territory(visit, server, size):
    phone = visit(size)
    id = server.set_up(chequered(), seats=ALONE)
    phone.open(id)
    found = phone.page.evaluate(SURVEY)
    assert found["targets"] > 30
    assert found == found | {"badges": found["targets"], "astray": 0, "covered": 0}
    phone.tap("alaska")
    phone.click_at(phone.middle_of(phone.page.locator('.badge[data-id="northwest-territory"]')))
    phone.act("Roll")
    assert moves(server, id) == ["attack alaska northwest-territory 3"]
