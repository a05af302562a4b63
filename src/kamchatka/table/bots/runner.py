"""Makes the bots' moves at one table, for as long as it is in memory."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from kamchatka.bots.names import WITH_BUDGET, read_name
from kamchatka.game.game import View
from kamchatka.game.internal import public_of, setting_of, window_of
from kamchatka.messages import Message, message_of
from kamchatka.table import blitz_limit, clock
from kamchatka.table.bots.own_bots import OwnBots, OwnSeats
from kamchatka.table.bots.pool import BotPool
from kamchatka.table.errors import StaleMove, StoreError, TooSlow, WorkerError
from kamchatka.table.game_table import ChangeRequest, GameTable
from kamchatka.table.jobs import sizes
from kamchatka.table.jobs.time_slices import TimeSlices

QUICK_STAND_IN = "hard"
RETRY_SECONDS = 3
# After this many failures in a turn, the rest of it is played without the bot.
MOST_FAILURES = 2
# With no person left in the game, nothing else would stop the bots from racing to the end.
MOST_MOVES_UNSEEN = 30
# Where the rules set no limit, a bot's turn ends after this many, or one for each territory.
MOST_FORTIFICATIONS = 100


class BotRunner:
    """The task that moves for a table's bots. A failure goes to `report`, and is tried again."""

    def __init__(
        self,
        pool: BotPool,
        slices: TimeSlices,
        own_bots: OwnBots,
        table: GameTable,
        report: Callable[[Message], None],
    ) -> None:
        self._table = table
        self._pool = pool
        self._slices = slices
        self._report = report
        self._own = OwnSeats(own_bots, self._report_bot)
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
        self._dismiss_bots()

    def _dismiss_bots(self) -> None:
        self._pool.forget(self._table.id)
        self._own.dismiss(self._table.game.winners)

    async def _run(self) -> None:
        while not self._table.game.is_over:
            self._wake.clear()
            bot = self._table.seating.bot_to_move()
            if bot is None or self._is_too_far_ahead():
                await self._wake.wait()
                continue
            request = ChangeRequest(self._table.game.to_move or "", self._table.version)
            try:
                with suppress(StaleMove):
                    await self._move(bot, request)
            except Exception as error:
                if not isinstance(error, StoreError | WorkerError):
                    logging.getLogger(__name__).exception("The bot %r failed", bot)
                if request.version == self._table.version:
                    await self._fail(request.player, error)
        self._dismiss_bots()

    async def _fail(self, player: str, error: Exception) -> None:
        notice = Message("table-bot-could-not-move", player=player, cause=message_of(error))
        if isinstance(error, StoreError):
            self._report(message_of(error) if self._has_secret_moves() else notice)
        else:
            self._failures[player, self._table.game.round] += 1
            self._report_bot(notice)
        await asyncio.sleep(RETRY_SECONDS)

    def _report_bot(self, notice: Message) -> None:
        """Report a bot's trouble. Which bot it is, or what it tried, may be a secret."""
        is_harmless = notice.key == "table-bot-unknown" and self._table.game.phase != "defend"
        if self._has_secret_moves() and not is_harmless:
            logging.getLogger(__name__).warning("%s", notice)
            notice = Message("table-bot-failed-secretly")
        self._report(notice)

    def _has_secret_moves(self) -> bool:
        return self._table.game.rules.fog != "none" or self._table.game.rules.truces

    def _is_too_far_ahead(self) -> bool:
        table = self._table
        is_bots_only = not any(map(table.game.is_playing, table.seating.people()))
        return is_bots_only and table.version - self._seen >= MOST_MOVES_UNSEEN

    async def _move(self, bot: str, request: ChangeRequest) -> None:
        table, game = self._table, self._table.game
        chosen = await self._choose(bot, request.player)
        move = blitz_limit.shortened(game, game.parse(chosen))
        if sizes.is_large_game(game):
            await self._slices.run(table.play, request, move)
        else:
            table.play(request, move)

    async def _choose(self, bot: str, player: str) -> str:
        table, game = self._table, self._table.game
        if self._failures[player, game.round] >= MOST_FAILURES:
            return "end" if game.phase == "attack" else str(game.legal_moves()[0])
        if forced := clock.forced_move(table.seating):
            return forced
        most = max(MOST_FORTIFICATIONS, len(game.board.territories))
        if game.phase == "attack" and public_of(game).fortifications >= most:
            return "end"
        seed = table.chance.bot_seed(game.players.index(player))
        if player in table.characters:
            bot = f"{bot}:{table.characters[player]}"
        elif player in table.own_bot_seats:
            if (own_move := await self._own.choose(bot, seed, game)) is not None:
                return own_move
            bot = self._own.built_in(bot)
        view = game.view(player)
        if game.rules.truces and table.membership and player in table.membership.late:
            view = _without_truce_moves(view)
        return await self._think(bot, seed, view)

    async def _think(self, bot: str, seed: int, view: View) -> str:
        """Ask a built-in bot. A slow one that overruns is replaced, or the game would stall."""
        bot = QUICK_STAND_IN if bot in self._too_slow else bot
        try:
            return await self._pool.choose(self._table.id, bot, seed, view)
        except TooSlow as error:
            if read_name(bot).level not in WITH_BUDGET:
                raise
            self._too_slow.add(bot)
            notice = Message("table-bot-too-slow", cause=message_of(error), stand_in=QUICK_STAND_IN)
            raise TooSlow(notice) from None


def _without_truce_moves(view: View) -> View:
    """The view as if nobody had offered the seat a truce, and it had made all its own offers.

    A bot that only finishes a person's turn must not bind them for turns to come.
    """
    window = window_of(view).on_board(public_of(view))
    others = (seat for seat, name in enumerate(view.players) if view.is_playing(name))
    window.truce_offers = tuple((window.me, seat, 1) for seat in others if seat != window.me)
    return View(setting_of(view), window)
