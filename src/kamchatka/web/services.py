"""What the routes share."""

import os
from pathlib import Path

from starlette.requests import HTTPConnection

from kamchatka.table.hall import Hall
from kamchatka.table.own_bots import OwnBots
from kamchatka.table.store import Store
from kamchatka.table.workers import Workers
from kamchatka.web.atlas import Atlas
from kamchatka.web.coach.line import Line

STATIC = Path(__file__).with_name("static")
ADVICE_SECONDS = 30
REVIEW_SECONDS = 60


class Services:
    """`queries` is the pool for slow questions. Bots and each part of the coach have their own, so
    that no question stalls a game, and nothing but another hint delays a hint.
    """

    def __init__(self, store: Store, own_bots: OwnBots | None = None) -> None:
        self.queries = Workers(2)
        self._bots = Workers(max(1, min((os.cpu_count() or 1) - 1, 4)))
        self.hints = Line(2, nicer=2, seconds=ADVICE_SECONDS)
        self.analysis = Line(2, nicer=2, seconds=ADVICE_SECONDS)
        self.reviews = Line(1, nicer=5, seconds=REVIEW_SECONDS)
        self.atlas = Atlas()
        self.hall = Hall(store, self._bots, own_bots, self.atlas.board)

    def close(self) -> None:
        self.queries.close()
        self.hints.close()
        self.analysis.close()
        self.reviews.close()
        self.atlas.close()
        self._bots.close()


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
