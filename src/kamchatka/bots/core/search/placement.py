"""Where armies stand best: new ones before the attacks, and one move after them."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.heuristics import distances_to_foes
from kamchatka.engine.codes import NONE

WORTH_MOVING: Final = 1e-7
WORTH_MOVING_AGAIN: Final = 0.0001
IDLE_STACK: Final = 2.5
MOST_SOURCES: Final = 5
MOST_FRONTS: Final = 24


def strongest_fronts(expected: ExpectedBoard) -> vec[i64]:
    """The mover's territories that can attack; on a large board, the strongest of them."""
    own = expected.territories_of(expected.seat)
    fronts = vec[i64]([territory for territory in own if expected.on_front(territory)])
    return fronts if len(fronts) <= MOST_FRONTS else _strongest(expected, fronts, MOST_FRONTS)


def best_placement(evaluator: Evaluator, expected: ExpectedBoard, armies: float) -> i64:
    """The territory on the front where these armies would be worth most, just standing there."""
    return ranked_placements(evaluator, expected, armies)[0]


def ranked_placements(evaluator: Evaluator, expected: ExpectedBoard, armies: float) -> list[int]:
    """The territories for these armies, from the `best_placement` down."""
    ranked: list[tuple[float, int, int]] = []
    for territory in _places(expected, evaluator.totals.in_teams):
        before = expected.armies[territory]
        expected.armies[territory] += min(armies, expected.room(territory))
        ranked.append((-evaluator.value(expected), len(ranked), territory))
        expected.armies[territory] = before
    return [territory for _, _, territory in sorted(ranked)]


def _places(expected: ExpectedBoard, in_teams: bool) -> vec[i64]:
    """The strongest fronts with room; failing those, the territory with room nearest to a foe."""
    fronts = strongest_fronts(expected)
    if in_teams:
        for territory in _teammates_fronts(expected):
            fronts = append(fronts, territory)
    if expected.public.options.has_army_limit:
        fronts = vec[i64]([each for each in fronts if expected.room(each) >= 1])
    if len(fronts) > 0:
        return fronts
    distance = distances_to_foes(expected.public, expected.owner, expected.seat)
    own = expected.territories_of(expected.seat)
    ranked = [(expected.room(each) < 1, int(distance[each]), int(each)) for each in own]
    return vec[i64]([min(ranked)[2]])


def _teammates_fronts(expected: ExpectedBoard) -> vec[i64]:
    public = expected.public
    fronts = [
        territory
        for territory in range(public.board.size)
        if not expected.is_own(territory)
        and public.may_reinforce(expected.seat, expected.owner[territory])
        and expected.on_front(territory)
    ]
    return _strongest(expected, vec[i64](fronts), MOST_FRONTS)


def best_fortification(
    evaluator: Evaluator, expected: ExpectedBoard
) -> tuple[i64, i64, float, float]:
    """Source, target, armies and the value after it. The source is NONE if no move helps."""
    best: tuple[i64, i64, float, float] = (NONE, NONE, 0.0, evaluator.value(expected))
    own = expected.territories_of(expected.seat)
    stacks = vec[i64]([each for each in own if expected.armies[each] >= 2])
    # Under an army limit the largest stacks are many, and alike.
    sources = MOST_FRONTS if expected.public.options.has_army_limit else MOST_SOURCES
    least_gain = WORTH_MOVING if expected.public.fortifications == 0 else WORTH_MOVING_AGAIN
    for source in _strongest(expected, stacks, sources):
        spare = expected.armies[source] - 1
        can_split = spare >= 4 and expected.on_front(source)
        reachable = expected.public.fortify_targets_given(expected.owner, source)
        for target in [each for each in reachable if expected.on_front(each)][:MOST_FRONTS]:
            for wanted in [spare, float(int(spare / 2))] if can_split else [spare]:
                armies = min(wanted, expected.room(target))
                if armies < 1:
                    continue
                value = _value_after(evaluator, expected, source, target, armies)
                if value > best[3] + (least_gain if best[0] == NONE else WORTH_MOVING):
                    best = (source, target, armies, value)
    return best


def value_once_fortified(evaluator: Evaluator, expected: ExpectedBoard) -> float:
    """The board's value after `fortify_roughly`, which it leaves undone."""
    source, target = _obvious_move(expected)
    if target == NONE:
        return evaluator.value(expected)
    return _value_after(evaluator, expected, source, target, _movable(expected, source, target))


def fortify_roughly(expected: ExpectedBoard) -> None:
    """Move the largest idle stack one step, to the front, if there is such a move."""
    source, target = _obvious_move(expected)
    if target != NONE:
        spare, moving = expected.armies[source] - 1, _movable(expected, source, target)
        expected.armies[target] += moving
        expected.armies[source] = 1.0 + (spare - moving)


def _movable(expected: ExpectedBoard, source: i64, target: i64) -> float:
    return min(expected.armies[source] - 1, expected.room(target))


def _obvious_move(expected: ExpectedBoard) -> tuple[i64, i64]:
    """The largest idle stack, and the strongest front beside it or else NONE."""
    source, target, most = i64(NONE), i64(NONE), IDLE_STACK
    for territory in range(expected.public.board.size):
        armies = expected.armies[territory]
        if armies > most and expected.is_own(territory) and not expected.on_front(territory):
            source, most = territory, armies
    if source != NONE:
        for other in expected.public.exits(source):
            is_larger = target == NONE or expected.armies[other] > expected.armies[target]
            is_open = expected.public.may_reinforce(expected.seat, expected.owner[other])
            if is_larger and is_open and expected.room(other) >= 1 and expected.on_front(other):
                target = other
    return source, target


def _strongest(expected: ExpectedBoard, territories: vec[i64], most: i64) -> vec[i64]:
    ranked = sorted([(-expected.armies[each], int(each)) for each in territories])
    return vec[i64]([territory for _, territory in ranked[:most]])


def _value_after(
    evaluator: Evaluator, expected: ExpectedBoard, source: i64, target: i64, armies: float
) -> float:
    here, there = expected.armies[source], expected.armies[target]
    expected.armies[source], expected.armies[target] = here - armies, there + armies
    value = evaluator.value(expected)
    expected.armies[source], expected.armies[target] = here, there
    return value
