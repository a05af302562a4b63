"""The chance of winning a battle, looked up in the calculator's table."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

# Chances are whole thousandths, so that a bot plays the same game on every machine.
CERTAIN: Final = 1000


@final
class BattleTable:
    """`rows[a][d]` is the chance of `a` armies against `d`; both count from 0."""

    def __init__(self, rows: list[list[float]]) -> None:
        self.largest: i64 = len(rows) - 1
        self.chances = vec[i64]([round(chance * CERTAIN) for row in rows for chance in row])

    def win(self, attackers: i64, defenders: i64) -> i64:
        """A battle beyond the table is scaled down to fit, which makes it seem less sure."""
        larger = max(attackers, defenders)
        if larger > self.largest:
            attackers = attackers * self.largest // larger
            defenders = defenders * self.largest // larger
        return self.chances[attackers * (self.largest + 1) + defenders]
