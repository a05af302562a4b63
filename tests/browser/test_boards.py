import re

from maps.test_pictures import CARDS, CONQUEST, bitmap, mask, zipped
from maps.test_pictures import DOMINATION as TRACED
from playwright.sync_api import expect
from web.serving import front
from web.test_boards import BAY, DOMINATION

_DROP = """(files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""


def choose(player, name, data):
    with player.page.expect_file_chooser() as chooser:
        player.press("Map file")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def begin(player):
    player.press("Start the game")
    player.page.wait_for_url("**/games/*")
    return player.step()


def test_a_map_file_is_previewed_played_and_replayed(player):
    player.page.goto("/new")
    choose(player, "classic.map", BAY.replace(b"Shoal", b"<img src=x>"))
    player.sees("Classic: 4 territories, 2 continents", ".board-choice")
    player.sees("borders lead one way only", ".warnings")
    expect(player.page.locator(".preview .region")).to_have_count(2)
    player.audit("board-choice")
    begin(player)
    assert len(player.board()) == 4
    assert player.page.locator(".one-way").evaluate("(path) => path.getBBox().width") > 0
    player.sees("<img", ".board")
    assert player.page.locator(".board img").count() == 0
    player.page.goto(f"/games/{player.game_id}/replay")
    expect(player.page.locator(".token")).to_have_count(4)


def test_faults_are_listed_and_a_bundled_board_can_be_taken_instead(visit):
    player = visit()
    player.page.goto("/new")
    choose(player, "bay.map", BAY.replace(b"=2", b"=two").replace(b"Sea,Reef", b"Sea,<b>Ref"))
    player.sees("line 3", ".faults")
    player.sees("'<b>Ref' is not on the board", ".faults")
    assert ["status of 400" in fault for fault in player.faults] == [True]
    player.faults.clear()
    player.press("Start the game")
    player.sees("This map cannot be played", ".problem")
    player.page.get_by_role("radio", name="Isles").check()
    begin(player)
    assert len(player.board()) == 12


def test_a_map_is_dropped_after_its_cards(visit):
    player = visit()
    player.page.goto("/new")
    player.sees("42 territories", ".board-choice")
    player.page.evaluate(_DROP, [["bay.cards", "[cards]\nCannon 1\nCannon 2"]])
    player.sees("add the .map file", ".faults")
    player.page.evaluate(_DROP, [["bay.map", DOMINATION.decode()]])
    player.sees("cards from bay.cards", ".board-choice")
    player.sees("there is no card for Reef", ".warnings")


def test_a_maps_files_come_in_any_order_or_as_a_zip(visit):
    player = visit()
    player.page.goto("/new")
    choose(player, "Bay.bmp", bitmap("white"))
    player.sees("add the .map file", ".faults")
    choose(player, "bay.map", CONQUEST)
    player.sees("no line parts West from East", ".warnings")
    choose(player, "bay.cards", CARDS)
    player.sees("the cards file is not used", ".warnings")
    expect(player.page.locator(".board-choice")).not_to_contain_text("cards from")
    # Those cards came too soon for the map that names them.
    choose(player, "cove.zip", zipped({"cove.map": TRACED, "bay_map.gif": mask()}))
    player.sees("Cove: 3 territories", ".board-choice")
    expect(player.page.locator(".warnings li")).to_have_text([re.compile("too few territories")])
    player.press("Remove seat 4")
    begin(player)
    expect(player.page.locator(".sea-lane")).to_have_count(1)


def test_a_board_too_large_for_the_screen_starts_with_its_names_readable(visit, server):
    player = visit("phone")
    held = {"fjord": ["Ann", 9], "glacier": ["Cy", 1], "*": ["Bo", 1]}
    position = front(board="isles", territories=held)
    player.open(server.set_up(position, seats="human bot:easy bot:easy"))
    name = player.page.locator(".name", has_text="Fjord")
    expect(name).to_be_in_viewport()
    player.press("Whole board")
    expect(name).to_be_hidden()
    assert player.page.locator(".world").bounding_box()["width"] <= 390


def test_every_built_in_bot_is_offered_and_explained(visit):
    player = visit()
    player.page.goto("/new")
    for level in ("Random", "Greedy", "Easy", "Medium", "Hard", "Expert"):
        player.page.get_by_label("Who plays seat 2").select_option(label=f"{level} bot")
        expect(player.page.locator("small", has_text=f" {level.lower()} bot ")).to_have_count(1)


def test_a_crown_says_whose_capital_it_is_after_it_has_fallen(visit, server):
    capitals = {"Ann": "alaska", "Bo": "alberta", "Cy": "peru"}
    players = [{"name": name, "capital": id} for name, id in capitals.items()]
    id = server.set_up(
        front(players=players, rules={"goal": "capital"}), seats="human bot:easy bot:easy"
    )
    player = visit()
    token = player.page.locator('.token[data-id="alberta"]')
    for page in (f"/games/{id}", f"/games/{id}/replay"):
        player.page.goto(page)
        expect(token).to_have_accessible_name(re.compile("Ann, 3 armies, Bo's capital"))
        expect(token.locator(".crown")).to_have_attribute("data-colour", "sky")
        token.locator(".reach").hover()
        player.sees("Bo's capital", ".inspector")
