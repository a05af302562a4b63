"""Brings stored tables back into memory, a little at a time, so that the others play on."""

import asyncio
import time
from collections.abc import Iterator

from kamchatka.errors import InvalidRecord
from kamchatka.game.game import Game
from kamchatka.game.replay import play_through
from kamchatka.table.lobby import LOBBY, Lobby
from kamchatka.table.plan import has_real_dice
from kamchatka.table.saved import Saved
from kamchatka.table.store import Store, StoreError
from kamchatka.table.table import Table

# However many tables are being opened, the rest get the processor this often, and for this long.
WORK_SECONDS, REST_SECONDS = 0.003, 0.001
# A few, so that one enormous game keeps no other waiting, and a crowd is served in order.
AT_ONCE = 4


class Loader:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._loading: dict[str, asyncio.Task[Lobby | Table]] = {}
        self._places = asyncio.Semaphore(AT_ONCE)
        self._turn = asyncio.Lock()

    async def load(self, id: str) -> Lobby | Table:
        """All who ask for a table at the same time get the same one. Raises `UnknownGame`."""
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
        return await asyncio.shield(self._loading[id])

    async def _load(self, id: str) -> Lobby | Table:
        try:
            async with self._places:
                saved, party = self._store.load(id), self._store.party(id)
                if party and saved.summary["phase"] == LOBBY:
                    return Lobby(self._store, id, saved, party)
                return Table(self._store, id, saved, await self._replay(saved), party)
        finally:
            del self._loading[id]

    async def _replay(self, saved: Saved) -> Game:
        games = _games(saved)
        game = next(games)
        if has_real_dice(game):
            game._allow_undoing_rolls()
        while True:
            async with self._turn:
                until = time.perf_counter() + WORK_SECONDS
                if all(time.perf_counter() < until for _ in games):
                    return game
                await asyncio.sleep(REST_SECONDS)


def _games(saved: Saved) -> Iterator[Game]:
    """One game, at its start and then after each move."""
    try:
        yield from play_through(saved.record())
    except InvalidRecord as error:
        raise StoreError(f"This saved game is damaged: {error}") from error
