"""What a set of cards pays."""

from typing import Any, Final, final

from mypy_extensions import i64

from kamchatka.engine.codes import WILD

SCALES: Final = ("rising", "plus-one", "fixed", "none")
RISING: Final = 0
PLUS_ONE: Final = 1
FIXED: Final = 2
MIXED_SET_VALUE: Final = 10
NO_CAP: Final = 1 << 60


@final
class SetValues:
    """The values of sets under the options `card_values` and `card_cap`."""

    def __init__(self, rules: dict[str, Any]) -> None:
        self.scale: i64 = SCALES.index(rules["card_values"])
        self.cap: i64 = rules["card_cap"] or NO_CAP

    def after(self, traded: i64) -> i64:
        """What a set pays after so many others; where values are fixed, the most that one can."""
        return min(self._uncapped(traded), self.cap)

    def of(self, symbols: list[int], traded: i64) -> i64:
        """What the set with these symbols pays after so many others."""
        pictured = [symbol for symbol in symbols if symbol != WILD]
        if self.scale == FIXED and len(pictured) > 1 and pictured[0] == pictured[1]:
            return min(i64(4 + 2 * pictured[0]), self.cap)
        return self.after(traded)

    def _uncapped(self, traded: i64) -> i64:
        if self.scale == RISING:
            return 4 + 2 * traded if traded < 5 else 15 + 5 * (traded - 5)
        if self.scale == PLUS_ONE:
            return 4 + traded
        return MIXED_SET_VALUE if self.scale == FIXED else 0
