"""Brings stored tables back into memory, a little at a time, so that the others play on."""

import asyncio
from collections.abc import Iterator, Sequence

from kamchatka import reading
from kamchatka.game.events import Eliminated, Resigned
from kamchatka.game.formats.record_reader import play_line
from kamchatka.game.game import Game
from kamchatka.game.internal import playthrough_of, setting_of
from kamchatka.game.playthrough import MAX_UNDOS, Playthrough
from kamchatka.maps import Board
from kamchatka.table.errors import DamagedGame
from kamchatka.table.game_table import GameTable
from kamchatka.table.jobs.shared_jobs import SharedJobs
from kamchatka.table.jobs.time_slices import TimeSlices
from kamchatka.table.jobs.workers import Workers
from kamchatka.table.lobby import Lobby
from kamchatka.table.storage.saved_game import LOBBY, SavedGame, start_of
from kamchatka.table.storage.store import Store
from kamchatka.table.table_spec import has_real_dice, own_bot_seats

# A few, so that one long game keeps no other waiting, and a crowd is served in order.
AT_ONCE = 4
RELOAD_SECONDS = 2
# Beyond these, a worker reads the game and plays all but its last moves.
LONG_OPENING, MANY_LINES, LONG_TEXT = 30_000, 5000, 300_000
# Those moves are enough for undo and the log. Only a blitz beyond the limit makes a long line.
LAST_LINES, LONG_LINE = 2 * MAX_UNDOS, 100_000


class Loader:
    def __init__(self, store: Store, slices: TimeSlices, workers: Workers) -> None:
        self._store = store
        self._slices = slices
        self._workers = workers
        self._loads = SharedJobs[Lobby | GameTable](RELOAD_SECONDS)
        self._boards = SharedJobs[Board](RELOAD_SECONDS)
        self._places = asyncio.Semaphore(AT_ONCE)

    async def load(self, id: str) -> Lobby | GameTable:
        """Load a table, once for all who ask at the same time. Raises `UnknownGame`."""
        return await self._loads.run(id, lambda: self._load(id))

    async def board(self, id: str) -> Board:
        """A stored game's board, without replaying it."""
        return await self._boards.run(id, lambda: self._board(id))

    async def _board(self, id: str) -> Board:
        opening = await self._slices.run(self._store.opening, id)
        runner = self._workers if len(opening) > LONG_OPENING else self._slices
        return await runner.run(_board_in, opening)

    async def _load(self, id: str) -> Lobby | GameTable:
        store = self._store
        head, membership = store.head(id), store.membership(id)
        if membership and head.summary["phase"] == LOBBY:
            return Lobby(store, id, head, membership)
        if await self._slices.run(self._is_long, id, head):
            saved, game = await self._workers.run(store.address_of(id).apply, _fast_forward)
            return await self._replayed(id, saved, game)
        async with self._places:
            saved = await self._slices.run(store.load, id)
            return await self._replayed(id, saved, await self._slices.run(saved.start))

    def _is_long(self, id: str, head: SavedGame) -> bool:
        if head.progress.lines > MANY_LINES:
            return True
        opening, lines = self._store.text_lengths(id)
        return opening > LONG_OPENING or lines > LONG_TEXT

    async def _replayed(self, id: str, saved: SavedGame, game: Game) -> GameTable:
        """The table, once the lines in `saved` have been played on `game`."""
        if has_real_dice(game):
            playthrough_of(game).allow_undoing_rolls()
        played = saved.progress.lines - len(saved.lines)
        await self._slices.finish(_playing(game, saved.lines, played))
        saved.check_ends_in(game)
        return GameTable(self._store, id, saved, game)


def _board_in(opening: str) -> Board:
    return start_of(opening).board


def _playing(game: Game, lines: Sequence[str], played: int = 0) -> Iterator[None]:
    for number, line in enumerate(lines, played + 1):
        with reading.at_worded("table-damaged-line", DamagedGame, line=number):
            play_line(playthrough_of(game), line)
        yield


def _fast_forward(saved: SavedGame) -> tuple[SavedGame, Game]:
    """What is left to play of a long game, and the game up to there without its history."""
    game, lines = saved.start(), saved.lines
    # A user's bot may read the whole history.
    has_own_bot = bool(own_bot_seats(game))
    early = 0 if has_own_bot else max(0, len(lines) - LAST_LINES)
    early = max([early, *(end for end, line in enumerate(lines, 1) if len(line) > LONG_LINE)])
    for _ in _playing(game, lines[:early]):
        pass
    return saved._replace(opening="", lines=lines[early:]), _with_only_exits(game)


def _with_only_exits(game: Game) -> Game:
    """The game with no history but who went out, whose order the end screen shows."""
    short = Playthrough(setting_of(game), playthrough_of(game).state)
    for step in game.steps:
        if exits := tuple(e for e in step.events if isinstance(e, Eliminated | Resigned)):
            short.append(step._replace(events=exits))
    return Game(short, game.tags)
