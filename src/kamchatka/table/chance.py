"""A table's chance: a keyed stream for each purpose, whose place is saved with every move."""

import hmac
from collections.abc import Mapping
from itertools import count

_RANGE = 2**64


class CountedChance:
    """A game's `chance`. The same secret and counters always give the same numbers."""

    def __init__(self, secret: bytes, counters: Mapping[str, int] | None = None) -> None:
        self._keyed = hmac.new(secret, digestmod="sha256")
        self.counters = dict(counters or {})

    def __call__(self, purpose: str, limit: int) -> int:
        # Numbers in the last, incomplete run of `limit` would favour low answers.
        fair_below = _RANGE - _RANGE % limit
        for counter in count(self.counters.get(purpose, 0)):
            number = self._number(f"{purpose}:{counter}")
            if number < fair_below:
                break
        self.counters[purpose] = counter + 1
        return number % limit

    def bot_seed(self, seat: int) -> int:
        """A seed that tells a bot nothing about the dice."""
        return self._number(f"bot:{seat}")

    def __deepcopy__(self, memo: object) -> "CountedChance":
        """Copies of a table's game share the stream: the table itself rewinds a failed move."""
        return self

    def _number(self, label: str) -> int:
        mac = self._keyed.copy()
        mac.update(label.encode())
        return int.from_bytes(mac.digest()[:8])
