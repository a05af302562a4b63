"""Where armies stand best: new ones before the attacks, and one move after them."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.bots.core.board_facts import faces_others
from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.engine.codes import NONE

WORTH_MOVING: Final = 1e-7
IDLE_STACK: Final = 2.5
MOST_SOURCES: Final = 5
MOST_FRONTS: Final = 24


def is_exposed(evaluator: Evaluator, expected: ExpectedBoard, territory: i64) -> bool:
    return faces_others(evaluator.board, expected.owner, territory)


def strongest_fronts(evaluator: Evaluator, expected: ExpectedBoard) -> vec[i64]:
    """The mover's territories that can attack; on a large board, the strongest of them."""
    fronts = vec[i64](capacity=expected.held[expected.seat])
    for territory in range(evaluator.board.size):
        if expected.owner[territory] == expected.seat and is_exposed(
            evaluator, expected, territory
        ):
            fronts = append(fronts, territory)
    return fronts if len(fronts) <= MOST_FRONTS else _strongest(expected, fronts, MOST_FRONTS)


def _strongest(expected: ExpectedBoard, territories: vec[i64], most: i64) -> vec[i64]:
    ranked = sorted([(-expected.armies[each], int(each)) for each in territories])
    return vec[i64]([territory for _, territory in ranked[:most]])


def best_placement(evaluator: Evaluator, expected: ExpectedBoard, armies: float) -> i64:
    """The territory on the front where these armies would be worth most, just standing there."""
    best, most = i64(NONE), -1.0
    for territory in strongest_fronts(evaluator, expected):
        before = expected.armies[territory]
        expected.armies[territory] += armies
        value = evaluator.value(expected)
        expected.armies[territory] = before
        if value > most:
            best, most = territory, value
    return best


def best_fortification(
    evaluator: Evaluator, expected: ExpectedBoard
) -> tuple[i64, i64, float, float]:
    """Source, target, armies and the value after it. The source is NONE if no move helps."""
    best: tuple[i64, i64, float, float] = (NONE, NONE, 0.0, evaluator.value(expected))
    for source in _largest_stacks(evaluator, expected):
        spare = expected.armies[source] - 1
        for target in _reachable(evaluator, expected, source):
            can_split = spare >= 4 and is_exposed(evaluator, expected, source)
            for armies in [spare, float(int(spare / 2))] if can_split else [spare]:
                value = _value_after(evaluator, expected, source, target, armies)
                if value > best[3] + WORTH_MOVING:
                    best = (source, target, armies, value)
    return best


def value_once_fortified(evaluator: Evaluator, expected: ExpectedBoard) -> float:
    source, target = _obvious_move(evaluator, expected)
    if target == NONE:
        return evaluator.value(expected)
    return _value_after(evaluator, expected, source, target, expected.armies[source] - 1)


def fortify_roughly(evaluator: Evaluator, expected: ExpectedBoard) -> None:
    source, target = _obvious_move(evaluator, expected)
    if target != NONE:
        expected.armies[target] += expected.armies[source] - 1
        expected.armies[source] = 1.0


def _obvious_move(evaluator: Evaluator, expected: ExpectedBoard) -> tuple[i64, i64]:
    """The largest idle stack steps up to the front. The target is NONE if there is no such move."""
    source, most = i64(NONE), IDLE_STACK
    for territory in range(evaluator.board.size):
        armies = expected.armies[territory]
        is_larger = armies > most and expected.owner[territory] == expected.seat
        if is_larger and not is_exposed(evaluator, expected, territory):
            source, most = territory, armies
    target = i64(NONE)
    if source != NONE:
        for other in evaluator.board.neighbours[source]:
            is_larger = target == NONE or expected.armies[other] > expected.armies[target]
            if is_larger and is_exposed(evaluator, expected, other):
                target = other
    return source, target


def _largest_stacks(evaluator: Evaluator, expected: ExpectedBoard) -> vec[i64]:
    stacks = vec[i64]()
    for territory in range(evaluator.board.size):
        if expected.owner[territory] == expected.seat and expected.armies[territory] >= 2:
            stacks = append(stacks, territory)
    return _strongest(expected, stacks, MOST_SOURCES)


def _reachable(evaluator: Evaluator, expected: ExpectedBoard, source: i64) -> list[int]:
    found = [int(source)]
    for here in found:
        if here == source or evaluator.public.options.fortifies_connected:
            for other in evaluator.board.neighbours[here]:
                if expected.owner[other] == expected.seat and other not in found:
                    found.append(other)
    return [each for each in found[1:] if is_exposed(evaluator, expected, each)][:MOST_FRONTS]


def _value_after(
    evaluator: Evaluator, expected: ExpectedBoard, source: i64, target: i64, armies: float
) -> float:
    here, there = expected.armies[source], expected.armies[target]
    expected.armies[source], expected.armies[target] = here - armies, there + armies
    value = evaluator.value(expected)
    expected.armies[source], expected.armies[target] = here, there
    return value
