"""What the routes share."""

import os
from pathlib import Path

from starlette.requests import HTTPConnection

from kamchatka.table.hall import Hall
from kamchatka.table.store import Store
from kamchatka.table.workers import Workers

STATIC = Path(__file__).with_name("static")


class Services:
    """`queries` is the pool for slow questions. Bots have their own, so no query stalls a game."""

    def __init__(self, store: Store) -> None:
        self.queries = Workers(2)
        self._bots = Workers(max(1, min((os.cpu_count() or 1) - 1, 4)))
        self.hall = Hall(store, self._bots)

    def close(self) -> None:
        self.queries.close()
        self._bots.close()


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
