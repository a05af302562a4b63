"""Bringing up a stack that is too far behind the lines for one move to help."""

from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.heuristics import distances_to_foes
from kamchatka.bots.core.search.placement import best_fortification
from kamchatka.engine.codes import NONE


def march_pays(evaluator: Evaluator, expected: ExpectedBoard) -> bool:
    """Whether the largest idle stack gains more for each move to the front than any move does now.

    A stack that is most of the player's armies always marches.
    """
    public, seat = expected.public, expected.seat
    distance = distances_to_foes(public, expected.owner, seat)
    source, spare = i64(NONE), 0.0
    for territory in expected.territories_of(seat):
        if 1 < distance[territory] < public.board.size and expected.armies[territory] - 1 > spare:
            source, spare = territory, expected.armies[territory] - 1
    if source == NONE or distance[source] == 2:
        return False
    if 2 * spare > float(public.total_armies(seat)):
        return True
    front = source
    while distance[front] > 1:
        nearer = [each for each in public.exits(front) if distance[each] < distance[front]]
        front = nearer[0]
    arrived = expected.copy()
    arrived.armies[source] = 1.0
    arrived.armies[front] += spare
    now = evaluator.value(expected)
    gain = (evaluator.value(arrived) - now) / float(distance[source] - 1)
    return gain > best_fortification(evaluator, expected)[3] - now
