import json
import pickle

import pytest
from analysis.following import play_without_losses
from hypothesis import given, settings
from playing import game_at, new_games, play_on, position

from kamchatka import Game, Rules, analysis, odds
from kamchatka.analysis import effort

HAND = ["peru", "japan", "egypt", "congo"]
HUNT = {"east-africa": ["Ann", 7], "madagascar": ["Cy", 2], "alaska": ["Ann", 9]}


def test_an_elimination_is_explained_with_its_exact_odds():
    given = position(HUNT, cards={"Ann": ["wild", "siam"]}, sets_traded=5)
    given["players"][2]["card_count"] = 4
    plan = analysis.advise(given)
    attack = next(step for step in plan.steps if step.target == "madagascar")
    assert attack.chance == pytest.approx(odds.battle(7, 2, stop_at=attack.stop).win)
    chance = odds.format_chance(attack.chance, 0)
    assert plan.reason.startswith(f"Take out Cy ({chance}): four cards, and a set worth 15 at once")
    assert plan.notes == ("The captured cards force a trade: ask again once you have seen them.",)
    game = Game.from_position(given)
    play_without_losses(game, plan.moves)
    assert (game.is_playing("Cy"), game.phase, game.to_move) == (False, "reinforce", "Ann")


@pytest.mark.parametrize(
    ("board", "given", "reason"),
    [
        (
            {"australia": ["Ann", 1], "indonesia": ["Bo", 1], "new-guinea": ["Ann", 9]},
            {},
            "Take Australia (>99%): 2 armies more each turn",
        ),
        (
            {"*": ["Ann", 2], "madagascar": ["Cy", 1], "east-africa": ["Ann", 4]},
            {},
            "Go for the win (92%): take the last of your rivals' territories",
        ),
        (
            {"africa": ["Ann", 1], "asia": ["Ann", 1], "peru": ["Cy", 3], "siam": ["Bo", 1]}
            | {"india": ["Ann", 4]},
            {"rules": {"goal": "mission"}, "missions": {"Ann": "asia+africa"}},
            "Go for the win (92%): your mission is to hold Asia and Africa",
        ),
        ({"alaska": ["Ann", 1]}, {}, "Hold: no army of yours can attack"),
        (
            {"*": ["Bo", 9], "alaska": ["Ann", 3]},
            {"captured": True},
            "Stop here: you have earned your card, and no further attack is worth what it would "
            "cost",
        ),
        (
            {"*": ["Cy", 2], "south-america": ["Ann", 2], "venezuela": ["Ann", 12]}
            | {"peru": ["Bo", 8]},
            {},
            "Break North America (>99%): Cy loses the bonus of 5",
        ),
    ],
)
def test_the_reason_names_the_aim(board, given, reason):
    assert reason in analysis.advise(position(board, **given)).reason


@settings(max_examples=40)
@given(new_games())
def test_every_plan_can_be_played_to_its_end(dealt):
    game, rng = dealt
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(effort, "ADVICE_NODES", 400)
        for _ in play_on(game, rng, 300):
            if game.is_over or rng.random() > 0.03:
                continue
            me, plan = game.to_move, analysis.advise(game)
            assert plan.moves[0] in game.legal_moves()
            assert 0 < plan.chance <= 1
            assert all(step.why for step in plan.steps)
            assert json.loads(json.dumps(plan.to_dict()))["moves"] == list(map(str, plan.moves))
            imagined = game.view(me).sample(1)
            if game.rules.fog == "full":
                # A kill that the plan could not foresee may force a trade, or end the game.
                blitzes = [n for n, move in enumerate(plan.moves) if str(move).startswith("blitz")]
                play_without_losses(imagined, plan.moves[: blitzes[0] + 2 if blitzes else None])
            elif game.rules.mission_win == "end-of-turn":
                play_without_losses(imagined, plan.moves)
                has_passed = imagined.to_move != me or imagined.round > game.round
                is_done = imagined.is_over or has_passed or "ask again" in "".join(plan.notes)
                assert is_done or game.phase in ("claim", "deploy", "capital", "defend")


def test_only_what_the_player_knows_is_used():
    def game(hands, missions, seed):
        cards = {"Ann": HAND[:3]} | hands
        given = {"rules": {"goal": "mission"}, "missions": {"Ann": "hold-24"} | missions}
        return game_at(HUNT, seed, phase="start", cards=cards, **given)

    one = game({"Cy": ["wild", "wild", "siam"]}, {"Bo": "destroy-gold"}, 1)
    other = game({"Cy": ["alaska", "india", "ural"]}, {"Bo": "asia+africa"}, 2)
    for ask in (analysis.advise, analysis.threats, lambda each: analysis.eliminate(each, "Cy")):
        assert ask(one) == ask(other) == ask(pickle.loads(pickle.dumps(one.view("Ann"))))


def test_what_a_position_leaves_unknown_is_not_planned_on():
    given = position(HUNT, phase="start", rules={"goal": "mission"}, sets_traded=9)
    given["players"][0] |= {"cards": ["wild", "peru"], "card_count": 4}
    plan = analysis.advise(json.dumps(given))
    assert "trade" not in [step.kind for step in plan.steps]
    assert "mission" not in plan.reason
    assert [note.partition(",")[0] for note in plan.notes] == [
        "Ann's cards are not all given",
        "Ann's mission is not given",
    ]
    given["players"][0]["card_count"] = 5
    assert analysis.advise(given).steps[0].kind == "trade"


def test_attacks_that_may_go_badly_have_a_stop_which_their_odds_allow_for(monkeypatch):
    monkeypatch.setattr(effort, "ADVICE_NODES", 400)
    stops = []
    for seed in range(30):
        game = Game.new(["Ann", "Bo", "Cy"], Rules(setup="auto"), seed=seed)
        for step in analysis.advise(game).steps:
            if step.kind == "attack":
                battle = odds.battle(
                    *map(game.armies, (step.source, step.target)), stop_at=step.stop
                )
                assert step.chance == pytest.approx(battle.win)
                assert (f"Stop if down to {step.stop}" in step.text) == (step.stop > 1)
                stops.append(step.stop)
                break
            if step.kind == "place":
                game.play(f"place {step.target} {step.armies}")
    assert min(stops) == 1 < max(stops)


def test_asking_again_after_placing_gives_the_rest_of_the_same_plan(monkeypatch):
    monkeypatch.setattr(effort, "ADVICE_NODES", 3000)
    for seed in range(10):
        game = Game.new(["Ann", "Bo", "Cy"], Rules(setup="auto"), seed=seed)
        plan = analysis.advise(game)
        while game.phase == "reinforce":
            game.play(plan.moves[len(game.steps)])
        again = analysis.advise(game)
        assert (again.reason, again.moves) == (plan.reason, plan.moves[len(game.steps) :])


def test_the_setup_and_a_defence_get_one_move():
    claim = analysis.advise(Game.new(["Ann", "Bo", "Cy"], seed=1))
    assert [step.kind for step in claim.steps] == ["claim"]
    assert claim.reason.endswith("is still empty, and pays 2 a turn for 4 territories")
    game = game_at({"alaska": ["Ann", 5], "kamchatka": ["Bo", 3]}, defence={"Bo": "ask"})
    game.play("attack alaska kamchatka")
    assert analysis.advise(game).reason == (
        "Defend with 2 dice: each army that you lose then costs the attacker 0.85, "
        "against 0.52 with one die"
    )


@pytest.mark.parametrize("rules", [{}, {"defence_dice": 3}, {"dice": "steady"}], ids=str)
def test_the_coach_defends_with_the_dice_that_the_calculator_advises(rules):
    dice, steady = odds.Dice(defender_dice=rules.get("defence_dice", 2)), "dice" in rules
    for attackers, defenders in (2, 2), (3, 5), (4, 2), (12, 3), (9, 9):
        holdings = {"alaska": ["Ann", attackers], "kamchatka": ["Bo", defenders]}
        game = game_at(holdings, defence={"Bo": "ask"}, rules=rules)
        game.play("blitz alaska kamchatka")
        best = odds.battle(attackers, defenders, dice=dice, steady=steady).best_dice("defender")
        assert str(analysis.advise(game).moves[0]) == f"defend {best}"


def test_a_finished_game_has_no_plan():
    game = game_at(players=("Ann", "Bo"))
    game.play("resign")
    with pytest.raises(ValueError, match="the game is over"):
        analysis.advise(game)


def test_no_rivals_unknown_mission_ends_the_planned_turn():
    rules = {"goal": "mission", "mission_win": "at-once"}
    given = position(
        HUNT, rules=rules, missions={"Ann": "hold-24"}, cards={"Cy": HAND}, sets_traded=9
    )
    plan = analysis.advise(given)
    assert any(step.target == "madagascar" for step in plan.steps)
    assert plan.steps[-1].kind in ("fortify", "end")


def test_a_plan_that_keeps_a_set_says_so(monkeypatch):
    monkeypatch.setattr(effort, "ADVICE_NODES", 100)
    note, cases = "A set could be traded now, but the plan keeps it for later.", set()
    game = Game.new(["Ann", "Bo", "Cy", "Di"], Rules(setup="auto"), seed=1)
    game = game.playout("hard", turns=8, seed=1)
    for turn in range(16):
        game = game.playout("hard", turns=1, seed=turn)
        has_set = any(move.verb == "trade" for move in game.legal_moves())
        plan = analysis.advise(game)
        cases.add((has_set, plan.steps[0].kind == "trade", note in plan.notes))
    assert cases == {(False, False, False), (True, True, False), (True, False, True)}
