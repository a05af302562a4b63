"""Every battle up to a size at once, where each is given up after so many rolls."""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from kamchatka.odds.solver.battle import BattleSolver
from kamchatka.odds.solver.series import NO_CHANCE


def cells(
    solver: BattleSolver, attackers: list[int], defenders: list[int], rolls: int
) -> NDArray[np.float64]:
    """The win and both sides' losses, indexed by [measure, row, column].

    Each pass over the grid gives its battles one more roll.
    """
    most_a, most_d = max(attackers), max(defenders)
    grid = np.zeros((3, most_a + 1, most_d + 1))
    grid[0, :, 0] = 1
    rows = _runs(solver.stop_at + 1, solver.dice.attacker_dice + 1, most_a)
    columns = _runs(1, solver.dice.defender_dice, most_d)
    for _ in range(min(rolls, most_a + most_d)):
        before = grid.copy()
        for (a, end_a), (d, end_d) in product(rows, columns):
            roll = solver.roll_at(a, d)
            losses = [(lost, len(roll) - 1 - lost) for lost in range(len(roll))]
            results = [before[:, a - i : end_a - i, d - j : end_d - j] for i, j in losses]
            # Float chances do not add up to exactly 1; differences keep that from compounding.
            likeliest = results[roll.index(max(roll))]
            step = np.zeros_like(likeliest)
            step[1:] = np.dot(roll, losses)[:, None, None]
            for chance, result in zip(roll, results, strict=True):
                if result is not likeliest:
                    step += chance * (result - likeliest)
            grid[:, a:end_a, d:end_d] = likeliest + step
        wins = grid[0]
        wins[(wins > 0) & (wins < NO_CHANCE)] = NO_CHANCE
    return grid[:, np.array(attackers)[:, None], defenders]


def _runs(least: int, full: int, most: int) -> list[tuple[int, int]]:
    """Half-open runs of armies that roll the same dice. From `full` up, a side rolls them all."""
    short = [(armies, armies + 1) for armies in range(least, min(full, most + 1))]
    return [*short, (max(least, full), most + 1)] if max(least, full) <= most else short
