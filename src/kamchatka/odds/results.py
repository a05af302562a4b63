"""The answers: a whole distribution of end states, and the questions that it settles."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from kamchatka.odds.chances import Chances, Distribution, open_ratio, ratio, total_of
from kamchatka.odds.dice import CLASSIC, Dice, checked_dice
from kamchatka.odds.digits import Number, format_chance
from kamchatka.odds.display.wording import heading
from kamchatka.odds.fight import Fight, States, Weight
from kamchatka.odds.limits import MAX_ROUTE, flag, several, whole
from kamchatka.odds.terms import Terms

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# What was dropped as negligible must not show in anything said of a part this many times larger.
_RESOLVED = 1e22


class Leg(NamedTuple):
    """One territory of a route."""

    defenders: int
    win: Number
    """The chance of taking it, counted from the start of the route."""
    attackers_left: Number | None
    """The mean stack on taking it, before moving in; None where `survivors` would be."""


class _Tally(NamedTuple):
    """End states, in weights over one `total`."""

    ends: States
    total: Weight
    lost: Weight
    legs: tuple[Leg, ...]


@dataclass(frozen=True, repr=False)
class Result:
    """What a battle and a route have in common."""

    attackers: int
    _route: tuple[int, ...]
    _terms: Terms
    _tally: _Tally = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self._terms.check_size(self.attackers, sum(self._route))
        object.__setattr__(self, "_tally", self._fight())

    @property
    def win(self) -> Number:
        """The chance that no defender is left. It is 0 only if that is impossible, and never 1."""
        return self._tally.legs[-1].win

    @cached_property
    def attacker_losses(self) -> Number:
        """The armies that the attacker loses on average, win or lose."""
        return ratio(self._tally.lost, self._tally.total)

    @cached_property
    def defender_losses(self) -> Number:
        """The armies that the defender loses on average, win or lose."""
        defenders = sum(self._route)
        killed = self._sum((defenders - d) * w for (_, d), w in self._tally.ends.items())
        return ratio(killed, self._tally.total)

    @cached_property
    def outcomes(self) -> Mapping[tuple[int, int], Number]:
        """{(attackers left, defenders left): chance}, from the attacker's best to the worst."""
        ends = self._tally.ends
        order = sorted(ends, key=itemgetter(0), reverse=True)
        order.sort(key=itemgetter(1))
        return Chances({end: ends[end] for end in order}, self._tally.total)

    @cached_property
    def attackers_left(self) -> Distribution:
        """The attackers at the end, win or lose."""
        possible = range(1 - self._terms.attacking_only, self.attackers + 1)
        return self._distribution(((a, w) for (a, _), w in self._tally.ends.items()), possible)

    @cached_property
    def defenders_left(self) -> Distribution:
        """The defenders at the end, win or lose."""
        possible = range(sum(self._route) + 1)
        return self._distribution(((d, w) for (_, d), w in self._tally.ends.items()), possible)

    @cached_property
    def survivors(self) -> Distribution | None:
        """The attackers left given a win; None if it is impossible, or too rare for floats."""
        if self._tally.legs[-1].attackers_left is None:
            return None
        possible = range(2 - self._terms.attacking_only, self._unharmed(len(self._route)) + 1)
        wins = ((a, w) for (a, d), w in self._tally.ends.items() if d == 0)
        return self._distribution(wins, possible)

    @property
    def attacker_losses_given_win(self) -> Number | None:
        """The armies that a win costs on average; None where `survivors` is."""
        left = self._tally.legs[-1].attackers_left
        return None if left is None else self._unharmed(len(self._route)) - left

    def win_with(self, survivors: int) -> Number:
        """The chance of winning with at least so many attackers left."""
        survivors = whole(survivors, "survivors", 0)
        part = self._sum(w for (a, d), w in self._tally.ends.items() if d == 0 and a >= survivors)
        possible = self.win and survivors <= self._unharmed(len(self._route))
        return (open_ratio if possible else ratio)(part, self._tally.total)

    def report(self, decimals: int = 2, *, outcomes: bool = False, chart: bool = False) -> str:
        """The figures as text, with every end state or a chart of them if asked.

        Each digit is right: what floats leave in doubt is worked out exactly, or left out.
        """
        from kamchatka.odds.display import reports, terminal

        return terminal.report(reports.of_result(self, decimals, outcomes=outcomes, chart=chart))

    def plot(self) -> "Figure":
        """A Matplotlib figure of the end states. Needs the extra `plot`."""
        from kamchatka.odds.display import plots

        return plots.of_result(self)

    def _repr_html_(self) -> str:
        from kamchatka.odds.display import pages, reports

        return pages.report(reports.of_result(self, 2, chart=True))

    def _fight(self) -> _Tally:
        ends: States = {}
        lost, legs = [], []
        for number, (states, total) in enumerate(self._terms.march(self.attackers, self._route), 1):
            beyond, unharmed = sum(self._route[number:]), self._unharmed(number)
            stops = {(a, d + beyond): w for (a, d), w in states.items() if d} if beyond else states
            ends |= stops
            lost.append(self._sum([(unharmed - a) * w for (a, _), w in stops.items()]))
            if not beyond:
                total = self._sum(ends.values())  # in floats, a hair from 1
            legs.append(self._leg(number, states, total))
        return _Tally(ends, total, self._sum(lost), tuple(legs))

    def _leg(self, number: int, states: States, total: Weight) -> Leg:
        wins = [(a, weight) for (a, d), weight in states.items() if d == 0]
        won = self._sum(weight for _, weight in wins)
        win = (open_ratio if self._unharmed(number) > self._terms.limit else ratio)(won, total)
        if won <= self._terms.negligible(self.attackers, sum(self._route)) * _RESOLVED:
            return Leg(self._route[number - 1], win, None)
        return Leg(self._route[number - 1], win, ratio(self._sum(a * w for a, w in wins), won))

    def _unharmed(self, number: int) -> int:
        """The stack that attacks the `number`-th territory if it has lost nothing."""
        return self.attackers - self._terms.garrison * (number - 1)

    def _sum(self, weights: Iterable[Weight]) -> Weight:
        return total_of(weights, self._terms.exact)

    def _distribution(self, weights: Iterable[tuple[int, Weight]], possible: range) -> Distribution:
        return Distribution(weights, possible if self._dropped_below() else None)

    def _dropped_below(self) -> float:
        """The chance below which end states may be missing; 0 if none can be."""
        terms, defenders = self._terms, sum(self._route)
        if self.attackers <= terms.limit or terms.digits(self.attackers + defenders) < 300:
            return 0
        return terms.negligible(self.attackers, defenders)

    def _exactly(self) -> Self:
        return replace(self, _terms=replace(self._terms, exact=True))

    def __repr__(self) -> str:
        title = heading(self.attackers, self._route, self._terms)
        return f"<{type(self).__name__} {title}: {format_chance(self.win)} to win>"


@dataclass(frozen=True, repr=False)
class Battle(Result):
    """The odds of an attack on one territory, as `battle` gives them."""

    @property
    def defenders(self) -> int:
        return self._route[0]


@dataclass(frozen=True, repr=False)
class Route(Result):
    """The odds of attacking territories in a row, as `route` gives them.

    It answers all that a `Battle` does. The attackers left are the stack on the territory last
    attacked from, without the garrisons further back; the defenders left are all on the route.
    """

    @property
    def defenders(self) -> tuple[int, ...]:
        return self._route

    @property
    def legs(self) -> tuple[Leg, ...]:
        """Each territory, with the chance of taking it and the armies then left."""
        return self._tally.legs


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
    return Battle(whole(attackers, "attackers"), (whole(defenders, "defenders"),), terms)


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
    return Route(whole(attackers, "attackers"), checked_route(defenders), terms)


def roll(
    attacker_dice: int, defender_dice: int, *, dice: Dice = CLASSIC, exact: bool = False
) -> Mapping[tuple[int, int], Number]:
    """The odds of one roll of so many dice: {(attacker's losses, defender's losses): chance}.

    `dice` gives the faces, bonuses and ties; its numbers of dice are no limit here.
    """
    dice = replace(checked_dice(dice), attacker_dice=attacker_dice, defender_dice=defender_dice)
    weights = Fight(dice, 1, flag(exact, "exact")).full_roll
    return Chances({(lost, len(weights) - 1 - lost): w for lost, w in enumerate(weights)})


def checked_route(defenders: Any) -> tuple[int, ...]:
    return several(defenders, "a route's defenders", MAX_ROUTE)
