"""The characters. How far they differ, and their strength, are in benchmarks/characters.py."""

from collections import Counter

import pytest
from playing import NAMES, game_at

from kamchatka import Game, Rules, bots

FOUR = NAMES[:4]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Hard:Raider", "hard:raider"),
        ("master: turtle ", "master:turtle"),
        ("expert:20,000:avenger", "expert:20000:avenger"),
        ("expert:avenger:900", "expert:900:avenger"),
    ],
)
def test_a_name_has_one_spelling(typed, name):
    assert repr(bots.create(typed)) == f"<Bot {name}>"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("easy:turtle", "only the bots from medium up have characters; easy does not"),
        ("hard:pirate", "no character 'pirate'; choose from turtle, raider"),
        ("master:pirate", "a budget such as 20000, or one of the characters turtle"),
        ("master:5:6", "no character '6'"),
        ("master:turtle:raider", "master's budget: expected a whole number"),
        ("hard:turtle:5", "only expert and master take a budget"),
        ("hard:", "only expert and master take a budget"),
    ],
)
def test_a_bad_name_is_explained(name, reason):
    with pytest.raises(ValueError, match=reason):
        bots.create(name)


def habits(name):
    """Ann's conquests, and the continents that she holds, in the first rounds of some games."""
    counts = Counter()
    for seed in range(8):
        game = Game.new(FOUR, seed=seed)
        seated = {player: bots.create("hard", seed=seed) for player in FOUR}
        seated["Ann"] = bots.create(name, seed=seed)
        while (player := game.to_move) and game.round <= 8:
            move = seated[player].choose(game.view(player))
            if player == "Ann":
                counts["conquests"] += game.phase == "occupy"
                counts["continents"] += game.phase == "reinforce" and len(
                    game.income("Ann").continents
                )
            game.play(move)
    return counts


@pytest.mark.parametrize("level", ["medium", "hard", "master:100"])
def test_a_turtle_conquers_less_than_a_conqueror_and_holds_less_than_a_builder(level):
    turtle, conqueror, builder = (
        habits(f"{level}:{each}") for each in ("turtle", "conqueror", "builder")
    )
    assert conqueror["conquests"] > 1.5 * turtle["conquests"]
    assert builder["continents"] > 1.5 * turtle["continents"]


@pytest.mark.parametrize(("offender", "other"), [("Bo", "Cy"), ("Cy", "Bo")])
def test_an_avenger_strikes_back_at_whoever_took_its_land(offender, other):
    """The bot is shown the end of its turn, and then its next, having lost Japan."""
    board = {"*": ["Di", 1], "europe": ["Bo", 1], "asia": ["Cy", 1], "ukraine": ["Ann", 30]}
    board |= {"japan": ["Ann", 2], "peru": ["Di", 20], "iceland": ["Bo", 25], "siam": ["Cy", 25]}
    bot = bots.create("hard:avenger", seed=1)
    walled = {
        name: [owner, armies if owner == "Ann" else 99] for name, (owner, armies) in board.items()
    }
    bot.choose(game_at(walled, players=FOUR).view("Ann"))
    game = game_at(board | {"japan": [offender, 3]}, players=FOUR, phase="start", round=2)
    before = {player: len(game.territories(player)) for player in FOUR}
    while game.to_move == "Ann":
        game.play(bot.choose(game.view("Ann")))
    lost = {player: before[player] - len(game.territories(player)) for player in FOUR}
    assert lost[offender] > lost[other]


def test_a_diplomat_makes_more_truces_than_a_raider():
    def truces(name):
        count = 0
        for seed in range(4):
            game = Game.new(FOUR, Rules(setup="auto", truces=True), seed=seed)
            seated = {player: bots.create(name, seed=seed) for player in FOUR}
            while (player := game.to_move) and game.round <= 6:
                game.play(seated[player].choose(game.view(player)))
            count += sum(str(step.move).startswith("accept") for step in game.steps)
        return count

    assert truces("medium:diplomat") > 2 * truces("medium:raider")


@pytest.mark.parametrize("character", bots.CHARACTERS)
def test_a_character_varies_its_opening(character):
    game = Game.new(FOUR, seed=1)
    view = game.view(game.to_move)
    claims = [bots.create(f"hard:{character}", seed=seed).choose(view) for seed in range(40)]
    continents = Counter(game.board.territories[claim.territory].continent for claim in claims)
    assert (len(continents) >= 3, max(continents.values()) < 28) == (True, True)
