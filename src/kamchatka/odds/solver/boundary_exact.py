"""The boundary of a battle's interior in exact integers, by a recurrence along each edge.

T(n, k) is the coefficient of x^k in P(x)^n, where P is the polynomial of one roll: the weight of
losing k armies in n rolls. From P (P^n)' = n P' P^n, with m pairs of dice,

    sum over i = 0..m of (i (n + 1) - k) c_i T(n, k - i) = 0,

so m neighbouring coefficients give the one below them, and 2m give m of the next row. (In floats
that is unstable, which is why `boundary_floats` exists.)
"""

from collections.abc import Iterator, Sequence
from operator import mul

from kamchatka.odds.chances import State


def weights(roll: Sequence[int], start: State, corner: State) -> dict[State, int]:
    """The weight of passing through each state on the boundary, from `start` in the interior."""
    attackers, defenders = start
    spare_a, spare_d = attackers - corner[0], defenders - corner[1]
    states = {}
    for lost, killed, weight in _edge(roll, spare_a, spare_d):
        states[attackers - lost, defenders - killed] = weight
    for killed, lost, weight in _edge(roll[::-1], spare_d, spare_a):
        states[attackers - lost, defenders - killed] = weight
    return states


def _edge(roll: Sequence[int], spare: int, other_spare: int) -> Iterator[tuple[int, int, int]]:
    """Yield (own losses, the other's losses, weight) within one roll of losing over `spare`."""
    pairs = len(roll) - 1
    first = spare // pairs  # the fewest rolls that can come so close
    # A window holds T(n, spare), T(n, spare - 1) ...; a row's last coefficient starts it.
    window = [0] * (spare - first * pairs) + [roll[-1] ** first]
    for rolls in range(first, (spare + other_spare) // pairs + 1):
        while len(window) < 2 * pairs:
            window.append(_next_below(roll, rolls, spare - len(window) + pairs, window))
        for lost, weight in zip(range(spare, spare - pairs, -1), window, strict=False):
            if weight and rolls * pairs - lost <= other_spare:
                yield lost, rolls * pairs - lost, weight
        window = [sum(map(mul, roll, window[i:])) for i in range(pairs)]


def _next_below(roll: Sequence[int], n: int, k: int, window: list[int]) -> int:
    """T(n, k - m), where `window` ends with the coefficients just above it."""
    pairs = len(roll) - 1
    above = zip(range(pairs - 1, -1, -1), reversed(window), strict=False)
    total = sum((k - i * (n + 1)) * roll[i] * weight for i, weight in above)
    return total // ((pairs * (n + 1) - k) * roll[-1])
