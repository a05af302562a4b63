"""Every battle up to a size at once, one anti-diagonal (attackers + defenders) after another."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kamchatka.odds.chances import Weight
from kamchatka.odds.dice import scale
from kamchatka.odds.solver.battle import BattleSolver
from kamchatka.odds.solver.series import NO_CHANCE

# A diagonal's rows are the win and both losses; in floats, then what rounding took from each loss.
_MEASURES, _LOSSES, _CARRIES = slice(0, 3), slice(1, 3), slice(3, 5)


def solve(solver: BattleSolver, attackers: list[int], defenders: list[int]) -> NDArray[Any]:
    """The win and both sides' losses, indexed by [measure, row, column].

    Exact values are integers over `scale(dice) ** (attackers + defenders)`.
    """
    kind = object if solver.exact else np.float64
    most_a, most_d = max(attackers), max(defenders)
    rows = np.argsort(attackers)
    sizes = np.array(attackers)[rows]
    columns = np.full(most_d + 1, -1)
    columns[defenders] = range(len(defenders))
    cells = np.zeros((3, len(attackers), len(defenders)), kind)
    for total, low, high, diagonal in _diagonals(solver, most_a, most_d, kind):
        within = slice(*sizes.searchsorted((low, high + 1)))
        column = columns[total - sizes[within]]
        asked = column >= 0
        cells[:, rows[within][asked], column[asked]] = diagonal[_MEASURES, sizes[within][asked]]
    return cells


def _diagonals(
    solver: BattleSolver, most_a: int, most_d: int, kind: type
) -> Iterator[tuple[int, int, int, NDArray[Any]]]:
    """Yield each total, the least and most attackers that fight on it, and its [measure, a]."""
    depth = len(solver.full_roll)
    q, lost = (scale(solver.dice), 0) if solver.exact else (1, NO_CHANCE)
    recent: NDArray[Any] = np.zeros((depth, 3 if solver.exact else 5, most_a + 1), kind)
    recent[:, 0] = lost
    for total in range(1, most_a + most_d + 1):
        diagonal = recent[total % depth]
        if 0 < total - depth <= min(solver.stop_at, most_a):
            diagonal[0, total - depth] = lost  # it held a win when this row was last used
        if total <= most_a:
            diagonal[0, total] = q**total
        low, high = max(solver.stop_at + 1, total - most_d), min(most_a, total - 1)
        for start, end in solver.stretches(total, low, high):
            roll = solver.roll_at(start, total - start)
            after = total - len(roll) + 1
            results = [recent[after % depth, :, start - k : end - k] for k in range(len(roll))]
            diagonal[:, start:end] = _mix(roll, results, q**after, solver.exact)
        yield total, low, high, diagonal


def _mix(
    roll: tuple[Weight, ...], results: list[NDArray[Any]], unit: int, exact: bool
) -> NDArray[Any]:
    """Average over the results of a roll, and add what the roll itself costs."""
    mixed: NDArray[Any] = np.zeros_like(results[0])
    mixed[1] = unit * sum(k * weight for k, weight in enumerate(roll))
    mixed[2] = unit * sum(k * weight for k, weight in enumerate(reversed(roll)))
    if exact:
        for weight, result in zip(roll, results, strict=True):
            mixed += weight * result
        return mixed
    # Float chances do not add up to exactly 1; working in differences keeps that from compounding.
    likeliest = results[roll.index(max(roll))]
    for chance, result in zip(roll, results, strict=True):
        if result is not likeliest:
            mixed += chance * (result - likeliest)
    mixed[0] += likeliest[0]
    # Thousands of small steps are added to each large loss, so the sum is compensated (Kahan).
    step = mixed[_LOSSES] + mixed[_CARRIES] + likeliest[_CARRIES]
    mixed[_LOSSES] = likeliest[_LOSSES] + step
    mixed[_CARRIES] = step - (mixed[_LOSSES] - likeliest[_LOSSES])
    return mixed
