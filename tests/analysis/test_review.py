import json
from itertools import cycle, pairwise
from math import sqrt
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from playing import NAMES, game_at, new_games, play_on, play_out, position

from kamchatka import Game, InvalidRecord, Rules, analysis, bots, odds, replay
from kamchatka.analysis.reviewing.reviewer import Reviewer


def bot_game(seed, level="easy", players=3, rules=None, max_rounds=300):
    game = Game.new(NAMES[:players], rules or Rules(setup="auto"), seed=seed)
    return play_out(
        game, {name: bots.create(level, seed=seed) for name in game.players}, max_rounds
    )


def outline(game):
    return analysis.review(game, mistakes_of=())


@pytest.fixture(scope="module")
def outlines():
    games = [bot_game(seed) for seed in range(40)]
    return [(game, outline(game)) for game in games]


def test_luck_is_counted_against_each_rolls_exact_expectation():
    game = game_at({"alaska": ["Ann", 10], "kamchatka": ["Bo", 3]})
    for dice in ("3 2 1 v 6 5", "6 6 1 v 5 5", "1 1 1 v 1", "6 2 2 v 5"):
        game.play(f"attack alaska kamchatka = {dice}")
    review = outline(game)
    expected = 2 * (2611 + 2 * 2275) / 7776 + 2 * 441 / 1296
    ann, bo, cy = review.luck
    assert (ann.rolls, ann.lost, ann.faces) == (4, 3, (5, 3, 1, 0, 0, 3))
    assert (bo.rolls, bo.lost, bo.faces) == (4, 3, (1, 0, 0, 0, 4, 1))
    assert ann.expected_lost == pytest.approx(expected)
    assert ann.armies == pytest.approx(2 * (expected - 3)) == -bo.armies
    assert ann.chance == pytest.approx(bo.chance)
    assert (cy.armies, cy.text) == (0, "Cy rolled no dice")
    [battle] = review.battles
    assert (battle.attackers, battle.defenders, battle.conquered, battle.move) == (10, 3, True, 4)
    assert battle.chance == pytest.approx(1 - odds.battle(10, 3).win_with(8))


def test_how_unusual_a_run_of_bad_dice_is():
    game = game_at({"alaska": ["Ann", 10]})
    for _ in range(5):
        game.play("attack alaska kamchatka = 1 1 1 v 6")
    review = outline(game)
    assert review.luck[0].chance == pytest.approx((441 / 1296) ** 5)
    assert review.battles[0].chance == pytest.approx((441 / 1296) ** 5)
    assert review.battles[0].text == (
        "Ann fails to take Kamchatka with 10 against 1, losing 5 and destroying none: "
        "dice this bad come 1 time in 220"
    )


def test_luck_averages_zero_over_many_games(outlines):
    """Attackers choose when to stop, so a biased measure would show in their luck."""
    totals = [sum(battle.armies for battle in review.battles) for _, review in outlines]
    assert abs(fmean(totals)) < 3 * stdev(totals) / sqrt(len(totals))
    assert stdev(totals) > 10
    for _, review in outlines:
        assert sum(luck.armies for luck in review.luck) == pytest.approx(0, abs=1e-9)


def test_what_is_called_rare_is_rare(outlines):
    battles = [battle.chance for _, review in outlines for battle in review.battles]
    assert 0.005 < fmean(chance <= 0.02 for chance in battles) <= 2 * 0.02
    players = [luck.chance for _, review in outlines for luck in review.luck]
    assert 0.08 < fmean(chance <= 0.1 for chance in players) < 0.3


def test_the_unusual_battles_have_the_attackers_good_luck_and_bad(outlines):
    for _, review in outlines:
        lucky = [battle for battle in review.unusual_battles if battle.armies > 0]
        unlucky = review.unusual_battles[len(lucky) :]
        for listed, side in (lucky, 1), (unlucky, -1):
            chances = sorted(each.chance for each in review.battles if side * each.armies > 0)
            assert [each.chance for each in listed] == [p for p in chances[:4] if p <= 1 / 3]
            assert all("1 time in" in each.text for each in listed)
    assert fmean(review.unusual_battles[0].armies > 0 for _, review in outlines) > 0.75


def test_chances_beat_the_share_of_armies(outlines):
    ours, theirs = [], []
    for game, review in outlines:
        games = list(replay(game.record()))
        for turn in review.turns[:-1]:
            armies = [sum(games[turn.move].territories(name).values()) for name in game.players]
            for seat, name in enumerate(game.players):
                ours.append((turn.chances[name] - (name in game.winners)) ** 2)
                theirs.append((armies[seat] / sum(armies) - (name in game.winners)) ** 2)
    assert fmean(ours) < 0.95 * fmean(theirs)


def test_turning_points_are_the_largest_swings(outlines):
    for game, review in outlines:
        assert review.turns[-1].chances[game.winners[0]] == 1
        assert len(review.turning_points) <= 5
        for point in review.turning_points:
            before, after = (review.turns[point.turn - back].chances for back in (1, 0))
            assert point.change == after[point.player] - before[point.player]
            assert abs(point.change) >= 0.1
    assert any("eliminates" in point.text for _, r in outlines for point in r.turning_points)


@settings(max_examples=15)
@given(new_games())
def test_any_game_can_be_reviewed(dealt):
    game, rng = dealt
    rolls = sum(
        len(getattr(e, "rolls", ()))
        for events in play_on(game, rng, 260)
        for e in events
        if hasattr(e, "defender")
    )
    reviewer = Reviewer(game.record())
    review = reviewer.outline()
    assert sum(luck.rolls for luck in review.luck) == 2 * rolls
    assert sum(luck.armies for luck in review.luck) == pytest.approx(0, abs=1e-6)
    for turn in review.turns:
        sides = review.teams or [(name,) for name in review.players]
        assert sum(max(map(turn.chances.get, side)) for side in sides) == pytest.approx(1)
    if reviewer.turn_count:
        assert review.turns[-1].move == len(game.steps)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("kamchatka.analysis.reviewing.mistakes.SCREENING_FUTURES", 3)
            patch.setattr("kamchatka.analysis.reviewing.mistakes.BATCH", 4)
            mistake = reviewer.judge(rng.randint(1, reviewer.turn_count))
        assert mistake is None or mistake.loss >= max(0.03, 3 * mistake.noise)
    json.dumps(review.to_dict(), allow_nan=False)


# Cy's last territory holds four cards, which would pay 25 armies at once.
PREY = {
    "europe": ["Ann", 2],
    "east-africa": ["Ann", 12],
    "madagascar": ["Cy", 4],
    "north-africa": ["Bo", 14],
    "south-africa": ["Bo", 9],
}
CARDS = {"Ann": ["peru", "japan"], "Cy": ["wild", "siam", "ural", "congo"]}


def test_leaving_an_easy_elimination_to_a_rival_is_a_mistake():
    game = game_at(PREY, cards=CARDS, sets_traded=7)
    game.play("end")
    calls = []
    [mistake] = analysis.review(game, progress=lambda *done: calls.append(done)).mistakes
    assert (mistake.player, mistake.turn, mistake.move) == ("Ann", 1, 0)
    assert mistake.loss > max(0.2, 3 * mistake.noise)
    assert mistake.coach.reason.startswith("Take out Cy")
    assert [step.text for step in mistake.played.steps] == ["End the turn"]
    assert mistake.territories["madagascar"] == ("Cy", 4)
    assert calls == [(1, 1)]
    assert analysis.review(game.record()).mistakes == (mistake,)
    assert analysis.review(game, mistakes_of=["Bo"]).mistakes == ()


def test_the_right_attack_with_dreadful_dice_is_no_mistake():
    game = game_at(PREY, cards=CARDS, sets_traded=7)
    for _ in range(5):
        game.play("attack east-africa madagascar = 1 1 1 v 6 6")
    game.play("end")
    review = analysis.review(game)
    assert review.turns[1].chances["Ann"] < review.turns[0].chances["Ann"]
    assert (review.mistakes, round(review.luck[0].armies, 1)) == ((), -10.8)


def test_a_reckless_attack_with_wonderful_dice_is_still_a_mistake():
    board = {"*": ["Cy", 1], "europe": ["Ann", 1], "iceland": ["Ann", 24], "asia": ["Bo", 2]}
    dice = cycle([5, 5, 5, 0, 0])
    given = position(board | {"greenland": ["neutral", 36]}, deck=[])
    game = Game.from_position(given, chance=lambda purpose, n: next(dice))
    game.play("blitz iceland greenland")
    review = analysis.review(game)
    assert review.turns[1].chances["Ann"] > review.turns[0].chances["Ann"]
    assert review.mistakes[0].played.steps[0].text == (
        "Attack Greenland (36) from Iceland (24): taken, with 24 left"
    )


def test_the_experts_turns_are_seldom_mistakes_and_random_ones_often():
    def mistakes(level):
        game = Game.new(NAMES[:3], Rules(setup="auto"), seed=4)
        seats = {"Ann": level, "Bo": "hard", "Cy": "hard"}
        play_out(game, {name: bots.create(seats[name], seed=1) for name in seats}, max_rounds=4)
        return len(analysis.review(game, mistakes_of=["Ann"]).mistakes)

    assert mistakes("expert") == 0
    assert mistakes("random") >= 2


def test_huge_stacks_get_luck_and_chances_but_no_verdict():
    game = game_at({"alaska": ["Ann", 9000], "kamchatka": ["Bo", 6000]})
    game.play("blitz alaska kamchatka")
    review = analysis.review(game)
    assert (review.battles[0].defender_losses, review.mistakes) == (6000, ())
    assert review.notes == (
        "The coach did not judge 1 turn with more than 5,000 armies on a territory.",
    )


def test_a_game_still_in_its_setup_has_nothing_to_review():
    review = analysis.review(Game.new(["Ann", "Bo", "Cy"]))
    assert (review.turns, review.notes[0][:25]) == ((), "The setup is not finished")


def test_a_damaged_record_is_refused_at_its_line():
    game = game_at()
    game.play("attack alaska kamchatka = 1 1 1 v 6")
    with pytest.raises(InvalidRecord, match=r"line \d+: .*does not border"):
        analysis.review(game.record().replace("attack alaska kamchatka", "attack alaska peru"))


def test_the_chances_know_the_bots_that_a_record_names():
    game = Game.new(NAMES[:3], Rules(setup="auto"), seed=1)
    unnamed = outline(game).turns[0].chances
    game.tags["seats"] = "bot:easy bot:expert:200 bot:nonesuch"
    named = outline(game).turns[0].chances
    assert named["Ann"] < unnamed["Ann"] - 0.1
    assert named["Bo"] > unnamed["Bo"] + 0.1


def test_a_quiet_turn_costs_its_player_next_to_nothing_at_a_table_of_six_missions():
    changes = []
    for seed in range(6):
        game = bot_game(seed, "medium", 6, Rules(goal="mission", setup="auto"), max_rounds=8)
        review = outline(game)
        for before, after in pairwise(review.turns):
            if sum(battle.turn == after.number for battle in review.battles) <= 1:
                changes.append(after.chances[after.player] - before.chances[after.player])
    assert len(changes) > 80
    assert abs(fmean(changes)) < 0.012
