"""The calculator against other people's work: published values, and icepool."""

from fractions import Fraction

import icepool
import pytest

from kamchatka import odds
from kamchatka.odds import Dice


def test_osborne_2003():
    assert list(odds.roll(3, 2, exact=True).values()) == [
        Fraction(ways, 7776) for ways in (2890, 2611, 2275)
    ]
    assert round(odds.battle(2, 1).win, 3) == 0.417


def test_hoehle_2025():
    assert round(odds.battle(11, 10).win, 7) == 0.5675929
    assert round(odds.battle(10, 10, attacking_only=True).win, 7) == 0.5675929


def test_practically_predictable():
    assert odds.battle(3, 1, exact=True).win == Fraction(1955, 2592)
    assert odds.battle(101, 100).win == pytest.approx(0.8243628661249771, abs=1e-14)


def test_bader():
    result = odds.battle(6, 3)
    assert round(result.win, 3) == 0.769
    assert (round(result.attacker_losses, 2), round(result.defender_losses, 2)) == (2.18, 2.54)


def test_smg_studio():
    assert round(odds.battle(301, 800, dice=Dice.named("zombie")).win, 6) == 0.889733
    ending = odds.battle(31, 15, dice=Dice.named("capital")).outcomes[19, 0]
    assert ending == pytest.approx(0.0222128001707278, abs=1e-15)


def by_icepool(attackers, defenders, stop_at, dice):
    def losses(attack, defence):
        margins = [a - d for a, d in zip(attack[::-1], defence[::-1], strict=False)]
        margins[0] += dice.attacker_bonus - dice.defender_bonus
        lost = sum(margin < (dice.ties == "defender") for margin in margins)
        return lost, len(margins) - lost

    rolls = {
        (a, d): icepool.map(
            losses,
            icepool.d(dice.attacker_faces).pool(a).expand(),
            icepool.d(dice.defender_faces).pool(d).expand(),
        )
        for a in range(1, dice.attacker_dice + 1)
        for d in range(1, dice.defender_dice + 1)
    }

    def step(a, d):
        if d == 0 or a <= stop_at:
            return a, d
        roll = rolls[min(a - 1, dice.attacker_dice), min(d, dice.defender_dice)]
        return roll.map(lambda lost, killed: (a - lost, d - killed))

    ends = icepool.Die([(attackers, defenders)]).map(step, repeat=attackers + defenders)
    return {end: Fraction(ways, ends.denominator()) for end, ways in ends.items()}


@pytest.mark.parametrize(
    ("attackers", "defenders", "stop_at", "dice"),
    [
        (24, 20, 1, Dice()),
        (10, 10, 5, Dice()),
        (20, 9, 3, Dice.named("capital")),
        (9, 20, 1, Dice.named("zombie")),
        (15, 12, 2, Dice(attacker_faces=8, defender_bonus=1)),
    ],
)
def test_icepool(attackers, defenders, stop_at, dice):
    ours = odds.battle(attackers, defenders, stop_at=stop_at, dice=dice, exact=True)
    assert ours.outcomes == by_icepool(attackers, defenders, stop_at, dice)
