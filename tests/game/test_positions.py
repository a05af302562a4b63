import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import new_games, play_on, position

from kamchatka import Game, InvalidPosition
from kamchatka.engine.codes import PHASES

MISSION, CAPITAL = {"goal": "mission"}, {"goal": "capital"}
CAPITALS = {"Ann": "alaska", "Bo": "peru", "Cy": "madagascar"}


def test_only_players_and_territories_are_required():
    game = Game.from_position(
        {"players": [{"name": "Ann"}, "Bo"], "territories": {"peru": ["Ann", 2], "*": ["Bo", 1]}}
    )
    written = game.position()
    assert (game.phase, game.to_move, game.to_place) == ("reinforce", "Ann", 3)
    assert [player["colour"] for player in written["players"]] == ["red", "sky"]
    assert (len(written["territories"]), len(written["deck"])) == (42, 44)


def test_a_typed_file_reads_like_a_clean_one():
    clean = position({"north-africa": ["Ann", 4]}, rules=MISSION, cards={"Ann": ["new-guinea"]})
    typed = json.dumps(clean, indent=1).replace("north-africa", "North Africa")
    typed = typed.replace("new-guinea", "New  Guinea").replace('"Ann",\n   4', '" ANN ", 4')
    for word in ("phase", "attack", "goal", "mission", "players"):
        typed = typed.replace(word, word.title())
    typed = typed.replace('" ANN ", 4', '" ANN ", 4.0')
    typed = "\ufeff" + typed.replace("\n", "\r\n")
    assert (
        Game.from_position(typed, seed=1).position() == Game.from_position(clean, seed=1).position()
    )


def test_a_player_without_territory_is_out():
    game = Game.from_position(position({"madagascar": ["Cy", 1]}))
    assert (game.is_playing("Ann"), game.to_move) == (False, "Bo")


def test_missions_that_are_not_given_are_dealt():
    game = Game.from_position(position(rules=MISSION, missions={"Ann": "hold-24"}))
    assert len({game.view(player).mission for player in game.players} - {None}) == 3


def test_the_callers_dict_is_neither_changed_nor_kept():
    given = position(cards={"Ann": ["peru"]})
    untouched = copy.deepcopy(given)
    game = Game.from_position(given)
    assert given == untouched
    given["players"][0]["cards"].clear()
    game.position()["players"][0]["cards"].clear()
    assert game.view("Ann").cards == ("peru",)


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ([], "expected an object"),
        ({"players": ["Ann", "Bo"]}, "'territories' is missing"),
        ('{"players": [],}', "line 1, column [0-9]+: .*remove the comma"),
        ('{"round": 1, "round": 2}', "'round' is given twice"),
        ('{"round": ' + "9" * 5000 + "}", "too large"),
        ("[" * 100_000, "nested too deeply"),
        (position(format="kamchatka.position/2", news=1), "format: .* newer .* upgrade"),
        (position(format="kamchatka.record/1"), "expected 'kamchatka.position/1'"),
        (position(teritories={}), "did you mean territories"),
        (position() | {"board": "/etc/hostname"}, "board: there is no bundled board"),
        (position(rules={"gaol": "world"}), "rules: there is no option 'gaol'"),
        (position({"atlantis": ["Ann", 1]}), "territories: there is no territory 'atlantis'"),
        (position({"peru": ["Zed", 1]}), "territories: peru: there is no player 'Zed'"),
        (position({"peru": ["Ann", 0]}), "peru: armies: expected a whole number from 1"),
        (position({"peru": ["Ann", 10**30]}), "to 10,000,000, not 1000"),
        (position({"peru": ["Ann", 10**9000]}), "not a huge number"),
        (position({"peru": ["Ann", 2.5]}), "not 2.5"),
        (position({"peru": ["Ann", True]}), "not True"),
        (position({"peru": "Ann"}), "an owner and armies"),
        (position({"peru": ["Ann", 1], "PERU": ["Bo", 1]}), "peru: it is listed twice"),
        (position(territories={"peru": ["Ann", 1]}), "nobody holds alaska and 40 more"),
        (
            position(cards={"Ann": ["peru"], "Bo": ["Peru"]}),
            "Peru is held twice: in Ann's hand and",
        ),
        (position(cards={"Ann": ["peru"]}, deck=["peru"]), "in Ann's hand and the deck"),
        (position(cards={"Ann": ["wild"] * 3}), "3 wild cards"),
        (position(cards={"Ann": ["mars"]}), "players: Ann: cards: there is no territory 'mars'"),
        (position(cards={"Ann": ["peru"]}, rules={"card_values": "none"}), "without cards"),
        (position({"madagascar": ["Ann", 1]}, cards={"Cy": ["peru"]}), "is out, and holds no"),
        (position(missions={"Ann": "hold-24"}), "missions need"),
        (position(rules=MISSION, missions={"Ann": "destroy-blue"}), "no mission 'destroy-blue'"),
        (position(rules=MISSION, missions={"Ann": "hold-24", "Bo": "hold-24"}), "Ann already has"),
        (position(rules=CAPITAL), "Ann: capital: in a game of Capitals every player has one"),
        (position(rules=CAPITAL, capitals=CAPITALS | {"Cy": "peru"}), "already another"),
        (position(rules=CAPITAL, capitals=CAPITALS, cards={"Bo": ["peru"]}), "out of play"),
        (position({"madagascar": ["Ann", 1]}, to_move="Cy"), "to_move: Cy holds no territory"),
        (position({"*": ["Ann", 1]}, players=["Ann", "Bo"]), "with one player left"),
        (position({"*": ["neutral", 1]}, players=["Ann", "Bo"]), "no player holds"),
        (position(phase="reinforce"), "needs armies to place"),
        (position(phase="claim"), "no territory is left to claim"),
        (position(phase="capital"), "capitals need"),
        (position(phase="deploy", to_move="Bo"), "no starting army left"),
        (position(phase="occupy"), "battle: phase occupy needs one"),
        (position(phase="defend", battle={"source": "alaska", "target": "peru"}), "not border"),
        (position(phase="over"), "has a winner"),
        (position(to_place=3), "to_place: this belongs to phase claim, deploy or reinforce"),
        (position(winners=["Ann"]), "winners: this belongs to phase over"),
        (position(sets_traded=-1), "sets_traded: expected a whole number"),
        (position(round=6, rules={"round_limit": 5}), "round: .* from 1 to 5"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_impossible_positions_name_the_place_and_the_cause(bad, reason):
    with pytest.raises(InvalidPosition, match=reason):
        Game.from_position(bad)


NUMBERS = [None, True, 0, 1, 2, -1, 2**70, 1.5]
WORDS = ["", "Ann", "neutral", "peru", "t1", "wild", "start", *PHASES]
ODD_VALUES = st.sampled_from([*NUMBERS, *WORDS, [], {}, [[]]])


@settings(max_examples=400)
@given(new_games(), st.integers(0, 150), st.lists(ODD_VALUES, min_size=1, max_size=2))
def test_a_mangled_position_is_refused_cleanly_or_can_be_played(start, moves, values):
    game, rng = start
    for _ in play_on(game, rng, moves):
        pass
    mangled = game.position()
    for value in values:
        parent, key = mangled, rng.choice(["phase", "to_move", "players", *mangled])
        while isinstance(parent[key], dict | list) and parent[key] and rng.random() < 0.8:
            parent = parent[key]
            key = rng.choice([*parent] if isinstance(parent, dict) else range(len(parent)))
        parent[key] = copy.deepcopy(value)
    try:
        game = Game.from_position(mangled, seed=1)
    except InvalidPosition:
        return
    for _ in play_on(game, rng, 60):
        assert Game.from_position(game.position()).position() == game.position()


def test_unknown_cards_are_dealt_to_fill_a_count():
    given = position(cards={"Bo": ["peru"]})
    given["players"][1]["card_count"], given["players"][2]["card_count"] = 3, 2
    games = [Game.from_position(given, seed=seed) for seed in range(5)]
    for game in games:
        assert [game.card_count(name) for name in game.players] == [0, 3, 2]
        assert (game.view("Bo").cards[0], len(game.position()["deck"])) == ("peru", 39)
        assert Game.from_position(game.position()).position() == game.position()
    assert len({game.view("Cy").cards for game in games}) == 5


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"cards": 3}, 'cards: expected a list; for unknown cards, write "card_count": 3'),
        ({"cards": ["peru", "wild"], "card_count": 1}, "from 2 to 50, not 1"),
        ({"card_count": 45}, "45 cards are unknown, but 44 are free"),
    ],
)
def test_a_count_of_cards_must_fit(entry, message):
    given = position()
    given["players"][1] |= entry
    with pytest.raises(InvalidPosition, match=message):
        Game.from_position(given)
