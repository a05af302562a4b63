"""The plans that a player would make without much thought. A puzzle's answer must beat them all."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, islice, pairwise

from msgspec.structs import replace

from kamchatka.puzzles.chances import chance_of
from kamchatka.puzzles.defence_search import reply_to
from kamchatka.puzzles.puzzle import NEIGHBOURS, Attack, Front, Plan, Puzzle, armies_after

# About what one defender costs a large stack.
_LOSS = 0.85


def best_obvious(puzzle: Puzzle) -> tuple[float, Plan]:
    """The best of the obvious plans, and its chance."""
    if puzzle.kind == "survive":
        rated = [(reply_to(puzzle, plan)[0], plan) for plan in _defences(puzzle)]
    else:
        rated = [(chance_of(puzzle.front, plan), plan) for plan in _attacks(puzzle.front)]
    return max(rated, key=lambda each: each[0])


def lone_stack_chance(front: Front) -> float:
    """The best chance of any one stack that gets every army and attacks greedily by itself."""
    plans = (
        Plan({id: front.to_place}, _greedy(replace(front, stacks=(id,)), {id: front.to_place}, 1))
        for id in front.stacks
    )
    return max((chance_of(front, plan) for plan in plans if plan.attacks), default=0.0)


def _spread(armies: int, ids: Sequence[str]) -> dict[str, int]:
    return dict(Counter(islice(cycle(ids), armies)))


def _defences(puzzle: Puzzle) -> Iterator[Plan]:
    """All on the largest stack, with or without its largest neighbour; on the least; or spread."""
    armies = puzzle.front.armies
    largest, *others = own = sorted(puzzle.own, key=lambda id: -armies[id])
    for ids in [largest], own[-1:], own:
        yield Plan(_spread(puzzle.to_place, ids))
    for id in [id for id in others if id in NEIGHBOURS[largest] and armies[id] > 1][:1]:
        yield Plan({largest: puzzle.to_place}, fortify=(id, largest, armies[id] - 1))


def _attacks(front: Front) -> Iterator[Plan]:
    """All on the largest stack, or on the largest beside a target, or spread beside the targets."""
    stacks = sorted(front.stacks, key=lambda id: -front.armies[id])
    beside = [id for id in stacks if set(NEIGHBOURS[id]) & set(front.targets)] or stacks
    for ids in stacks[:1], beside[:1], beside:
        place = _spread(front.to_place, ids)
        for order in 1, -1:
            yield Plan(place, _greedy(front, place, order))


def _greedy(front: Front, place: dict[str, int], order: int) -> tuple[Attack, ...]:
    """Attack with the largest stack each time: its weakest target, or by `order` its strongest."""
    armies = armies_after(front.armies, Plan(place))
    held = {id: float(armies[id]) for id in front.stacks}
    attacks: list[Attack] = []
    while not held.keys() >= set(front.targets):
        if not (paths := list(_paths(front, held))):
            return ()
        _, path = min(paths, key=lambda each: (each[0], order * armies[each[1][-1]]))
        for source, target in pairwise(path):
            held[source], held[target] = 1, held[source] - 1 - _LOSS * armies[target]
            attacks.append((source, target))
    return tuple(attacks)


def _paths(front: Front, held: dict[str, float]) -> Iterator[tuple[float, tuple[str, ...]]]:
    """The way to each target that brings the most armies to its border, after minus that number."""
    queue: list[tuple[float, tuple[str, ...]]] = sorted((-n, (id,)) for id, n in held.items())
    seen = set(held)
    while queue:
        cost, path = heapq.heappop(queue)
        for id in NEIGHBOURS[path[-1]]:
            if id in front.field and id not in seen:
                seen.add(id)
                if id in front.targets:
                    yield cost, (*path, id)
                else:
                    heapq.heappush(queue, (cost + 1 + _LOSS * front.armies[id], (*path, id)))
