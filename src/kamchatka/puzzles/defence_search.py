"""The best way to survive: every placement and fortification, against the rival's best attack."""

import heapq
from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from msgspec.structs import replace

from kamchatka.puzzles.attack_search import best_attack
from kamchatka.puzzles.chances import chance_of
from kamchatka.puzzles.puzzle import NEIGHBOURS, Front, Plan, Puzzle, armies_after


def front_after(puzzle: Puzzle, defence: Plan) -> Front:
    """What the rival faces."""
    return replace(puzzle.front, armies=armies_after(puzzle.front.armies, defence))


def reply_to(puzzle: Puzzle, defence: Plan) -> tuple[float, Plan]:
    """The chance of surviving, and the rival's best attack."""
    chance, attack = best_attack(front_after(puzzle, defence)) or (0.0, Plan())
    return 1 - chance, attack


def defences(puzzle: Puzzle) -> list[Plan]:
    """One plan for each board that the player can leave, without fortifying where that can be."""
    own, armies = puzzle.own, puzzle.front.armies
    placings = [
        Plan(dict(Counter(ids))) for ids in combinations_with_replacement(own, puzzle.to_place)
    ]
    boards: dict[tuple[int, ...], Plan] = {}
    mine = {id: armies[id] for id in own}
    fortified = [plan for placing in placings for plan in _fortified(puzzle, placing)]
    for plan in *placings, *fortified:
        boards.setdefault(tuple(armies_after(mine, plan).values()), plan)
    return list(boards.values())


def _fortified(puzzle: Puzzle, plan: Plan) -> Iterator[Plan]:
    for source in puzzle.own:
        for target in filter(puzzle.own.__contains__, NEIGHBOURS[source]):
            for count in range(1, puzzle.front.armies[source] + plan.place.get(source, 0)):
                yield Plan(plan.place, fortify=(source, target, count))


def best_defence(puzzle: Puzzle) -> tuple[float, Plan]:
    """The safest plan, and its chance of surviving.

    Any attack's chance is a lower bound on a defence's risk. The defence with the least bound is
    tried against the attacks found so far, and then searched. Once its true risk is still the
    least of all the bounds, no other can be safer.
    """
    plans, attacks = defences(puzzle), list[Plan]()
    searched = -1
    # The bound, the plan, and how many of the attacks it has met.
    queue = [(0.0, index, 0) for index in range(len(plans))]
    while True:
        risk, index, met = heapq.heappop(queue)
        if met == searched:
            return 1 - risk, plans[index]
        front = front_after(puzzle, plans[index])
        if met < len(attacks):
            risk, met = max(risk, chance_of(front, attacks[met])), met + 1
        else:
            if found := best_attack(front, floor=risk):
                risk = found[0]
                attacks += [found[1]] * (found[1] not in attacks)
            met = searched
        heapq.heappush(queue, (risk, index, met))
