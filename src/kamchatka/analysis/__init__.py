"""The coach: the best plan for a position, and a review of a game that tells luck from skill."""

from kamchatka.analysis.advice import advise
from kamchatka.analysis.borders import threats
from kamchatka.analysis.course import Turn, TurningPoint
from kamchatka.analysis.luck import BattleLuck, Luck
from kamchatka.analysis.mistakes import Mistake, Played
from kamchatka.analysis.plans import Plan, Step, Threat
from kamchatka.analysis.questions import eliminate, reach, take_continent
from kamchatka.analysis.reviewing import Review, review

__all__ = [
    "BattleLuck",
    "Luck",
    "Mistake",
    "Plan",
    "Played",
    "Review",
    "Step",
    "Threat",
    "Turn",
    "TurningPoint",
    "advise",
    "eliminate",
    "reach",
    "review",
    "take_continent",
    "threats",
]
