"""Following a stack's orders forwards: how far it is likely to get, and with how many armies."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.analysis.core.assaults import Assault, Field
from kamchatka.analysis.core.combat import certainly
from kamchatka.engine.topology import zeros


@final
class Trace:
    """`chance` is that the target falls. `left` is the stack's mean size if it is the victor."""

    def __init__(self, source: i64, assault: Assault, chance: float, left: float) -> None:
        self.source = source
        self.assault = assault
        self.chance = chance
        self.left = left


def trace(field: Field, orders: Assault, base: i64, placed: i64 = 0) -> list[Trace]:
    """The orders in the order of play, for the stack on `base` with so many `placed` on it."""
    return _follow(field, orders, base, certainly(field.public.armies[base] + placed, field.size))


def _follow(field: Field, orders: Assault | None, here: i64, stacks: vec[float]) -> list[Trace]:
    if orders is None:
        return []
    arrivals, defenders = field.softened(orders.aim)
    survivors, _ = field.combat.ends(stacks, defenders, orders.aim.stop)
    ahead, behind = zeros(field.size), zeros(field.size)
    spared = won = armies = 0.0
    for moved in range(i64(len(arrivals))):
        ahead[moved] = arrivals[moved]
        spared += arrivals[moved]
    for left in range(i64(1), field.size):
        behind[left] += spared * stacks[left]
        if survivors[left] > 0:
            moving = orders.moving_in(left)
            ahead[moving] += survivors[left]
            behind[left - moving] += survivors[left]
            won += survivors[left]
            armies += survivors[left] * float(left)
    return [
        Trace(here, orders, spared + won, armies / won if won > 0 else 2.0),
        *_follow(field, orders.onward, orders.aim.target, ahead),
        *_follow(field, orders.then, here, behind),
    ]
