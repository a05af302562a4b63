"""The tables, boards and worker pools that the routes share."""

import os
from collections.abc import Sequence
from pathlib import Path

from starlette.requests import HTTPConnection

from kamchatka.table.bots.own_bots import OwnBots
from kamchatka.table.bots.pool import BotPool
from kamchatka.table.jobs.workers import Workers
from kamchatka.table.league.updater import LeagueUpdater
from kamchatka.table.notices.channel import Channel
from kamchatka.table.notices.notifier import Notifier
from kamchatka.table.registry import Registry
from kamchatka.table.storage.store import Store
from kamchatka.web.board_cache import BoardCache

STATIC = Path(__file__).with_name("static")
ODDS_SECONDS = 20
ADVICE_SECONDS = 30
GAME_SECONDS = 60
DRAWING_SECONDS = 180


class Services:
    """The tables, the boards, and a pool for each kind of work, so that none waits for another."""

    def __init__(
        self, store: Store, own_bots: OwnBots, site: str, channels: Sequence[Channel]
    ) -> None:
        odds, coach = "calculator", "coach"
        self.small_odds = Workers(1, seconds=ODDS_SECONDS, most_jobs=64, name=odds)
        self.large_odds = Workers(1, seconds=ODDS_SECONDS, most_jobs=64, niceness=5, name=odds)
        self.hints = Workers(2, seconds=ADVICE_SECONDS, niceness=2, name=coach)
        self.analysis = Workers(2, seconds=ADVICE_SECONDS, niceness=2, name=coach)
        # Its process remembers the games that it has judged, and is not ended lightly.
        self.reviews = Workers(1, seconds=GAME_SECONDS, niceness=5, grace=5, name=coach)
        # One process, since it remembers the games that it has played.
        self.balance = Workers(1, seconds=GAME_SECONDS, niceness=5, grace=5)
        self.records = Workers(2, seconds=GAME_SECONDS, most_jobs=64, niceness=2)
        # A connection has one job at a time, so only the players to move are ever in line.
        self.large_offers = Workers(1, seconds=GAME_SECONDS, most_jobs=1000)
        self.huge_offers = Workers(1, seconds=GAME_SECONDS, most_jobs=1000, niceness=2)
        self._tables = Workers(2, seconds=5 * GAME_SECONDS, most_jobs=256, niceness=2)
        self.uploads = Workers(1, seconds=GAME_SECONDS, niceness=5)
        self.editing = Workers(2, seconds=ODDS_SECONDS, most_jobs=64, niceness=2)
        self._drawings = Workers(2, seconds=DRAWING_SECONDS, most_jobs=64, niceness=5)
        self._bots = BotPool(max(1, min((os.cpu_count() or 1) - 1, 4)))
        self.boards = BoardCache(store.database, self.uploads, self._drawings)
        self.registry = Registry(store, self._bots, self._tables, own_bots)
        self.league = LeagueUpdater(store, self.registry.slices, self.records)
        self.notifier = Notifier(self.registry, site, channels)

    def close(self) -> None:
        self.league.close()
        for service in vars(self).values():
            if isinstance(service, Workers | BotPool | Notifier):
                service.close()


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services
