"""The chance that a territory holds against stacks that attack it in turn, for every garrison."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kamchatka.odds.dice import scale
from kamchatka.odds.solver import steady, steady_floats
from kamchatka.odds.solver.battle import BattleSolver
from kamchatka.odds.solver.series import NO_CHANCE
from kamchatka.odds.terms import Terms

# Indexed by [holds or falls, defenders]. Each is summed by itself, so the smaller stays accurate.
Fates = NDArray[Any]


def unattacked(most: int, exact: bool) -> Fates:
    """The fates of up to `most` defenders whom nobody attacks."""
    nil, one = (Fraction(0), Fraction(1)) if exact else (0.0, 1.0)
    return np.array([[nil] + [one] * most, [one] + [nil] * most])


def against(stacks: Iterable[int], most: int, terms: Terms) -> Fates:
    """The fates of up to `most` defenders, whom the largest stack attacks first."""
    solver, fates = BattleSolver(terms, terms.negligible(1, 1)), unattacked(most, terms.exact)
    for stack in sorted(stack for stack in stacks if stack > 1):
        fates = (_steady if terms.steady else _fair)(solver, stack, fates)
    return fates


def _fair(solver: BattleSolver, stack: int, later: Fates) -> Fates:
    """The fates before `stack` attacks, given those after: the usual recurrence, by diagonals."""
    most, q = later.shape[1] - 1, Fraction(scale(solver.dice)) if solver.exact else 1
    grid = np.empty((2, stack + 1, most + 1), later.dtype)
    grid[:] = later[:, None]
    flat = grid.reshape(2, -1)  # (a, d) is at a * most + (a + d), so a diagonal is a slice
    for total in range(3, stack + most + 1):
        for start, end in solver.stretches(total, max(2, total - most), min(stack, total - 1)):
            roll = solver.roll_at(start, total - start)
            after, mixed = total - len(roll) + 1, 0 if solver.exact else NO_CHANCE
            for lost, weight in enumerate(roll):
                results = flat[:, (start - lost) * most + after :: most][:, : end - start]
                mixed = mixed + weight / q ** (len(roll) - 1) * results
            flat[:, start * most + total :: most][:, : end - start] = mixed
    return _adding_up(grid[:, stack])


def _steady(solver: BattleSolver, stack: int, later: Fates) -> Fates:
    """`_fair` for steady dice, where each battle needs all its own end states."""
    fates, most = later.copy(), later.shape[1] - 1
    if solver.exact:
        q = scale(solver.dice)
        for armies in range(1, most + 1):
            fair = {
                (a, d): w * q ** (a + d) for (a, d), w in solver.ends({stack: 1}, armies).items()
            }
            ends = steady.median_of_three(fair)
            fates[:, armies] = sum(weight * later[:, d] for (_, d), weight in ends.items())
    else:
        sizes = np.arange(1, most + 1)
        for _, columns, ends in steady_floats.batches(solver, np.array([stack]), sizes):
            mixed = sum(chances * later[:, d, None] for (_, d), chances in ends.items())
            fates[:, sizes[columns]] = mixed
    return _adding_up(fates)


def _adding_up(fates: Fates) -> Fates:
    shares: Fates = fates / fates.sum(axis=0)
    return shares
