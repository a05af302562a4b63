"""Who is asking, and what they may have. Nothing here looks at an address or a forwarded header."""

import time
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from cachetools import LRUCache
from starlette.requests import HTTPConnection

from kamchatka.game.view import View
from kamchatka.messages import Message
from kamchatka.table.errors import Forbidden, OverLimit
from kamchatka.table.game_table import GameTable
from kamchatka.table.membership import hashed
from kamchatka.table.storage.store import Store

# Costly requests of all visitors together: a second, and at once.
VISITORS_PACE = 10, 100
# Visitors' requests for one board or one game's drawing. A flood for one refuses no other's.
BOARD_PACE = 20, 200
PACED_BOARDS = 10_000


class TokenBucket:
    """A token bucket: `rate` a second in the long run, and `burst` at once."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._when = burst, time.monotonic()

    def take(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._when) * self._rate)
        self._when = now
        if self._left < cost:
            return False
        self._left -= cost
        return True


@dataclass
class Access:
    """`address` begins every join link, and `hosts` are the hashes of the host's tokens."""

    address: str
    origins: list[str]
    hosts: set[str]
    visitors_create: bool = False
    connections: int = 0
    _visitors: TokenBucket = field(default_factory=lambda: TokenBucket(*VISITORS_PACE))
    _boards: LRUCache[str, TokenBucket] = field(default_factory=lambda: LRUCache(PACED_BOARDS))

    @property
    def cookie(self) -> str:
        """Browsers share cookies between ports, so each port has a name of its own."""
        return f"kamchatka-host-{urlsplit(self.address).port or 0}"

    def link_to(self, id: str) -> str:
        return f"{self.address}/games/{id}"

    def is_host(self, connection: HTTPConnection) -> bool:
        tokens = _bearer(connection), connection.cookies.get(self.cookie, "")
        return any(hashed(token) in self.hosts for token in tokens)

    def seat_view(self, connection: HTTPConnection, table: GameTable) -> View:
        """The view of the seat whose token a request bears; at one screen, the host needs none."""
        return table.view_of(hashed(_bearer(connection)), self.is_host(connection))

    def check_host(self, connection: HTTPConnection) -> None:
        if not self.is_host(connection):
            raise Forbidden(Message("server-needs-host"))

    def check_creates(self, connection: HTTPConnection) -> None:
        if not self.visitors_create:
            self.check_host(connection)
        self.check_pace(connection)

    def check_pace(self, connection: HTTPConnection) -> None:
        """For the routes that cost a write or a worker's time. All visitors share the allowance."""
        if not self.is_host(connection) and not self._visitors.take():
            raise OverLimit(Message("server-too-many-requests"))

    def check_pace_of(self, connection: HTTPConnection, key: str) -> None:
        """For what every player needs of the board or game with this key."""
        allowance = self._boards.setdefault(key, TokenBucket(*BOARD_PACE))
        if not self.is_host(connection) and not allowance.take():
            raise OverLimit(Message("server-too-many-requests"))

    def check_review(self, connection: HTTPConnection, store: Store) -> None:
        """A game at one screen is the host's. Any other is nobody's until it is over."""
        self.check_pace(connection)
        id = connection.path_params["id"]
        is_over = store.summary(id)["phase"] == "over"
        if store.membership(id) is None:
            self.check_host(connection)
        elif not is_over:
            raise Forbidden(Message("server-review-too-early"))


def _bearer(connection: HTTPConnection) -> str:
    return connection.headers.get("authorization", "").removeprefix("Bearer ")


def access_of(connection: HTTPConnection) -> Access:
    access: Access = connection.app.state.access
    return access
