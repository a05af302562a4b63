"""A table's verifiable chance, which follows from its secret and its players' entropy."""

import hashlib
import hmac
from collections.abc import Iterable, Mapping
from itertools import count

from kamchatka.game.game import Game

_RANGE = 2**64


class CountedChance:
    """A game's `chance`: a keyed stream for each purpose, whose `counters` are saved."""

    def __init__(self, key: bytes, counters: Mapping[str, int] | None = None) -> None:
        self._keyed = hmac.new(key, digestmod="sha256")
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
        """Share the stream among copies of the game: the table itself rewinds a failed move."""
        return self

    def _number(self, label: str) -> int:
        mac = self._keyed.copy()
        mac.update(label.encode())
        return int.from_bytes(mac.digest()[:8])


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def key_of(secret: bytes, entropy: Iterable[str]) -> bytes:
    """The key of a game's `CountedChance`: the secret, mixed with what the players added."""
    return hmac.digest(secret, " ".join(entropy).encode(), "sha256")


def entropy_in(tags: Mapping[str, str]) -> list[str]:
    return tags.get("entropy", "").lower().split()


def is_committed_to(game: Game, secret: bytes) -> bool:
    return game.tags.get("commitment") == commitment_to(secret)
