from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from odds.oracle import seeded

from kamchatka import odds
from kamchatka.odds import Dice

VARIANTS = [Dice(), Dice.named("capital"), Dice(attacker_bonus=4), Dice(attacker_faces=20)]


@seeded(60)
@given(
    defenders=st.lists(st.integers(1, 6), min_size=1, max_size=3),
    percent=st.integers(1, 99),
    survivors=st.integers(0, 6),
    stop_at=st.none() | st.integers(1, 6),
    garrison=st.integers(1, 3),
    dice=st.sampled_from(VARIANTS),
    attacking_only=st.booleans(),
)
def test_the_answer_is_the_first_that_suffices(defenders, percent, survivors, **rules):
    def suffices(attackers):
        result = odds.route(attackers, defenders, exact=True, **rules)
        return result.win_with(survivors) >= Fraction(percent, 100)

    needed = odds.armies_needed(defenders, percent / 100, survivors=survivors, **rules)
    assert needed == next(filter(suffices, range(1, 200)))


def test_chances_are_compared_unrounded():
    assert odds.format_chance(odds.battle(11, 7).win, 1) == "80.0%"
    assert odds.armies_needed(7, 0.8) == 12


@pytest.mark.parametrize("attackers", [2, 3, 11, 60])
def test_a_chance_met_exactly_is_met(attackers):
    chance = odds.battle(attackers, 7, exact=True).win
    assert odds.armies_needed(7, chance) == attackers
    assert odds.armies_needed(7, chance + Fraction(1, 10**60)) == attackers + 1


@pytest.mark.parametrize("chance", [Fraction(1, 10**30), 1 - Fraction(1, 10**30)])
def test_chances_beyond_the_digits_of_a_float(chance):
    needed = odds.armies_needed(150, chance)
    assert odds.battle(needed - 1, 150, exact=True).win < chance
    assert odds.battle(needed, 150, exact=True).win >= chance


def test_a_large_battle():
    needed = odds.armies_needed(20_000, 0.9)
    assert odds.battle(needed - 1, 20_000).win < 0.9 <= odds.battle(needed, 20_000).win


def test_an_answer_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="takes more than 2,000,000 armies"):
        odds.armies_needed(5, 0.5, survivors=2_000_000)


def test_a_tie_that_floats_cannot_settle_is_refused():
    with pytest.raises(ValueError, match="too close"):
        odds.armies_needed(3000, odds.battle(2600, 3000).win)
