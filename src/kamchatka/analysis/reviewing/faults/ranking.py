"""Choosing the faults that explain a mistake."""

from statistics import fmean
from typing import Any

from kamchatka.analysis import wording
from kamchatka.analysis.reviewing.faults import omissions, weaknesses
from kamchatka.analysis.reviewing.faults.comparison import Fault, TurnComparison, fault

FINDERS = (
    *(omissions.missed_win, omissions.missed_kills, omissions.missed_continents),
    *(omissions.missed_card, omissions.mistimed_set, omissions.little_land),
    *(weaknesses.left_to_be_killed, weaknesses.open_borders, weaknesses.weak_posts),
    *(weaknesses.overreach, weaknesses.losses, weaknesses.scattering, weaknesses.idle_armies),
)
LESSER_SHARE = 0.35  # a second fault must cost so much of the first


def faults_of(turn: TurnComparison) -> tuple[Fault, ...]:
    """The costliest fault, and perhaps one about something else; failing any, the outlook."""
    found = sorted((each for find in FINDERS for each in find(turn)), key=lambda each: -each.cost)
    if not found:
        return (_outlook(turn),)
    first = found[0].fault
    for cost, other in found[1:]:
        is_same = other.kind == first.kind or (other.territory or "") == first.territory
        if cost >= LESSER_SHARE * found[0].cost and not is_same:
            return first, other
    return (first,)


def _outlook(turn: TurnComparison) -> Fault:
    """The two chances of winning, with the mean armies and land once the rivals have answered."""
    words: dict[str, Any] = {}
    sides = zip(("better_", ""), turn.playouts.answered, turn.playouts.chances, strict=True)
    for prefix, boards, chances in sides:
        words[f"{prefix}armies"] = round(fmean(int(each.total_armies(turn.me)) for each in boards))
        words[f"{prefix}territories"] = round(fmean(int(each.held[turn.me]) for each in boards))
        words[f"{prefix}chance"] = wording.percent(fmean(chances))
    return fault("outlook", words)
