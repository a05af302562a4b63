"""The calculator's odds of one roll, in the forms that the coach computes with."""

from functools import cache

from kamchatka import odds
from kamchatka.analysis.core.blitz import BlitzOdds
from kamchatka.analysis.core.order_tree import AttackModel
from kamchatka.engine.dice import MOST_DICE
from kamchatka.engine.public import Public


@cache
def loss_chances(attack_dice: int, defence_dice: int, of_attacker: bool = False) -> list[float]:
    """The chances that the defender, or else the attacker, loses 0, 1 ... armies in one roll."""
    roll = odds.roll(attack_dice, defence_dice) if attack_dice and defence_dice else {}
    return [float(roll[losses]) for losses in sorted(roll, reverse=not of_attacker)]


def attack_model(public: Public, seat: int, pool: int = 0) -> AttackModel:
    """A model for the attacks of a player who has `pool` armies to place."""
    largest = max(public.armies[each] for each in public.territories_of(seat))
    defences = range(public.options.defence_dice + 1)
    rolls = [[loss_chances(dice, each) for each in defences] for dice in range(MOST_DICE + 1)]
    return AttackModel(public, BlitzOdds(rolls), largest + pool)
