"""The authority over one game: it checks a move, saves it, and only then tells anybody."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kamchatka.errors import IllegalMove
from kamchatka.game import moves
from kamchatka.game.events import Event
from kamchatka.game.game import Game
from kamchatka.game.record_writer import write_step
from kamchatka.table import real_dice
from kamchatka.table.chance import CountedChance
from kamchatka.table.plan import STAND_IN, bots_of, has_real_dice
from kamchatka.table.saved import Progress, Saved, summarise
from kamchatka.table.store import Store

PLACING_PHASES = ("claim", "deploy")


class StaleMove(IllegalMove):
    """A move made on a state that has since changed."""


class Request(NamedTuple):
    """Who asks, the version that they were looking at, and an id that a resend keeps."""

    player: str
    version: int
    id: str | None = None


class Change(NamedTuple):
    """`events` still hold their secrets. `is_public` is false for a standing order."""

    events: tuple[Event, ...] = ()
    is_undo: bool = False
    is_public: bool = True


class Table:
    """Every method that changes the game either saves the change, or raises and makes none."""

    def __init__(self, store: Store, id: str, saved: Saved) -> None:
        self.id = id
        self._store = store
        self._progress = saved.progress
        self.chance = CountedChance(saved.secret, saved.progress.counters)
        self.game = Game.from_record(saved.record(), chance=self.chance)
        self.bots = bots_of(self.game)
        self.real_dice = has_real_dice(self.game)
        self.listeners: list[Callable[[Change], None]] = []

    @property
    def version(self) -> int:
        return self._progress.version

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(name for name in self.game.players if name not in self.bots)

    def bot_to_move(self) -> str | None:
        """The bot that must make the next move, whether for itself or for a person."""
        mover = self.game.to_move
        return STAND_IN if mover in self._progress.delegated else self.bots.get(mover or "")

    def play(self, request: Request, move: moves.Move | str) -> None:
        if self._is_done(request):
            return
        typed = self.game.parse(move) if isinstance(move, str) else move
        if not isinstance(typed, moves.Resign | moves.SetDefence):
            self._check_version(request)
        try:
            game = self.game.copy()
            if self.real_dice and request.player not in self.bots:
                events = real_dice.play(game, typed, request.player)
            else:
                events = game.play(typed, by=request.player)
            is_public = not isinstance(typed, moves.SetDefence)
            self._commit(game, request, Change(events, is_public=is_public))
        finally:
            self.chance.counters = dict(self._progress.counters)

    def undo(self, request: Request) -> None:
        if self._is_done(request):
            return
        self._check_version(request)
        if not self.can_undo(request.player) and self.game.can_undo(request.player):
            raise IllegalMove("Armies that were placed for you cannot be taken back")
        game = self.game.copy()
        game.undo(request.player)
        self._commit(game, request, Change(is_undo=True))

    def can_undo(self, player: str) -> bool:
        return player not in self._progress.delegated and self.game.can_undo(player)

    def delegate(self, request: Request) -> None:
        """Have the rest of this player's starting armies placed for them."""
        if self._is_done(request):
            return
        if self.game.phase not in PLACING_PHASES:
            raise IllegalMove("All starting armies have been placed")
        self._commit(self.game, request, Change(), delegating=request.player)

    def _is_done(self, request: Request) -> bool:
        return request.id is not None and self._store.has_done(self.id, request.id)

    def _check_version(self, request: Request) -> None:
        if request.version != self.version:
            raise StaleMove("The game has moved on since then; look again")

    def _commit(
        self, game: Game, request: Request, change: Change, delegating: str | None = None
    ) -> None:
        delegated = {*self._progress.delegated, delegating} if game.phase in PLACING_PHASES else ()
        progress: Progress = replace(
            self._progress,
            summary=summarise(game),
            counters=dict(self.chance.counters),
            delegated=[name for name in game.players if name in delegated],
            version=self.version + change.is_public,
            revision=self._progress.revision + 1,
        )
        steps = game.steps
        kept = _shared_start(self.game.steps, steps)
        self._store.advance(self.id, progress, kept, [*map(write_step, steps[kept:])], request.id)
        self.game, self._progress = game, progress
        for listener in tuple(self.listeners):
            listener(change)


def _shared_start(old: tuple[object, ...], new: tuple[object, ...]) -> int:
    shared = min(len(old), len(new))
    while shared and old[shared - 1] is not new[shared - 1]:
        shared -= 1
    return shared
