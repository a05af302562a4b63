"""The fewest armies that give a wanted chance."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil, fsum, sqrt

from kamchatka.odds.dice import CLASSIC, Dice
from kamchatka.odds.digits import Number, format_level, uncertain
from kamchatka.odds.limits import MAX_ARMIES, TooLargeForExactError, is_listing, share, whole
from kamchatka.odds.results import Route, checked_route
from kamchatka.odds.terms import Terms

# Tries that trust the bell curve, before steps start to double.
_AIMED_TRIES = 4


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
    route = checked_route(defenders) if is_listing(defenders) else (whole(defenders, "defenders"),)
    wanted = share(chance, "the chance")
    if wanted in (0, 1):
        raise ValueError("the chance must be above 0% and below 100%: no attack is certain")
    return _search(route, wanted, whole(survivors, "survivors", 0), terms)


def _search(route: tuple[int, ...], wanted: Fraction, survivors: int, terms: Terms) -> int:
    """Narrow a bracket, which is sound because one more army never lowers the chance.

    A large battle is slow to try and close to a bell curve, so each try aims by that curve.
    """
    from statistics import NormalDist

    def score(chance: Number) -> float:
        return NormalDist().inv_cdf(uncertain(float(chance)))

    cost, spread = _likely_losses(sum(route), terms)
    spare = max(survivors, terms.limit) + terms.garrison * (len(route) - 1)
    guess = max(round(cost + spare + spread * score(wanted)), 1)
    too_few, enough, tries = 0, MAX_ARMIES + 1, 0
    while enough - too_few > 1:
        guess = min(guess, MAX_ARMIES)
        if not too_few < guess < enough:
            guess = (too_few + enough) // 2
        result = Route(guess, route, terms)
        gap = spread * abs(score(wanted) - score(result.win_with(survivors)))
        step = max(ceil(gap), 1) << max(tries - _AIMED_TRIES, 0)
        if _suffices(result, wanted, survivors):
            enough, guess = guess, guess - step
        else:
            too_few, guess = guess, guess + step
        tries += 1
    if enough > MAX_ARMIES:
        raise ValueError(f"{format_level(wanted)} takes more than {MAX_ARMIES:,} armies, the limit")
    return enough


def _likely_losses(defenders: int, terms: Terms) -> tuple[float, float]:
    """The mean and spread of what so many defenders cost, were all rolls made with full dice."""
    roll = terms.fight().full_roll
    pairs = len(roll) - 1
    lost = sum(k * chance for k, chance in enumerate(roll))
    killed = sum((pairs - k) * chance for k, chance in enumerate(roll))
    variance = sum((k - lost) ** 2 * chance for k, chance in enumerate(roll))
    return defenders * lost / killed, sqrt(defenders / killed * variance) * pairs / killed


def _suffices(result: Route, wanted: Fraction, survivors: int) -> bool:
    """Compare on the side of the smaller chance, where floats are finest; exactly if close."""
    ends, total = result._tally.ends, result._tally.total
    if wanted > 0.5:
        missed = fsum(w for (a, d), w in ends.items() if d or a < survivors) / total
        margin: float = float(1 - wanted) - missed
    else:
        margin = float(result.win_with(survivors)) - float(wanted)
    dropped = result._terms.negligible(result.attackers, sum(result.defenders)) * 1e10
    if abs(margin) > 1e-11 * min(wanted, 1 - wanted) + dropped:
        return margin > 0
    try:
        return result._exactly().win_with(survivors) >= wanted
    except TooLargeForExactError as error:
        raise ValueError(
            f"the chance of {result.attackers:,} armies is too close to {format_level(wanted)} "
            f"to call in floats, and {error}"
        ) from None
