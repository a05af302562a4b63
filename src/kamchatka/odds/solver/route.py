"""An attack on territories in a row, worked out. A battle is a route of one territory."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, repeat
from operator import mul
from typing import NamedTuple

from kamchatka.odds.chances import Weight, open_ratio, ratio, total_of
from kamchatka.odds.dice import scale
from kamchatka.odds.digits import Number
from kamchatka.odds.solver.battle import BattleSolver, States
from kamchatka.odds.terms import Terms

# What was dropped as negligible must not show in anything said of a part this many times larger.
_RESOLVED = 1e22


class Leg(NamedTuple):
    """One territory of a route."""

    defenders: int
    win: Number
    """The chance of taking it, counted from the start of the route."""
    attackers_left: Number | None
    """The mean stack on taking it, before moving in; None where `survivors` would be."""


@dataclass(unsafe_hash=True, repr=False)
class Solution:
    """A question and its end states, `ends`, in weights over one `total`. Never changed.

    `lost` is the attacker's losses over the same total, and `legs` has each territory's figures.
    """

    attackers: int
    route: tuple[int, ...]
    terms: Terms

    def __post_init__(self) -> None:
        self.defenders = sum(self.route)
        self.terms.check_size(self.attackers, self.defenders)
        self.negligible = self.terms.negligible(self.attackers, self.defenders)
        self.ends: States = {}
        lost, legs = [], []
        for number, (states, total) in enumerate(self._ends_by_territory(), 1):
            beyond, unharmed = sum(self.route[number:]), self.unharmed(number)
            stops = {(a, d + beyond): w for (a, d), w in states.items() if d} if beyond else states
            self.ends |= stops
            lost.append(self.sum([(unharmed - a) * w for (a, _), w in stops.items()]))
            if not beyond:
                total = self.sum(self.ends.values())  # in floats, a hair from 1
            legs.append(self._leg(number, states, total))
        self.total, self.lost, self.legs = total, self.sum(lost), tuple(legs)

    def exactly(self) -> "Solution":
        """The same question in fractions. May raise `TooLargeForExactError`."""
        return Solution(self.attackers, self.route, self.terms._replace(exact=True))

    def unharmed(self, number: int) -> int:
        """The stack that attacks the `number`-th territory if it has lost nothing."""
        return self.attackers - self.terms.garrison * (number - 1)

    def sum(self, weights: Iterable[Weight]) -> Weight:
        return total_of(weights, self.terms.exact)

    def dropped_below(self) -> float:
        """The chance below which end states may be missing; 0 if none can be."""
        is_long = self.terms.digits(self.attackers + self.defenders) >= 300
        return self.negligible if is_long and self.attackers > self.terms.threshold else 0

    def _ends_by_territory(self) -> Iterator[tuple[States, Weight]]:
        """Yield the end states at each territory, and the weight of certainty.

        The stacks that take a territory go on to the next.
        """
        solver = BattleSolver(self.terms, self.negligible)
        offset, garrison, exact = self.terms.offset, self.terms.garrison, self.terms.exact
        armies = self.attackers + self.defenders + 1  # with the one that a count may leave out
        powers = list(accumulate(repeat(scale(solver.dice), armies * exact), mul, initial=1))
        stacks: dict[int, Weight] = {self.attackers - offset: 1 if exact else 1.0}
        for leg, defenders in enumerate(self.route):
            ends = solver.ends(stacks, defenders)
            stacks = {a - garrison: weight for (a, d), weight in ends.items() if d == 0}
            if exact:
                # Bring all to one denominator: a factor for each army that has not fallen.
                others = 1 + offset + garrison * leg + sum(self.route[leg + 1 :])
                ends = {(a, d): w * powers[a + d + others] for (a, d), w in ends.items()}
            if offset:
                ends = {(a + offset, d): weight for (a, d), weight in ends.items()}
            yield ends, powers[-1] if exact else 1.0

    def _leg(self, number: int, states: States, total: Weight) -> Leg:
        wins = [(a, weight) for (a, d), weight in states.items() if d == 0]
        won = self.sum(weight for _, weight in wins)
        win = (open_ratio if self.unharmed(number) > self.terms.threshold else ratio)(won, total)
        if won <= self.negligible * _RESOLVED:
            return Leg(self.route[number - 1], win, None)
        return Leg(self.route[number - 1], win, ratio(self.sum(a * w for a, w in wins), won))
