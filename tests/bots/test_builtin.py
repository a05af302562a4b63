import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import game_at, new_games, play_on

from kamchatka import Rules, bots
from kamchatka.arena import Match


def choice(name, game):
    return str(bots.create(name, seed=1).choose(game.view(game.to_move)))


@pytest.mark.parametrize("name", [*bots.NAMES[:-1], "master:400:avenger"])
@settings(max_examples=40)
@given(new_games(), st.integers(0, 200))
def test_a_bot_can_take_over_any_game_and_moves_legally(name, start, moves):
    game, rng = start
    for _ in play_on(game, rng, moves):
        pass
    seated = {player: bots.create(name, seed=1) for player in game.players}
    for _ in range(150):
        if game.is_over:
            break
        view = game.view(game.to_move)
        move = seated[view.me].choose(view)
        assert move in view.legal_moves()
        game.play(move, by=view.me)


def test_greedy_attacks_where_it_leads_most_and_rolls_singly():
    board = {"alaska": ["Ann", 5], "south-america": ["Bo", 3], "peru": ["Ann", 9]}
    assert choice("greedy", game_at(board)) == "attack peru argentina 3"
    assert choice("greedy", game_at(board, phase="start")) == "place peru 3"
    assert choice("greedy", game_at({"alaska": ["Ann", 2]})) == "end"


def test_easy_trades_and_saves_its_wild():
    game = game_at(phase="start", cards={"Ann": ["wild", "egypt", "japan", "india"]})
    assert choice("easy", game) == "trade egypt japan india"


def test_easy_completes_a_continent():
    game = game_at({"australia": ["Ann", 1], "indonesia": ["Ann", 6], "new-guinea": ["Bo", 1]})
    assert choice("easy", game).startswith("blitz indonesia new-guinea")


def test_easy_attacks_only_with_the_odds():
    assert choice("easy", game_at({"*": ["Bo", 6], "alaska": ["Ann", 6]})) == "end"


def test_easy_pursues_its_goal():
    board = {"east-africa": ["Ann", 9]}
    mission = game_at(board, rules={"goal": "mission"}, missions={"Ann": "destroy-gold"})
    capitals = {"Ann": "peru", "Bo": "middle-east", "Cy": "japan"}
    capital = game_at(board | {"peru": ["Ann", 1]}, rules={"goal": "capital"}, capitals=capitals)
    assert choice("easy", mission).startswith("blitz east-africa madagascar")
    assert choice("easy", capital).startswith("blitz east-africa middle-east")


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, Rules()),
        (4, Rules()),
        (4, Rules(goal="mission")),
        (4, Rules(goal="capital")),
        (6, Rules(card_values="none", defence_dice=3)),
    ],
    ids=str,
)
def test_easy_finishes_its_games(players, rules):
    match = Match(["easy"] * players, rules, seed=1)
    assert sum(not match.play(number).winners for number in range(100)) <= 1


def test_easy_beats_greedy():
    match = Match(["easy", "greedy", "greedy", "greedy"], seed=1)
    assert sum(match.play(number).winners == (0,) for number in range(100)) > 60


def test_a_bot_needs_the_view_of_the_player_to_move():
    with pytest.raises(ValueError, match="the player to move"):
        bots.create("easy").choose(game_at().view("Bo"))


def test_bots_fit_the_protocol_and_can_be_pickled():
    bot = pickle.loads(pickle.dumps(bots.create("Easy", seed=1)))
    assert isinstance(bot, bots.Bot)
    assert repr(bot) == "<Bot easy>"
