"""The chances, means and distributions that follow from an attack's end states."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from operator import itemgetter

from kamchatka.odds.chances import Chances, Distribution, Weight, open_ratio, ratio
from kamchatka.odds.digits import Number
from kamchatka.odds.limits import whole
from kamchatka.odds.solver.route import Solution


class Statistics:
    """The figures of a `Solution`. `Battle` and `Route` inherit them, so each name is public."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution

    @property
    def win(self) -> Number:
        """The chance that no defender is left. It is 0 only if that is impossible, and never 1."""
        return self._solution.legs[-1].win

    @cached_property
    def attacker_losses(self) -> Number:
        """The armies that the attacker loses on average, win or lose."""
        return ratio(self._solution.lost, self._solution.total)

    @cached_property
    def defender_losses(self) -> Number:
        """The armies that the defender loses on average, win or lose."""
        defenders, ends = self._solution.defenders, self._solution.ends
        killed = self._solution.sum((defenders - d) * w for (_, d), w in ends.items())
        return ratio(killed, self._solution.total)

    @cached_property
    def outcomes(self) -> Mapping[tuple[int, int], Number]:
        """{(attackers left, defenders left): chance}, from the attacker's best to the worst."""
        ends = self._solution.ends
        order = sorted(ends, key=itemgetter(0), reverse=True)
        order.sort(key=itemgetter(1))
        return Chances({end: ends[end] for end in order}, self._solution.total)

    @cached_property
    def attackers_left(self) -> Distribution:
        """The attackers at the end, win or lose."""
        possible = range(1 - self._solution.terms.attacking_only, self._solution.attackers + 1)
        return self._distribution(((a, w) for (a, _), w in self._solution.ends.items()), possible)

    @cached_property
    def defenders_left(self) -> Distribution:
        """The defenders at the end, win or lose."""
        possible = range(self._solution.defenders + 1)
        return self._distribution(((d, w) for (_, d), w in self._solution.ends.items()), possible)

    @cached_property
    def survivors(self) -> Distribution | None:
        """The attackers left given a win; None if it is impossible, or too rare for floats."""
        if self._solution.legs[-1].attackers_left is None:
            return None
        possible = range(2 - self._solution.terms.attacking_only, self._unharmed() + 1)
        wins = ((a, w) for (a, d), w in self._solution.ends.items() if d == 0)
        return self._distribution(wins, possible)

    @property
    def attacker_losses_given_win(self) -> Number | None:
        """The armies that a win costs on average; None where `survivors` is."""
        left = self._solution.legs[-1].attackers_left
        return None if left is None else self._unharmed() - left

    def win_with(self, survivors: int) -> Number:
        """The chance of winning with at least so many attackers left."""
        survivors, ends = whole(survivors, "survivors", 0), self._solution.ends
        part = self._solution.sum(w for (a, d), w in ends.items() if d == 0 and a >= survivors)
        possible = self.win and survivors <= self._unharmed()
        return (open_ratio if possible else ratio)(part, self._solution.total)

    def _unharmed(self) -> int:
        return self._solution.unharmed(len(self._solution.route))

    def _distribution(self, weights: Iterable[tuple[int, Weight]], possible: range) -> Distribution:
        return Distribution(weights, possible if self._solution.dropped_below() else None)
