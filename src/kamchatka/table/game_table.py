"""The authority over one game: it checks a move, saves it, and only then tells anybody."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kamchatka.errors import IllegalMove
from kamchatka.game import moves
from kamchatka.game.events import Eliminated, Event, Fought, Placed, Resigned, TurnStarted
from kamchatka.game.formats.record_writer import write_step
from kamchatka.game.game import Game
from kamchatka.game.log import Step, steps_of
from kamchatka.game.view import View
from kamchatka.messages import Message
from kamchatka.table import blitz_limit, fairness, real_dice
from kamchatka.table.chance import CountedChance
from kamchatka.table.errors import Forbidden, StaleMove
from kamchatka.table.membership import Membership
from kamchatka.table.storage.saved_game import Progress, SavedGame, Summary, summarise
from kamchatka.table.storage.store import Store
from kamchatka.table.table_spec import STAND_IN, allows_hints, bots_of, has_real_dice

PLACING_PHASES = ("claim", "deploy")
SETUP_PHASES = (*PLACING_PHASES, "capital")


class ChangeRequest(NamedTuple):
    """Who asks, the version that they were looking at, and an id to save with the change."""

    player: str
    version: int
    id: bytes | None = None


class Change(NamedTuple):
    """`events` still hold their secrets. `is_public` is false for a standing order.

    `changes_membership` says that the running clock, the absences or the offers of a draw differ.
    """

    events: tuple[Event, ...] = ()
    is_undo: bool = False
    is_public: bool = True
    changes_membership: bool = False


class GameTable:
    """Every method that changes the game either saves the change, or raises and makes none.

    It begins with the `game` that `saved` replays to. That is replaced, and never changed; of a
    very long game, it remembers only the last moves.
    `asked` is the person who must move, unless a bot must.
    """

    def __init__(
        self,
        store: Store,
        id: str,
        saved: SavedGame,
        game: Game,
        membership: Membership | None = None,
    ) -> None:
        self.id = id
        self.membership = membership
        key = fairness.key_of(saved.secret, fairness.entropy_in(game.tags))
        self.chance = CountedChance(key, saved.progress.counters)
        game._set_chance(None, self.chance)
        self.game = game
        self.bots = bots_of(game)
        self.real_dice = has_real_dice(game)
        self.hints = allows_hints(game)
        self.listeners: list[Callable[[Change], None]] = []
        self._store = store
        self._secret = saved.secret
        self._progress = saved.progress
        self._is_listed = False
        self.asked = self._person_to_move(game, self._progress, membership)

    @property
    def version(self) -> int:
        return self._progress.version

    @property
    def revision(self) -> int:
        return self._progress.revision

    @property
    def people(self) -> tuple[str, ...]:
        """Those who play their own seats."""
        away = self.membership.away if self.membership else ()
        return tuple(n for n in self.game.players if n not in self.bots and n not in away)

    @property
    def is_verifiable(self) -> bool:
        """An imported game is only if it came with its secret."""
        tags = self.game.tags
        return "secret" in tags or tags.get("commitment") == fairness.commitment_to(self._secret)

    def seats_of(self, holder: str | None, is_host: bool) -> tuple[str, ...]:
        """At one screen the host holds every person's seat; otherwise only a token holds one."""
        if self.membership is None:
            return self.people if is_host else ()
        member = self.membership.member(holder)
        return (member.name,) if member else ()

    def view_of(self, holder: str | None, is_host: bool) -> View:
        """The asker's own view: of several people at one screen, that of the one to move."""
        seats = self.seats_of(holder, is_host)
        if not seats:
            raise Forbidden(Message("table-needs-seat"))
        if len(seats) > 1 and self.game.to_move not in seats:
            raise ValueError(Message("table-nobody-here-to-move"))
        return self.game.view(seats[0] if len(seats) == 1 else self.game.to_move)

    def bot_to_move(self) -> str | None:
        """The bot that must make the next move, whether for itself or for a person."""
        mover = self.game.to_move
        return None if self.asked == mover else self.bots.get(mover or "", STAND_IN)

    def forced_move(self) -> str | None:
        """Running out of time wins no attacks: the turn just ends, with any card it has earned."""
        is_late = self.membership and self.game.to_move in self.membership.late
        return "end" if is_late and self.game.phase == "attack" else None

    def check_in_charge(self, player: str) -> None:
        if self.membership and self.membership.is_replaced(player):
            raise IllegalMove(Message("table-bot-in-charge"))

    def on_the_clock(self) -> str | None:
        return self.asked if self.membership and self.membership.clock else None

    def time_left(self, player: str) -> tuple[float, float]:
        """Seconds in this turn, and then in the bank, at this moment."""
        assert self.membership
        return self.membership.charged(self.on_the_clock(), self._store.uptime()).time_left(player)

    def time_out(self) -> None:
        if self.membership and (player := self.on_the_clock()):
            late = self.membership.but(late=self.membership.late | {player})
            self.note(ChangeRequest(player, self.version), "timeout", late)

    def save_membership(self, membership: Membership, request: bytes | None = None) -> None:
        """Save a change to the party that is none to the game."""
        progress = self._progress.revised()
        self._store.advance(self.id, progress, membership=membership, request=request)
        self.membership, self._progress = membership, progress

    def note(self, request: ChangeRequest, entry: str, membership: Membership) -> None:
        """Save a change to the party that is an entry in the record."""
        game = self.game.copy()
        self._commit(game, request, Change(game.note(request.player, entry)), membership=membership)

    def play(self, request: ChangeRequest, move: moves.Move | str) -> None:
        typed = self.game.parse(move) if isinstance(move, str) else move
        if not isinstance(typed, moves.Resign | moves.SetDefence):
            self._check_version(request)
        blitz_limit.check(self.game, typed)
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

    def undo(self, request: ChangeRequest) -> None:
        self._check_version(request)
        if not self.can_undo(request.player) and self.game.can_undo(request.player):
            if request.player in self._progress.delegated:
                raise IllegalMove(Message("table-undo-delegated"))
            raise IllegalMove(Message("table-undo-out-of-turn"))
        game = self.game.copy()
        game.undo(request.player)
        self._commit(game, request, Change(is_undo=True))

    def can_undo(self, player: str) -> bool:
        if self.membership and player != self.asked:
            return False
        return player not in self._progress.delegated and self.game.can_undo(player)

    def delegate(self, request: ChangeRequest) -> None:
        """Have the rest of this player's starting armies placed for them."""
        if self.game.phase not in PLACING_PHASES:
            raise IllegalMove(Message("table-all-placed"))
        self._commit(self.game, request, Change(), delegating=request.player)

    def _person_to_move(
        self, game: Game, progress: Progress, membership: Membership | None
    ) -> str | None:
        mover = game.to_move
        if mover is None or mover in self.bots or mover in progress.delegated:
            return None
        return None if membership and membership.is_replaced(mover) else mover

    def _check_version(self, request: ChangeRequest) -> None:
        if request.version != self.version:
            raise StaleMove(Message("table-stale"))

    def _commit(
        self,
        game: Game,
        request: ChangeRequest,
        change: Change,
        *,
        delegating: str | None = None,
        membership: Membership | None = None,
    ) -> None:
        delegated = {*self._progress.delegated, delegating} if game.phase in PLACING_PHASES else ()
        kept, steps = self._new_steps(game, change)
        progress = Progress(
            lines=kept + len(steps),
            counters=dict(self.chance.counters),
            delegated=[name for name in game.players if name in delegated],
            version=self.version + change.is_public,
            revision=self.revision + 1,
        )
        if membership := membership or self.membership:
            membership = self._party_after(game, progress, change, membership)
        news = None if membership is self.membership else membership
        self._store.advance(
            self.id,
            progress,
            lines=(kept, [*map(write_step, steps)]),
            cuts=change.is_undo,
            request=request.id,
            summary=self._new_summary(game, change),
            membership=news,
        )
        self.game, self.membership, self._progress = game, membership, progress
        self._is_listed = True
        self.asked = self._person_to_move(game, progress, membership)
        if news:
            change = change._replace(changes_membership=True)
        for listener in tuple(self.listeners):
            listener(change)

    def _party_after(
        self, game: Game, progress: Progress, change: Change, membership: Membership
    ) -> Membership:
        """A new turn brings new time, and offers of a draw lapse when a player goes out."""
        kinds = set(map(type, change.events))
        if membership.drawing and kinds & {Eliminated, Resigned}:
            membership = membership.but(drawing=frozenset())
        if membership.clock is None:
            return membership
        mover, running = game.to_move, self.on_the_clock()
        is_next_go = self.game.phase in SETUP_PHASES and mover != self.game.to_move
        if is_next_go or TurnStarted in kinds:
            return membership.charged(running, self._store.uptime()).in_new_turn()
        runs_next = self._person_to_move(game, progress, membership)
        return (
            membership
            if runs_next == running
            else membership.charged(running, self._store.uptime())
        )

    def _new_summary(self, game: Game, change: Change) -> Summary | None:
        """Most moves change nothing that a list of games shows."""
        is_quiet = {*map(type, change.events)} <= {Placed, Fought} and not change.is_undo
        is_same_step = (game.phase, game.to_move) == (self.game.phase, self.game.to_move)
        return None if self._is_listed and is_quiet and is_same_step else summarise(game)

    def _new_steps(self, game: Game, change: Change) -> tuple[int, Sequence[Step]]:
        """How many steps stay, and those after them."""
        common = self.game._undos[-1].log if change.is_undo else self.game._log
        kept = self._progress.lines - len(steps_of(self.game._log, since=common))
        return kept, steps_of(game._log, since=common)
