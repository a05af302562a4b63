"""Once a turn or decision ends, nothing on a shared screen depends on that player's secrets."""

import re

import pytest
from playwright.sync_api import expect
from web.serving import front

from kamchatka import Game, Rules

# The page as it is at the first moment of the hand-over, before anything can fade.
RECORD_HANDOVER = """() => new MutationObserver((_, observer) => {
    if (!document.querySelector('[data-step=handover]')) return;
    observer.disconnect();
    window.atHandover = document.body.textContent;
}).observe(document.body, {subtree: true, attributes: true, childList: true})"""
STATE = """() => {
    const page = document.body.cloneNode(true);
    page.querySelector('#app').removeAttribute('data-idle');
    return [page.innerHTML, document.activeElement.cloneNode().outerHTML];
}"""


def state_of(player):
    """The markup, the focus and the accessibility tree."""
    expect(player.page.locator(".effects > *")).to_have_count(0)
    parts = [*player.page.evaluate(STATE), player.page.locator("body").aria_snapshot()]
    text = re.sub(r"<!--.*?-->|" + player.game_id, "", "\n".join(parts))
    return text.replace("><", ">\n<").splitlines()


def with_secrets(mission="asia+africa", cards=("siam",), drawn="japan"):
    """Ann has earned a card, and has only to end her turn."""
    players = [
        {"name": "Ann", "mission": mission, "cards": list(cards)},
        {"name": "Bo", "mission": "north-america+australia"},
        {"name": "Cy", "mission": "north-america+africa"},
    ]
    rest = [id for id in Game.from_position(front()).board.territories if id not in (*cards, drawn)]
    held = {"alaska": ["Ann", 30], "kamchatka": ["Bo", 20], "egypt": ["Bo", 1], "*": ["Cy", 1]}
    given = {"players": players, "territories": held, "deck": [drawn, *rest]}
    return front(rules={"goal": "mission"}, captured=True, round=2, **given)


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_a_turn_leaves_no_trace_of_cards_or_mission(visit, server, size):
    def after_turn(**secrets):
        player = visit(size, motion="no-preference", speed="normal")
        player.open(server.set_up(with_secrets(**secrets)))
        for button in ("I am Ann", "Mission", "Close", "Cards 1", "Close"):
            player.press(button)
        player.page.evaluate(RECORD_HANDOVER)
        assert player.act("End turn") == "handover"
        return player.page.evaluate("atHandover"), state_of(player)

    assert after_turn() == after_turn(mission="hold-24", cards=["wild"], drawn="peru")


@pytest.mark.parametrize("size", ["desktop", "phone"])
def test_naming_a_capital_leaves_no_trace(visit, server, size):
    game = Game.new(["Ann", "Bo", "Cy"], Rules(goal="capital", setup="auto"), seed=1)
    first, second = (game.players[(game.players.index(game.to_move) + n) % 3] for n in (0, 1))

    def after_naming(choice):
        player = visit(size)
        player.open(server.import_record(game.record()))
        player.press(f"I am {first}")
        player.step()
        capital = player.choosable()[choice]
        if size == "phone":
            player.tap(capital)
        else:
            player.page.mouse.move(0, 0)  # or it would point at a territory once the dialog goes
            player.page.keyboard.press("+")
            player.page.locator(f'.token[data-id="{capital}"]').focus()
            player.page.keyboard.press("Enter")
        player.sees(f"Pass to {second}", "dialog")
        player.step()
        at_handover = state_of(player)
        sit = player.page.get_by_role("button", name=f"I am {second}")
        sit.tap() if size == "phone" else sit.press("Enter")
        expect(player.page.locator("[data-step=capital]")).to_be_visible()
        return at_handover + state_of(player)

    assert after_naming(0) == after_naming(-1)


def test_the_drawn_card_is_shown_on_request(player, server):
    player.open(server.set_up(with_secrets()))
    player.press("I am Ann")
    player.act("End turn")
    before = state_of(player)
    player.audit("handover-with-card")
    player.press("Show Ann's new card")
    player.sees("Japan", "dialog .card")
    player.audit("new-card")
    player.press("Hide it")
    player.sees("Pass to Bo", "dialog")
    assert state_of(player) == before


def test_while_a_bot_plays_only_the_drawn_card_can_be_asked_for(visit, server):
    player = visit(speed="normal")
    player.page.clock.install()
    player.open(server.set_up(with_secrets(), seats="human bot:easy human"))
    player.press("I am Ann")
    player.step()
    player.stop_time()
    player.press("End turn")
    player.sees("Bo is playing", ".prompt")
    player.press("Mission")
    player.sees("Missions are hidden", "dialog")
    player.press("Close")
    player.press("Cards")
    player.sees("Cards are hidden", "dialog")
    assert not re.search("Asia and Africa|draws a card: ", player.page.content())
    player.press("Show Ann's new card")
    player.sees("Japan", "dialog .card")


def test_a_mission_can_be_asked_for_during_the_setup(visit):
    player = visit()
    assert player.start({"Ann": "Person", "Bo": "Person", "Cy": "Person"}, "Secret mission")
    player.press("Mission")
    player.press(re.compile("Show .*'s mission"))
    player.sees("Secret mission", "dialog")
    player.press("Got it")
    player.tap(player.choosable()[0])
    player.press("Mission")
    player.sees("Missions are hidden", "dialog")
