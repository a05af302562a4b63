"""The public `Battle` and `Route`, and the functions that ask about one attack."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kamchatka.odds.dice import CLASSIC, Dice
from kamchatka.odds.digits import Number, format_chance
from kamchatka.odds.display import html, reports, terminal
from kamchatka.odds.display.wording import heading
from kamchatka.odds.limits import checked_route, is_several, share, whole
from kamchatka.odds.solver.needed import fewest_attackers
from kamchatka.odds.solver.route import Leg, Solution
from kamchatka.odds.solver.statistics import Statistics
from kamchatka.odds.terms import Terms

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Result(Statistics):
    """What a battle and a route have in common."""

    _solution: Solution

    @property
    def attackers(self) -> int:
        return self._solution.attackers

    def report(self, decimals: int = 2, *, outcomes: bool = False, chart: bool = False) -> str:
        """The figures as text, with every end state or a chart of them if asked.

        Each digit is right: what floats leave in doubt is worked out exactly, or left out.
        """
        report = reports.of_attack(self._solution, decimals, outcomes=outcomes, chart=chart)
        return terminal.report(report)

    def plot(self) -> "Figure":
        """A Matplotlib figure of the end states. Needs the extra `plot`."""
        from kamchatka.odds.display import plots

        return plots.of_attack(self._solution)

    def _repr_html_(self) -> str:
        return html.report(reports.of_attack(self._solution, 2, chart=True))

    def __repr__(self) -> str:
        title = heading(self._solution)
        return f"<{type(self).__name__} {title}: {format_chance(self.win)} to win>"


@dataclass(frozen=True, repr=False)
class Battle(Result):
    """The odds of an attack on one territory, as `battle` gives them."""

    @property
    def defenders(self) -> int:
        return self._solution.route[0]


@dataclass(frozen=True, repr=False)
class Route(Result):
    """The odds of attacking territories in a row, as `route` gives them.

    It answers all that a `Battle` does. The attackers left are the stack on the territory last
    attacked from, without the garrisons further back; the defenders left are all on the route.
    """

    @property
    def defenders(self) -> tuple[int, ...]:
        return self._solution.route

    @property
    def legs(self) -> tuple[Leg, ...]:
        """Each territory, with the chance of taking it and the armies then left."""
        return self._solution.legs


def battle(
    attackers: int,
    defenders: int,
    *,
    stop_at: int | None = None,
    dice: Dice = CLASSIC,
    exact: bool = False,
    attacking_only: bool = False,
) -> Battle:
    """The odds of attacking until the territory falls or `stop_at` armies or fewer are left.

    `attackers` are all the armies on the territory, including the one that must stay behind.
    With `attacking_only` that one is left out of every count, given or returned. By default the
    attack goes on while it can. Numbers are Fractions if `exact`; otherwise floats, with chances
    within 1e-12 of the truth. Bad input raises ValueError.
    """
    terms = Terms.checked(stop_at, dice, 1, attacking_only, exact)
    return Battle(Solution(whole(attackers, "attackers"), (whole(defenders, "defenders"),), terms))


def route(
    attackers: int,
    defenders: Iterable[int],
    *,
    stop_at: int | None = None,
    garrison: int = 1,
    dice: Dice = CLASSIC,
    exact: bool = False,
    attacking_only: bool = False,
) -> Route:
    """The odds of taking territories one after another with one stack.

    On each territory attacked from, the first included, `garrison` armies keep out of the fight
    and stay; all other survivors move on. `stop_at` applies to the stack wherever it stands.
    The rest is as for `battle`.
    """
    terms = Terms.checked(stop_at, dice, garrison, attacking_only, exact)
    return Route(Solution(whole(attackers, "attackers"), checked_route(defenders), terms))


def armies_needed(
    defenders: int | Iterable[int],
    chance: Number,
    *,
    survivors: int = 0,
    stop_at: int | None = None,
    garrison: int = 1,
    dice: Dice = CLASSIC,
    attacking_only: bool = False,
) -> int:
    """The fewest attackers whose chance to win with `survivors` or more left is at least `chance`.

    `defenders` is one territory's armies, or a route. `chance` is taken as written (0.9 is nine
    tenths) and compared unrounded. The rest is as for `route`.
    """
    terms = Terms.checked(stop_at, dice, garrison, attacking_only, False)
    route = checked_route(defenders) if is_several(defenders) else (whole(defenders, "defenders"),)
    wanted = share(chance, "the chance")
    if wanted in (0, 1):
        raise ValueError("the chance must be above 0% and below 100%: no attack is certain")
    return fewest_attackers(route, wanted, whole(survivors, "survivors", 0), terms).attackers
