"""The exact chance of a plan's attacks.

A "worth" is an array: the chance that all attacks from a territory onwards succeed, for each
number of armies on it.
"""

from collections.abc import Sequence
from functools import cache
from math import prod

import numpy as np
from numpy.typing import NDArray

from kamchatka import odds
from kamchatka.puzzles.puzzle import Attack, Front, Plan

Worth = NDArray[np.float64]
# No attacking stack is so large.
ARMIES_LIMIT = 64


@cache
def _roll(attack: int, defence: int) -> list[tuple[int, int, float]]:
    return [(*losses, float(chance)) for losses, chance in odds.roll(attack, defence).items()]


@cache
def wins(defenders: int) -> Worth:
    """At `[n, m]`, the chance that a stack of n wins a blitz and has m left."""
    if not defenders:
        return np.identity(ARMIES_LIMIT)
    table = np.zeros((ARMIES_LIMIT, ARMIES_LIMIT))
    for stack in range(2, ARMIES_LIMIT):
        for lost, killed, chance in _roll(min(stack - 1, 3), min(defenders, 2)):
            table[stack] += chance * (wins(defenders - killed) if killed else table)[stack - lost]
    return table


@cache
def _moves(size: int) -> tuple[NDArray[np.intp], NDArray[np.bool_]]:
    """At `[m, x]`, how many of m survivors stay if x move in, and whether the rules allow that.

    A winning roll costs nothing, so it was made with `min(3, m - 1)` dice, and so many must move.
    """
    left, moved = np.ogrid[:size, :size]
    is_legal = (moved >= np.clip(left - 1, 1, 3)) & (moved < left)
    return np.maximum(left - moved, 0), is_legal


def splits(ahead: Worth, behind: Worth) -> Worth:
    """At `[..., m, x]`, the chance of going on from both sides if x of m survivors move in."""
    staying, is_legal = _moves(ahead.shape[-1])
    return ahead[..., None, :] * (behind[..., staying] * is_legal)


def size_for(front: Front) -> int:
    """The length of a worth that has every stack which the front can make."""
    return max(front.armies[id] for id in front.stacks) + front.to_place + 1


def worths(front: Front, attacks: Sequence[Attack]) -> tuple[dict[str, Worth], list[list[int]]]:
    """Each source's worth, and for each attack the best number to move in, by its survivors."""
    size = size_for(front)
    done, worth, moves = np.ones(size), dict[str, Worth](), []
    for source, target in reversed(attacks):
        choices = splits(worth.get(target, done), worth.get(source, done))
        # Among equals the most move in.
        legal = np.where(_moves(size)[1], choices, -1)
        moves.append((size - 1 - legal[:, ::-1].argmax(1)).tolist())
        worth[source] = wins(front.armies[target])[:size, :size] @ choices.max(1)
    return worth, moves[::-1]


def chance_of(front: Front, plan: Plan) -> float:
    """The chance that every attack succeeds."""
    return _from_stacks(front, plan, worths(front, plan.attacks)[0])


def progress(front: Front, plan: Plan) -> list[float]:
    """For each attack, the chance that it and all before it succeed."""
    size, moves = size_for(front), worths(front, plan.attacks)[1]
    done, chances = np.ones(size), []
    for length in range(1, len(plan.attacks) + 1):
        worth: dict[str, Worth] = {}
        for index in reversed(range(length)):
            source, target = plan.attacks[index]
            choices = splits(worth.get(target, done), worth.get(source, done))
            prize = choices[np.arange(size), moves[index]]
            worth[source] = wins(front.armies[target])[:size, :size] @ prize
        chances.append(_from_stacks(front, plan, worth))
    return chances


def _from_stacks(front: Front, plan: Plan, worth: dict[str, Worth]) -> float:
    used = (id for id in front.stacks if id in worth)
    return float(prod(worth[id][front.armies[id] + plan.place.get(id, 0)] for id in used))
