"""Many steady battles at once, in floats.

The middle of three is not linear in the start, so neither `diagonals` nor a mix of stacks serves:
each battle needs all its own end states. But the chance of passing through an interior state
depends only on the losses so far, so one table of those gives every battle's boundary. The states
beyond it are rolled once, with an array of weights that has a place for each battle.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from math import isqrt

import numpy as np

from kamchatka.odds.solver import work
from kamchatka.odds.solver.battle import BattleSolver, States
from kamchatka.odds.solver.series import Floats, Sizes
from kamchatka.odds.solver.steady import median_of_three

# Smaller chances count as none, since subnormal floats are many times slower.
_NO_CHANCE = 1e-300


def cells(solver: BattleSolver, attackers: list[int], defenders: list[int]) -> Floats:
    """The win and both sides' losses, indexed by [measure, row, column]."""
    result = np.zeros((3, len(attackers), len(defenders)))
    stacks, armies = np.array(attackers), np.array(defenders)
    for rows, columns, ends in batches(solver, stacks, armies):
        a, d = np.array(list(ends)).T
        chances = np.stack(list(ends.values()), axis=-1)
        wins = chances[..., d == 0].sum(-1).clip(min=_NO_CHANCE)
        lost = (chances * (stacks[rows, None, None] - a)).sum(-1)
        killed = (chances * (armies[columns, None] - d)).sum(-1)
        result[:, rows[:, None], columns] = np.array([wins, lost, killed]) / chances.sum(-1)
    return result


def mixed(solver: BattleSolver, stacks: dict[int, float], defenders: int) -> Iterator[States]:
    """Yield parts of the end states of attacking with stacks of the given sizes and chances."""
    sizes, chances = np.array(list(stacks)), np.array(list(stacks.values()))
    for rows, _, ends in batches(solver, sizes, np.array([defenders])):
        mix = (np.stack(list(ends.values()))[..., 0] * chances[rows]).sum(-1)
        yield dict(zip(ends, mix.tolist(), strict=True))


def shifted(ends: States, stack: int, stacks: dict[int, float]) -> States:
    """The end states of stacks that all win with the same losses as `stack`, which has `ends`."""
    sizes, left = range(min(stacks), max(stacks) + 1), range(min(ends)[0], max(ends)[0] + 1)
    mix = np.convolve([stacks.get(a, 0) for a in sizes], [ends.get((a, 0), 0) for a in left])
    return {(a, 0): chance for a, chance in enumerate(mix.tolist(), sizes[0] + left[0] - stack)}


def batches(
    solver: BattleSolver, stacks: Sizes, defenders: Sizes
) -> Iterator[tuple[Sizes, Sizes, States]]:
    """Yield rows, columns and their steady end states, for all the stacks that can attack."""
    passing = _passing(solver, stacks.max(), defenders.max())
    size = work.batch_size(int(stacks.max() + defenders.max()))
    # Battles of a like size go together, since the largest sets the number of states.
    down, across = stacks.argsort()[np.sort(stacks) > solver.stop_at], defenders.argsort()
    width = min(len(across), max(isqrt(size), size // len(stacks)))
    height = size // width
    for top, left in product(range(0, len(down), height), range(0, len(across), width)):
        rows, columns = down[top : top + height], across[left : left + width]
        fair = _fair_ends(solver, stacks[rows], defenders[columns], passing)
        yield rows, columns, median_of_three(fair)


def _passing(solver: BattleSolver, most_a: int, most_d: int) -> Floats:
    """The chance that full rolls pass through [attacker's losses, defender's]; 0 at index -1."""
    pairs = len(solver.full_roll) - 1
    passing, row = np.zeros((most_a + 2, most_d + 2)), np.ones(1)
    for fallen in range(0, most_a + most_d + 1, pairs):
        lost = np.arange(max(fallen - most_d, 0), min(fallen, most_a) + 1)
        passing[lost, fallen - lost] = row[lost]
        row = np.convolve(row, solver.full_roll)
        row = np.where(row > _NO_CHANCE, row / row.sum(), 0)
    return passing


def _fair_ends(solver: BattleSolver, stacks: Sizes, columns: Sizes, passing: Floats) -> States:
    """The end states of each stack against each column's defenders, in [row, column] arrays."""
    least_a, least_d = solver.corner
    pairs, most_a, most_d = len(solver.full_roll) - 1, int(stacks.max()), int(columns.max())
    layers: dict[int, dict[int, Floats]] = defaultdict(dict)
    for a in stacks.tolist():  # the battles that start outside the interior
        for d in columns.tolist() if a < least_a else columns[columns < least_d].tolist():
            layers[a + d][a] = np.outer(stacks == a, columns == d).astype(float)
    ends: States = {}
    for total in range(most_a + most_d, -1, -1):
        layer = layers.pop(total, {})
        # The boundary: `passing` has counted every way into it, so nothing is rolled into it below.
        for a in {*range(least_a, least_a + pairs), *(total - least_d - k for k in range(pairs))}:
            if least_a <= a <= most_a and least_d <= total - a <= most_d:
                lost, killed = np.maximum(stacks - a, -1), np.maximum(columns - total + a, -1)
                layer[a] = passing[lost[:, None], killed]
        for a, weight in layer.items():
            d = total - a
            if d == 0 or a <= solver.stop_at:
                ends[a, d] = weight
                continue
            roll = solver.roll_at(a, d)
            after = total - len(roll) + 1
            for left, chance in zip(range(a, -1, -1), roll, strict=False):
                if left < least_a or after - left < least_d:
                    layers[after][left] = layers[after].get(left, 0) + weight * chance
    return ends
