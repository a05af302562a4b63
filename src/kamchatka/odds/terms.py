"""The question put to the calculator, checked, and fought territory by territory."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, repeat
from math import log10
from operator import mul

from kamchatka.odds.dice import Dice, checked_dice, scale
from kamchatka.odds.fight import Fight, States, Weight
from kamchatka.odds.limits import (
    MAX_ARMIES,
    MAX_EXACT_ARMIES,
    MAX_EXACT_DIGITS,
    TooLargeForExactError,
    flag,
    whole,
)


@dataclass(frozen=True)
class Terms:
    """Everything about an attack but its armies. Attackers are counted the caller's way."""

    stop_at: int
    dice: Dice
    garrison: int
    attacking_only: bool
    exact: bool

    @staticmethod
    def checked(
        stop_at: int | None, dice: Dice, garrison: int, attacking_only: bool, exact: bool
    ) -> "Terms":
        last = 0 if flag(attacking_only, "attacking_only") else 1
        return Terms(
            last if stop_at is None else whole(stop_at, "the threshold to stop at", last),
            checked_dice(dice),
            whole(garrison, "the garrison"),
            attacking_only,
            flag(exact, "exact"),
        )

    @property
    def aside(self) -> int:
        """The caller's count of a stack, less the count in a `Fight`, where one army stays."""
        return self.garrison - 1 - self.attacking_only

    @property
    def limit(self) -> int:
        """The largest stack that does not attack."""
        return max(self.stop_at, 1 + self.aside)

    def fight(self, negligible: float = 0) -> Fight:
        return Fight(self.dice, self.limit - self.aside, self.exact, negligible)

    def check_size(self, attackers: int, defenders: int) -> None:
        if defenders > MAX_ARMIES:
            raise ValueError(f"a route holds at most {MAX_ARMIES:,} defenders, not {defenders:,}")
        if not self.exact:
            return
        if max(attackers, defenders) > MAX_EXACT_ARMIES:
            raise TooLargeForExactError(
                f"exact fractions go up to {MAX_EXACT_ARMIES:,} armies a side, "
                f"not {max(attackers, defenders):,}"
            )
        if self.digits(attackers + defenders) > MAX_EXACT_DIGITS:
            raise TooLargeForExactError(
                f"exact fractions go up to {MAX_EXACT_DIGITS:,} digits, which with these dice is "
                f"{int(MAX_EXACT_DIGITS / self.digits(1)):,} armies on both sides together"
            )

    def digits(self, armies: int) -> float:
        """The length of a denominator that serves every chance in a battle of so many armies."""
        return armies * log10(scale(self.dice))

    def negligible(self, attackers: int, defenders: int) -> float:
        """The chance below which states are dropped. Long tails are cheap in small battles."""
        if self.exact:
            return 0
        return 1e-300 if min(attackers, defenders) <= MAX_EXACT_ARMIES else 1e-40

    def march(self, attackers: int, route: tuple[int, ...]) -> Iterator[tuple[States, Weight]]:
        """Yield the end states at each territory, and the weight of certainty.

        The stacks that take a territory go on to the next.
        """
        fight, aside = self.fight(self.negligible(attackers, sum(route))), self.aside
        armies = attackers + sum(route) + 1  # one more, for the army that a count may leave out
        powers = list(accumulate(repeat(scale(self.dice), armies * self.exact), mul, initial=1))
        stacks: dict[int, Weight] = {attackers - aside: 1 if self.exact else 1.0}
        for leg, defenders in enumerate(route):
            ends = fight.ends(stacks, defenders)
            stacks = {a - self.garrison: weight for (a, d), weight in ends.items() if d == 0}
            if self.exact:
                # Bring all to one denominator: a factor for each army that has not fallen.
                others = 1 + aside + self.garrison * leg + sum(route[leg + 1 :])
                ends = {(a, d): w * powers[a + d + others] for (a, d), w in ends.items()}
            if aside:
                ends = {(a + aside, d): weight for (a, d), weight in ends.items()}
            yield ends, powers[-1] if self.exact else 1.0
