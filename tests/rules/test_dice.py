"""The seeds are fixed, so these cannot flake. A bound is passed once in 10,000 by fair dice."""

from collections import Counter
from itertools import pairwise, product
from math import sqrt

import pytest
from playing import NAMES, game_at, position

from kamchatka import Game, Rules, odds
from kamchatka.engine import dice
from kamchatka.engine.chance import Chance, picks, seeded


def assert_fits(counts, chances):
    """Pearson's test, with rare outcomes pooled and Wilson and Hilferty's bound."""
    assert set(counts) <= set(chances)
    total = sum(counts.values())
    cells = [(counts[key], chance * total) for key, chance in chances.items()]
    rare = [cell for cell in cells if cell[1] < 5]
    cells = [cell for cell in cells if cell[1] >= 5]
    if rare:
        cells.append(tuple(map(sum, zip(*rare, strict=True))))
    statistic = sum((seen - expected) ** 2 / expected for seen, expected in cells)
    freedom = len(cells) - 1
    assert statistic < freedom * (1 - 2 / (9 * freedom) + 3.72 * sqrt(2 / (9 * freedom))) ** 3


def throws(count):
    every = Counter(tuple(sorted(f, reverse=True)) for f in product(range(1, 7), repeat=count))
    return {faces: ways / 6**count for faces, ways in every.items()}


def test_both_sides_dice_are_fair_and_independent():
    game = game_at({"alaska": ["Ann", 90_000], "kamchatka": ["Bo", 50_000]})
    rolls = game.play("blitz alaska kamchatka")[0].rolls[:-2]
    both = {(a, d): p * q for a, p in throws(3).items() for d, q in throws(2).items()}
    assert_fits(Counter((roll.attacker, roll.defender) for roll in rolls), both)
    running = {(a, b): p * q for a, p in throws(2).items() for b, q in throws(2).items()}
    assert_fits(Counter(list(pairwise(roll.defender for roll in rolls))[::2]), running)


def test_a_loaded_die_would_be_noticed():
    with pytest.raises(AssertionError):
        assert_fits(Counter({(face,): 1000 + 200 * (face == 6) for face in range(1, 7)}), throws(1))


def test_every_pairing_gives_the_published_counts():
    attacks, defences = dice.THROWS[3], dice.THROWS[2]
    won = Counter(dice.pairs_won(a, d, 2) for a in attacks for d in defences)
    assert won == {2: 2890, 1: 2611, 0: 2275}


@pytest.mark.parametrize(
    ("attackers", "defenders", "stop", "defence_dice", "order"),
    [(10, 7, 1, 2, "most"), (10, 10, 5, 2, "most"), (9, 5, 2, 3, "most"), (6, 6, 1, 2, "one")],
)
def test_blitz_fits_the_calculator(attackers, defenders, stop, defence_dice, order):
    board = {"alaska": ["Ann", attackers], "kamchatka": ["Bo", defenders]}
    start = game_at(board, rules={"defence_dice": defence_dice}, defence={"Bo": order})
    ends = Counter()
    for seed in range(4000):
        game = start.copy(seed=seed)
        game.play(f"blitz alaska kamchatka stop {stop}")
        ends[game.armies("alaska"), game.armies("kamchatka")] += 1
    variant = odds.Dice(defender_dice=1 if order == "one" else defence_dice)
    assert_fits(ends, odds.battle(attackers, defenders, stop_at=stop, dice=variant).outcomes)


def test_a_blitz_is_the_same_as_rolling_by_hand():
    for seed in range(50):
        by_hand = game_at({"alaska": ["Ann", 12], "kamchatka": ["Bo", 8]}, seed=seed)
        at_once = by_hand.copy()
        at_once.play("blitz alaska kamchatka stop 2")
        while by_hand.phase == "attack" and by_hand.armies("alaska") > 2:
            by_hand.play("attack alaska kamchatka")
        assert at_once.position() == by_hand.position()


def test_shuffles_are_fair():
    chance = Chance(seeded(1, "test"), None)
    orders = Counter(chance.shuffled("deck", range(4)) for _ in range(6000))
    assert len(orders) == 24
    assert_fits(orders, dict.fromkeys(orders, 1 / 24))


def test_picks_undo_a_shuffle():
    answers = iter(picks([7, 2, 9, 9, 0]))
    chance = Chance(seeded(1, "test"), lambda purpose, n: next(answers))
    assert chance.shuffled("deck", [0, 2, 7, 9, 9]) == (7, 2, 9, 9, 0)


def test_outside_chance_is_asked_for_everything_by_purpose():
    asked = Counter()

    def source(purpose, n):
        asked[purpose] += 1
        return (asked[purpose] - 1) % n

    Game.new(NAMES[:3], Rules(goal="mission", setup="auto"), chance=source)
    assert asked == {"first": 3, "missions": 3, "deck": 44, "deal": 42, "deploy": 63}
    game = Game.from_position(position(), chance=source)
    assert str(game.play("attack alaska kamchatka")[0].rolls[0]) == "3 2 1 v 4"


@pytest.mark.parametrize("answer", [6, -1, 2.0, None, 2**70])
def test_a_faulty_source_of_chance_changes_nothing(answer):
    game = Game.from_position(position(deck=[]), chance=lambda purpose, n: answer)
    before = game.position()
    with pytest.raises(ValueError, match="not 0 to 5"):
        game.play("attack alaska kamchatka")
    assert game.position() == before
