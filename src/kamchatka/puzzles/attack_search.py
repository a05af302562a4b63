"""The best plan of attack on a front, by exhaustive search.

A plan is a tree of conquests for each stack, and the trees share no territory. Sets of the field's
territories are bit masks. Only what cannot be best is dropped:

- a tree that another over the same territories equals or beats for every number of armies;
- a tree that is below `floor` for every number of armies;
- a branch that ends outside the targets, which only costs armies.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from kamchatka.puzzles.chances import Worth, size_for, splits, wins, worths
from kamchatka.puzzles.puzzle import NEIGHBOURS, Attack, Front, Plan

# Stands for a tree's root, since all territories with the same neighbours share their trees.
_ROOT = ""


class _Trees(NamedTuple):
    worths: Worth
    attacks: list[tuple[Attack, ...]]


class _Part(NamedTuple):
    """The plan of some of the stacks."""

    chance: float
    placed: tuple[int, ...]
    attacks: tuple[Attack, ...]


# By the territories taken, and then by the armies placed.
_Parts = dict[int, dict[int, _Part]]


def best_attack(front: Front, floor: float = 0.0) -> tuple[float, Plan] | None:
    """The likeliest plan and its chance; None if none is possible, or all are below `floor`."""
    return _Search(front, max(floor, 1e-300)).best()


def best_placement(front: Front, attacks: Sequence[Attack]) -> Plan:
    """These attacks, with the placement that suits them best."""
    worth = worths(front, attacks)[0]
    best: dict[int, tuple[float, dict[str, int]]] = {0: (1.0, {})}
    for id in filter(worth.__contains__, front.stacks):
        gains = worth[id][front.armies[id] :]
        best = {
            total: max(
                (
                    (chance * gains[total - used], place | {id: total - used})
                    for used, (chance, place) in best.items()
                    if used <= total
                ),
                key=lambda option: option[0],
            )
            for total in range(front.to_place + 1)
        }
    return Plan({id: n for id, n in best[front.to_place][1].items() if n}, tuple(attacks))


class _Search:
    def __init__(self, front: Front, floor: float) -> None:
        self.front, self.floor, self.size = front, floor, size_for(front)
        self.bits = {id: 1 << index for index, id in enumerate(front.field)}
        self.targets = sum(self.bits[id] for id in front.targets)
        self.exits = {
            id: sum(self.bits.get(other, 0) for other in NEIGHBOURS[id])
            for id in (*front.field, *front.stacks)
        }
        self.regions = {id: self._regions(id) for id in self.exits}
        self.known = {(0, 0): _Trees(np.ones((1, self.size)), [()])}

    def best(self) -> tuple[float, Plan] | None:
        front = self.front
        parts = {0: {0: _Part(1.0, (), ())}}
        # Small stacks leave few parts above the floor, which spares most of the largest's trees.
        stacks = sorted(front.stacks, key=front.armies.__getitem__)
        for index, stack in enumerate(stacks):
            later = reduce(or_, (max(self.regions[id]) for id in stacks[index + 1 :]), 0)
            parts = self._joined(parts, stack, self.targets & ~later)
        whole = [each[front.to_place] for each in parts.values() if front.to_place in each]
        if not whole:
            return None
        chance, placed, attacks = max(whole)
        place = {id: count for id, count in zip(stacks, placed, strict=True) if count}
        return chance, Plan(place, attacks)

    def _joined(self, parts: _Parts, stack: str, needed: int) -> _Parts:
        """The best plans with one more stack, of those that take all that is `needed`."""
        joined: _Parts = {}
        for region in self.regions[stack]:
            fitting = [taken for taken in parts if not taken & region | needed & ~(taken | region)]
            options = self._options(stack, region) if fitting else []
            for taken in fitting if options else ():
                best = joined.get(taken | region, {})
                for used, part in parts[taken].items():
                    for count, chance, attacks in options:
                        total, both = used + count, part.chance * chance
                        if total > self.front.to_place:
                            break
                        if both >= self.floor and (total not in best or both > best[total].chance):
                            best[total] = _Part(both, (*part.placed, count), part.attacks + attacks)
                if best:
                    joined[taken | region] = best
        return joined

    def _options(self, stack: str, region: int) -> list[tuple[int, float, tuple[Attack, ...]]]:
        """For each number placed on a stack, the chance and attacks of its best tree."""
        least = self.front.armies[stack]
        most = least + self.front.to_place
        if region.bit_count() >= most or not (trees := self._trees(stack, region)).attacks:
            return []
        chances = trees.worths[:, least : most + 1]
        return [
            (count, float(chances[tree, count]), _rooted(trees.attacks[tree], stack))
            for count, tree in enumerate(chances.argmax(0).tolist())
            if chances[tree, count] >= self.floor
        ]

    def _regions(self, source: str) -> dict[int, None]:
        """Every set that can be conquered from `source` without passing through anything else."""
        found, waiting = {0: None}, [(0, self.exits[source])]
        for region, exits in waiting:
            for id, bit in self.bits.items():
                if bit & exits and id != source and region | bit not in found:
                    found[region | bit] = None
                    waiting.append((region | bit, exits | self.exits[id]))
        return found

    def _trees(self, source: str, region: int) -> _Trees:
        """The ways to take just this region from `source` that may be part of the best plan."""
        key = self.exits[source] & region, region
        if key not in self.known:
            self.known[key] = self._undominated(list(self._candidates(source, region)))
        return self.known[key]

    def _candidates(self, source: str, region: int) -> Iterator[_Trees]:
        """Each first attack, with each share of the rest for the armies that move in."""
        size = self.size
        for first, bit in self.bits.items():
            if not bit & region & self.exits[source]:
                continue
            rest, battle = region ^ bit, wins(self.front.armies[first])[:size, :size].T
            for share in self.regions[first]:
                if share & ~rest or rest ^ share not in self.regions[source]:
                    continue
                if not (share | bit & self.targets):
                    continue
                ahead = self._trees(first, share)
                if ahead.attacks and (behind := self._trees(source, rest ^ share)).attacks:
                    prizes = splits(ahead.worths[:, None], behind.worths[None]).max(-1)
                    onward = [((_ROOT, first), *_rooted(each, first)) for each in ahead.attacks]
                    attacks = [one + other for one in onward for other in behind.attacks]
                    yield _Trees(prizes.reshape(-1, size) @ battle, attacks)

    def _undominated(self, candidates: list[_Trees]) -> _Trees:
        table = np.concatenate([np.empty((0, self.size)), *(each.worths for each in candidates)])
        attacks = [tree for each in candidates for tree in each.attacks]
        left = np.argsort(-table.sum(1), kind="stable")
        left, kept = left[table[left].max(1) >= self.floor], []
        while len(left):
            kept.append(left[0])
            left = left[(table[left] > table[left[0]] + 1e-14).any(1)]
        return _Trees(table[kept], [attacks[index] for index in kept])


def _rooted(attacks: tuple[Attack, ...], root: str) -> tuple[Attack, ...]:
    return tuple((source or root, target) for source, target in attacks)
