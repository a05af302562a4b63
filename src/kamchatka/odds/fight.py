"""One battle from any mix of starting stacks: the part that floats and fractions share.

While both sides have all their dice and the attacker is above the threshold, every roll is
alike. Those states are the *interior*; its *rim* is the states that one roll can leave it from.
`leap` (floats) and `walk` (integers) find the weights on the rim without visiting the rest, and
the few states beyond it are rolled here, one by one.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from kamchatka.odds.dice import Dice, roll_counts, scale

# A float chance or, in exact work, an integer over `scale(dice) ** armies fallen`.
Weight = Any
States = dict[tuple[int, int], Weight]

# Up to this many states, rolling them all beats leaping, and spares the import of NumPy.
_FEW_STATES = 4_000


@lru_cache(maxsize=64)
def roll_weights(dice: Dice, exact: bool) -> dict[tuple[int, int], tuple[Weight, ...]]:
    """For each pair of dice counts, the weights of the attacker losing 0, 1, 2 ... armies."""
    weights = {}
    for pair, counts in roll_counts(dice).items():
        throws = sum(counts)
        unit = scale(dice) ** min(pair) if exact else 1
        weights[pair] = tuple(n * unit // throws if exact else n / throws for n in counts)
    return weights


@dataclass(frozen=True)
class Fight:
    """The rules of one battle. Weights of `negligible` or less are dropped."""

    dice: Dice
    stop_at: int
    exact: bool
    negligible: float = 0

    @cached_property
    def full_roll(self) -> tuple[Weight, ...]:
        return roll_weights(self.dice, self.exact)[self.dice.attacker_dice, self.dice.defender_dice]

    def roll_at(self, attackers: int, defenders: int) -> tuple[Weight, ...]:
        pair = min(attackers - 1, self.dice.attacker_dice), min(defenders, self.dice.defender_dice)
        return roll_weights(self.dice, self.exact)[pair]

    @cached_property
    def corner(self) -> tuple[int, int]:
        """The fewest attackers and the fewest defenders in the interior."""
        return max(self.dice.attacker_dice, self.stop_at) + 1, self.dice.defender_dice

    def ends(self, stacks: dict[int, Weight], defenders: int) -> States:
        """The end states of attacking `defenders` with stacks of the given sizes and weights."""
        inside = {a: weight for a, weight in stacks.items() if a >= self.corner[0]}
        if not self._worth_a_shortcut(inside, defenders):
            return self._roll_out({(a, defenders): weight for a, weight in stacks.items()})
        states = self._leave(self._rim(inside, defenders))
        for a in stacks.keys() - inside.keys():
            states[a, defenders] += stacks[a]
        return self._roll_out(states)

    def _worth_a_shortcut(self, stacks: dict[int, Weight], defenders: int) -> bool:
        if not stacks or defenders < self.corner[1]:
            return False
        if self.exact:
            # Mixing many stacks multiplies long integers, which is slower than rolling.
            return len(stacks) == 1
        return defenders * min(max(stacks), len(stacks) + 10 * defenders) > _FEW_STATES

    def _rim(self, stacks: dict[int, Weight], defenders: int) -> States:
        if self.exact:
            from kamchatka.odds import walk

            [(attackers, weight)] = stacks.items()
            rim = walk.rim(self.full_roll, (attackers, defenders), self.corner)
            return {state: weight * ways for state, ways in rim.items()}
        from kamchatka.odds import leap

        return leap.rim(self.full_roll, stacks, defenders, self.corner, self.negligible)

    def _leave(self, rim: States) -> States:
        """The first states outside the interior."""
        least_a, least_d = self.corner
        pairs = len(self.full_roll) - 1
        results = [(lost, pairs - lost, chance) for lost, chance in enumerate(self.full_roll)]
        states: States = defaultdict(int)
        for (a, d), weight in rim.items():
            for lost, killed, chance in results:
                if a - lost < least_a or d - killed < least_d:
                    states[a - lost, d - killed] += weight * chance
        return states

    def _roll_out(self, states: States) -> States:
        """Roll every state to the end, those with the most armies first."""
        rolls = roll_weights(self.dice, self.exact)
        most_a, most_d = self.dice.attacker_dice, self.dice.defender_dice
        stop_at, negligible = self.stop_at, self.negligible
        layers: dict[int, dict[int, Weight]] = defaultdict(dict)  # by total, then by attackers
        for (a, d), weight in states.items():
            layers[a + d][a] = weight
        ends: States = {}
        total = max(layers, default=0)
        while layers:
            for a, weight in layers.pop(total, {}).items():
                d = total - a
                if weight <= negligible:
                    continue
                if d == 0 or a <= stop_at:
                    ends[a, d] = weight
                    continue
                roll = rolls[most_a if a > most_a else a - 1, most_d if d > most_d else d]
                below = layers[total - len(roll) + 1]
                for chance in roll:
                    below[a] = below.get(a, 0) + weight * chance
                    a -= 1
            total -= 1
        return ends
