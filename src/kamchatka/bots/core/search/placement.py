"""Where armies stand best: new ones before the attacks, and one move after them."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.bots.core.board_facts import faces_others
from kamchatka.bots.core.expected_board import Sketch
from kamchatka.bots.core.judging.evaluation import Judge
from kamchatka.engine.codes import NONE

WORTH_MOVING: Final = 1e-7
IDLE_STACK: Final = 2.5
MOST_SOURCES: Final = 5
MOST_FRONTS: Final = 24


def is_exposed(judge: Judge, sketch: Sketch, territory: i64) -> bool:
    return faces_others(judge.board, sketch.owner, territory)


def strongest_fronts(judge: Judge, sketch: Sketch) -> vec[i64]:
    """The mover's territories that can attack; on a large board, the strongest of them."""
    fronts = vec[i64](capacity=sketch.held[sketch.seat])
    for territory in range(judge.board.size):
        if sketch.owner[territory] == sketch.seat and is_exposed(judge, sketch, territory):
            fronts = append(fronts, territory)
    return fronts if len(fronts) <= MOST_FRONTS else _strongest(sketch, fronts, MOST_FRONTS)


def _strongest(sketch: Sketch, territories: vec[i64], most: i64) -> vec[i64]:
    ranked = sorted([(-sketch.armies[each], int(each)) for each in territories])
    return vec[i64]([territory for _, territory in ranked[:most]])


def best_station(judge: Judge, sketch: Sketch, armies: float) -> i64:
    """The territory on the front where these armies would be worth most, just standing there."""
    best, most = i64(NONE), -1.0
    for territory in strongest_fronts(judge, sketch):
        before = sketch.armies[territory]
        sketch.armies[territory] += armies
        value = judge.value(sketch)
        sketch.armies[territory] = before
        if value > most:
            best, most = territory, value
    return best


def best_fortification(judge: Judge, sketch: Sketch) -> tuple[i64, i64, float, float]:
    """Source, target, armies and the value after it. The source is NONE if no move helps."""
    best: tuple[i64, i64, float, float] = (NONE, NONE, 0.0, judge.value(sketch))
    for source in _largest_stacks(judge, sketch):
        spare = sketch.armies[source] - 1
        for target in _reachable(judge, sketch, source):
            can_split = spare >= 4 and is_exposed(judge, sketch, source)
            for armies in [spare, float(int(spare / 2))] if can_split else [spare]:
                value = _value_after(judge, sketch, source, target, armies)
                if value > best[3] + WORTH_MOVING:
                    best = (source, target, armies, value)
    return best


def value_once_fortified(judge: Judge, sketch: Sketch) -> float:
    source, target = _obvious_move(judge, sketch)
    if target == NONE:
        return judge.value(sketch)
    return _value_after(judge, sketch, source, target, sketch.armies[source] - 1)


def fortify_roughly(judge: Judge, sketch: Sketch) -> None:
    source, target = _obvious_move(judge, sketch)
    if target != NONE:
        sketch.armies[target] += sketch.armies[source] - 1
        sketch.armies[source] = 1.0


def _obvious_move(judge: Judge, sketch: Sketch) -> tuple[i64, i64]:
    """The largest idle stack steps up to the front. The target is NONE if there is no such move."""
    source, most = i64(NONE), IDLE_STACK
    for territory in range(judge.board.size):
        armies = sketch.armies[territory]
        is_larger = armies > most and sketch.owner[territory] == sketch.seat
        if is_larger and not is_exposed(judge, sketch, territory):
            source, most = territory, armies
    target = i64(NONE)
    if source != NONE:
        for other in judge.board.neighbours[source]:
            is_larger = target == NONE or sketch.armies[other] > sketch.armies[target]
            if is_larger and is_exposed(judge, sketch, other):
                target = other
    return source, target


def _largest_stacks(judge: Judge, sketch: Sketch) -> vec[i64]:
    stacks = vec[i64]()
    for territory in range(judge.board.size):
        if sketch.owner[territory] == sketch.seat and sketch.armies[territory] >= 2:
            stacks = append(stacks, territory)
    return _strongest(sketch, stacks, MOST_SOURCES)


def _reachable(judge: Judge, sketch: Sketch, source: i64) -> list[int]:
    found = [int(source)]
    for here in found:
        if here == source or judge.public.options.fortifies_connected:
            for other in judge.board.neighbours[here]:
                if sketch.owner[other] == sketch.seat and other not in found:
                    found.append(other)
    return [each for each in found[1:] if is_exposed(judge, sketch, each)][:MOST_FRONTS]


def _value_after(judge: Judge, sketch: Sketch, source: i64, target: i64, armies: float) -> float:
    here, there = sketch.armies[source], sketch.armies[target]
    sketch.armies[source], sketch.armies[target] = here - armies, there + armies
    value = judge.value(sketch)
    sketch.armies[source], sketch.armies[target] = here, there
    return value
