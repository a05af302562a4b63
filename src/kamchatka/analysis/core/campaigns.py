"""The orders of several stacks, and where new armies help them most."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.analysis.core.assaults import Assault, Field, taken_by
from kamchatka.engine.topology import zeros


@final
class Campaign:
    """`orders` by the territory that each stack starts from, with `pool` armies to place first.

    `chance` is exact: that every order is carried out, with the best placement.
    """

    def __init__(self, field: Field, orders: dict[int, Assault], pool: i64) -> None:
        self.field = field
        self.orders = orders
        self.pool = pool
        self.taken: int = 0
        for assault in orders.values():
            self.taken |= taken_by(assault)
        self.chance: float = self._best_by_pool()[-1][pool]

    def with_orders(self, base: i64, assault: Assault) -> "Campaign":
        return Campaign(self.field, self.orders | {int(base): assault}, self.pool)

    def placement(self) -> dict[int, int]:
        """The armies to place on each stack that gets any."""
        placed: dict[int, int] = {}
        left, bases, best = self.pool, list(self.orders), self._best_by_pool()
        for index in range(len(bases) - 1, -1, -1):
            armies = left if index == 0 else self._best_share(bases[index], best[index], left)[0]
            left -= armies
            if armies > 0:
                placed[bases[index]] = armies
        return placed

    def _best_by_pool(self) -> list[vec[float]]:
        """For the first 0, 1, 2 ... stacks, their best chance with so many armies to share."""
        best = [vec[float]([1.0] * (self.pool + 1))]
        for base in self.orders:
            joint = zeros(self.pool + 1)
            for pool in range(self.pool + 1):
                joint[pool] = self._best_share(base, best[-1], pool)[1]
            best.append(joint)
        self.field.work += i64(len(best)) * (20 + self.pool * (5 + self.pool // 8))
        return best

    def _best_share(self, base: i64, others: vec[float], pool: i64) -> tuple[i64, float]:
        own, standing = self.orders[base].chances, self.field.public.armies[base]
        best, most = i64(0), 0.0
        for armies in range(pool + 1):
            chance = own[standing + armies] * others[pool - armies]
            if chance > most:
                best, most = armies, chance
        return best, most
