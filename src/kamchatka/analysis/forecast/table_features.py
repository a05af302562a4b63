"""The forecast's features beyond the bots' own: the kind of table, and who is really ahead."""

from collections.abc import Mapping, Sequence
from math import log, tanh

from kamchatka.bots.core.evaluation.threats import Threats
from kamchatka.engine.codes import NO_FOG, NONE

LEVELS = ("easy", "medium", "hard")
# The fitted level that is nearest to each other built-in bot.
NEAREST_LEVEL = {"random": "easy", "greedy": "easy", "expert": "hard", "master": "hard"}
# In the order in which `describe_table` writes them.
TABLE_FEATURES = (
    *("strength", "lead in strength", "strength of the side", "own concentration"),
    *("own single armies", "early strength", "strength among hoarders", "lead among hoarders"),
    *("first rounds", "concentration", "single armies", "crowding", "board size"),
    *("price of a defender", "fog", "teams", "slow attacks", "is hunted", "hunts", "prey in peril"),
    *(f"{what} {level}" for what in ("is", "share of", "strength among") for level in LEVELS),
)
USUAL_SIZE, USUAL_CROWDING = 42, 4  # territories, and armies on each
EARLY_ROUNDS = 6


def describe_table(
    waiting: Sequence[int], prey: Mapping[int, int], bots: Mapping[int, str], threats: Threats
) -> dict[int, list[float]]:
    """Each seat's `TABLE_FEATURES`, in the order of play. A seat wins by taking out its `prey`.

    A lead decides little at a careful table and much at a wild one. What tells them apart is the
    `bots` in the seats that have one, and how tightly players keep their armies.
    """
    public, totals, options = threats.public, threats.totals, threats.public.options
    strength = _strengths(waiting, threats)
    mean, size = sum(strength.values()) / len(waiting), int(public.board.size)
    singles = [owner for owner, n in zip(public.owner, public.armies, strict=True) if n == 1]
    concentration = {seat: totals.stack[seat] / totals.armies[seat] for seat in waiting}
    hoarding = 2 * sum(concentration.values()) / len(waiting)
    earliness = EARLY_ROUNDS / (EARLY_ROUNDS + int(public.round))
    table = [
        *(earliness, hoarding, 2 * len(singles) / size),
        *(tanh(log(sum(public.armies) / size / USUAL_CROWDING)), tanh(log(size / USUAL_SIZE))),
        *(2 * (threats.price - 1), float(options.fog != NO_FOG), float(options.teams > 0)),
        float(options.has_trench or options.has_army_limit),
    ]
    sides = {
        seat: sum(strength[other] for other in waiting if options.are_allied(seat, other))
        for seat in waiting
    }
    names = {seat: bots.get(seat, "").partition(":")[0] for seat in waiting}
    levels = {seat: NEAREST_LEVEL.get(name, name) for seat, name in names.items()}
    mix = [[*levels.values()].count(level) / len(waiting) for level in LEVELS]
    rows = {}
    for seat in waiting:
        rivals = [other for other in waiting if not options.are_allied(seat, other)] or [seat]
        share = _log_ratio(strength[seat], mean)
        lead = _log_ratio(strength[seat], max(strength[other] for other in rivals))
        rows[seat] = [
            *(share, lead, _log_ratio(sides[seat], max(sides[other] for other in rivals))),
            *(2 * concentration[seat], singles.count(seat) / int(public.held[seat])),
            *(share * earliness, share * hoarding, lead * hoarding),
            *table,
            *(float(seat in prey.values()), float(prey[seat] != NONE)),
            0.0 if prey[seat] == NONE else 1 - threats.survival[prey[seat]],
            *(float(levels[seat] == level) for level in LEVELS),
            *(*mix, *(share * each for each in mix)),
        ]
    return rows


def _strengths(waiting: Sequence[int], threats: Threats) -> dict[int, float]:
    """Armies, cards, and the income that has built up since a seat's turn.

    Counted so, placing one's armies or trading a set changes next to nothing.
    """
    return {
        seat: threats.totals.armies[seat]
        + threats.hand[seat] * threats.next_set / 3
        + (threats.income[seat] + threats.bonus[seat]) * (1 - wait / len(waiting))
        for wait, seat in enumerate(waiting)
    }


def _log_ratio(one: float, other: float) -> float:
    """Kept within 2 either way, so that no rout is beyond what the network has seen."""
    return 2 * tanh(log(one / other) / 2)
