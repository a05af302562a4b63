"""Makes the bots' moves at one table, for as long as somebody is there."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from kamchatka import bots
from kamchatka.game.game import Game
from kamchatka.game.moves import Move
from kamchatka.game.view import View
from kamchatka.table.own_bots import OwnBots, OwnSeats
from kamchatka.table.store import StoreError
from kamchatka.table.table import Request, StaleMove, Table
from kamchatka.table.workers import WorkerError, Workers

# A person waits for one game only, so the expert can think for longer than in the arena.
BUDGETS = {"expert": "expert:15000"}
UNDERSTUDY = "hard"
WORKER_SECONDS = 30
RETRY_SECONDS = 3
# After this many failures in a turn, the rest of it is played without the bot.
MOST_FAILURES = 2
# With no person left in the game, nothing else would stop the bots from racing to the end.
MOST_MOVES_UNSEEN = 30


class BotRunner:
    """`report` is told when a bot's move fails; it is tried again a little later."""

    def __init__(
        self, table: Table, workers: Workers, report: Callable[[str], None], own_bots: OwnBots
    ) -> None:
        self._table = table
        self._workers = workers
        self._report = report
        self._own = OwnSeats(own_bots, report)
        self._too_slow: set[str] = set()
        self._failures: Counter[tuple[str, int]] = Counter()
        self._seen = table.version
        self._wake = asyncio.Event()
        table.listeners.append(lambda _: self._wake.set())
        self._task = asyncio.create_task(self._run())

    def mark_seen(self, version: int) -> None:
        self._seen = max(self._seen, min(version, self._table.version))
        self._wake.set()

    def stop(self) -> None:
        self._task.cancel()
        self._own.dismiss(self._table.game.winners)

    async def _run(self) -> None:
        while True:
            self._wake.clear()
            bot = self._table.bot_to_move()
            if bot is None or self._is_too_far_ahead():
                await self._wake.wait()
                continue
            request = Request(self._table.game.to_move or "", self._table.version)
            try:
                with suppress(StaleMove):
                    await self._move(bot, request)
            except Exception as error:
                if not isinstance(error, StoreError | WorkerError):
                    logging.getLogger(__name__).exception("The bot %r failed", bot)
                if request.version == self._table.version:
                    await self._fail(request.player, error)

    async def _fail(self, player: str, error: Exception) -> None:
        if not isinstance(error, StoreError):
            self._failures[player, self._table.game.round] += 1
        self._report(f"{player} could not move. {error}")
        await asyncio.sleep(RETRY_SECONDS)

    def _is_too_far_ahead(self) -> bool:
        table = self._table
        is_bots_only = not any(map(table.game.is_playing, table.people))
        return is_bots_only and table.version - self._seen >= MOST_MOVES_UNSEEN

    async def _move(self, bot: str, request: Request) -> None:
        table = self._table
        if self._failures[request.player, table.game.round] >= MOST_FAILURES:
            table.play(request, _plainest_move(table.game))
            return
        if forced := table.forced_move():
            table.play(request, forced)
            return
        seed = table.chance.bot_seed(table.game.players.index(request.player))
        game = table.game
        if bot.partition(":")[0] in bots.NAMES:
            bot = BUDGETS.get(bot, bot)
        elif (own_move := await self._own.choose(bot, seed, game)) is not None:
            table.play(request, own_move)
            return
        else:
            bot = self._own.built_in(bot)
        table.play(request, await self._think(bot, seed, game.view(request.player)))

    async def _think(self, bot: str, seed: int, view: View) -> str:
        """On a slow machine a large budget would overrun at every try, and stall the game."""
        bot = UNDERSTUDY if bot in self._too_slow else bot
        # Built-in bots never read the history, which would make each move dearer than the last.
        job = _choose, bot, seed, view._without_history()
        try:
            return await self._workers.run(*job, seconds=WORKER_SECONDS, key=self._table.id)
        except WorkerError as error:
            if not bot.startswith("expert"):
                raise
            self._too_slow.add(bot)
            raise WorkerError(f"{error}. The {UNDERSTUDY} bot takes the expert's place.") from None


def _plainest_move(game: Game) -> Move | str:
    return "end" if game.phase == "attack" else game.legal_moves()[0]


def _choose(name: str, seed: int, view: View) -> str:
    return str(_bot(name, seed).choose(view))


@lru_cache(maxsize=4096)
def _bot(name: str, seed: int) -> bots.Bot:
    """A seat keeps its bot, and so its plans, from move to move: no two seats share a seed."""
    return bots.create(name, seed=seed)
