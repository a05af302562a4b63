"""Dice, and the odds of one roll."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from math import comb, gcd
from typing import Literal

from kamchatka.messages import Message
from kamchatka.odds.chances import Chances, Weight
from kamchatka.odds.digits import Number
from kamchatka.odds.limits import MAX_DICE, MAX_FACES, flag, whole
from kamchatka.reading import quoted

SIDES = ("attacker", "defender")
_PARTS = {"dice": (1, MAX_DICE), "faces": (2, MAX_FACES), "bonus": (0, MAX_FACES)}
# The least and the most for each number of a `Dice`.
RANGES = {f"{side}_{part}": ends for side in SIDES for part, ends in _PARTS.items()}


@dataclass(frozen=True, kw_only=True, repr=False)
class Dice:
    """How the two sides roll. The defaults are the classic game's.

    `attacker_dice` and `defender_dice` are the most that a side may roll. A bonus is added to
    a side's highest die; one so large that the other side could never win that pair is refused.
    """

    attacker_dice: int = 3
    defender_dice: int = 2
    attacker_faces: int = 6
    defender_faces: int = 6
    attacker_bonus: int = 0
    defender_bonus: int = 0
    ties: Literal["attacker", "defender"] = "defender"

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            object.__setattr__(self, name, whole(getattr(self, name), name, least, most))
        if self.ties not in SIDES:
            raise ValueError(f"ties go to 'attacker' or 'defender', not {quoted(self.ties)}")
        if not _attacker_wins_top(self, self.attacker_faces - 1):
            raise ValueError(Message("odds-bonus-too-large", loser="attacker"))
        if _attacker_wins_top(self, 1 - self.defender_faces):
            raise ValueError(Message("odds-bonus-too-large", loser="defender"))

    @staticmethod
    def named(name: str) -> "Dice":
        """The dice `classic`, `capital` (3 for the defender) or `zombie` (attacker wins ties)."""
        if not isinstance(name, str) or name.lower() not in VARIANTS:
            raise ValueError(f"no dice are called {quoted(name)}: try {', '.join(VARIANTS)}")
        return VARIANTS[name.lower()]

    def __repr__(self) -> str:
        changed = (f.name for f in fields(self) if getattr(self, f.name) != f.default)
        return f"Dice({', '.join(f'{name}={getattr(self, name)!r}' for name in changed)})"


def _attacker_wins_top(dice: Dice, lead: int) -> bool:
    """Whether the attacker wins the top pair with a die `lead` higher, before any bonus."""
    lead += dice.attacker_bonus - dice.defender_bonus
    return lead > 0 or (lead == 0 and dice.ties == "attacker")


CLASSIC = Dice()
VARIANTS = {"classic": CLASSIC, "capital": Dice(defender_dice=3), "zombie": Dice(ties="attacker")}


def checked_dice(dice: object) -> Dice:
    if not isinstance(dice, Dice):
        raise ValueError(f"dice must be a Dice, such as Dice.named('capital'), not {quoted(dice)}")
    return dice


def roll(
    attacker_dice: int, defender_dice: int, *, dice: Dice = CLASSIC, exact: bool = False
) -> Mapping[tuple[int, int], Number]:
    """The odds of one roll of so many dice: {(attacker's losses, defender's losses): chance}.

    `dice` gives the faces, bonuses and ties; its numbers of dice are no limit here.
    """
    dice = replace(checked_dice(dice), attacker_dice=attacker_dice, defender_dice=defender_dice)
    weights = roll_weights(dice, flag(exact, "exact"))[dice.attacker_dice, dice.defender_dice]
    return Chances({(lost, len(weights) - 1 - lost): w for lost, w in enumerate(weights)})


@lru_cache(maxsize=64)
def roll_weights(dice: Dice, exact: bool) -> dict[tuple[int, int], tuple[Weight, ...]]:
    """For each pair of dice counts, the weights of the attacker losing 0, 1, 2 ... armies."""
    weights = {}
    for pair, counts in roll_counts(dice).items():
        throws = sum(counts)
        unit = scale(dice) ** min(pair) if exact else 1
        weights[pair] = tuple(n * unit // throws if exact else n / throws for n in counts)
    return weights


# Dice laid down by (attacker, defender, lead) -> the ways to do so, by the attacker's losses.
# The lead is how far the attacker's top die is above the defender's, while only one is down.
# The ways are packed into one integer, a field for each number of losses.
_Layouts = dict[tuple[int, int, int], int]


@lru_cache(maxsize=32)
def roll_counts(dice: Dice) -> dict[tuple[int, int], tuple[int, ...]]:
    """For each pair of dice counts, how many throws cost the attacker 0, 1, 2 ... armies.

    Dice are laid down from the highest face to the lowest, so they arrive sorted: whoever adds
    the second die of a pair has lost it. That takes polynomial time for any number of dice.
    """
    throws = dice.attacker_faces**dice.attacker_dice * dice.defender_faces**dice.defender_dice
    width = throws.bit_length()
    layouts = {(0, 0, 0): 1}
    for face in range(max(dice.attacker_faces, dice.defender_faces), 0, -1):
        for attacking in (True, False) if dice.ties == "attacker" else (False, True):
            if face <= (dice.attacker_faces if attacking else dice.defender_faces):
                layouts = _lay_down(layouts, dice, attacking, width)
        layouts = _widen_leads(layouts, dice)
    return {
        (a, d): tuple(ways >> width * lost & (1 << width) - 1 for lost in range(min(a, d) + 1))
        for (a, d, _), ways in layouts.items()
        if a and d
    }


def _lay_down(layouts: _Layouts, dice: Dice, attacking: bool, width: int) -> _Layouts:
    """Let one side add any number of dice that show the present face."""
    after: _Layouts = defaultdict(int, layouts)
    most = dice.attacker_dice if attacking else dice.defender_dice
    for (a, d, lead), ways in layouts.items():
        own, other = (a, d) if attacking else (d, a)
        lost = 0
        for count in range(own + 1, most + 1):
            if count <= other:
                lost += attacking if count > 1 else not _attacker_wins_top(dice, lead)
            layout = (count, d) if attacking else (a, count)
            after[*layout, 0 if other else lead] += ways * comb(count, own) << width * lost
    return after


def _widen_leads(layouts: _Layouts, dice: Dice) -> _Layouts:
    """Go down one face. Leads that no bonus can overturn are all alike."""
    safe = abs(dice.attacker_bonus - dice.defender_bonus) + 1
    after: _Layouts = defaultdict(int)
    for (a, d, lead), ways in layouts.items():
        after[a, d, max(-safe, min(safe, lead + bool(a) - bool(d)))] += ways
    return after


@lru_cache(maxsize=32)
def scale(dice: Dice) -> int:
    """A small q such that any roll costing m armies has chances in whole numbers over q ** m.

    A state reached after n armies have fallen then has a whole weight over q ** n, whatever the
    path, so exact work needs no fractions.
    """
    q = 1
    for counts in sorted(roll_counts(dice).values(), key=len):
        denominator = sum(counts) // gcd(*counts)
        while (missing := denominator // gcd(denominator, q ** (len(counts) - 1))) > 1:
            q *= next(prime for prime in range(2, MAX_FACES) if missing % prime == 0)
    return q
