"""A table whose game has begun. It checks a move, saves it, and only then tells anybody."""

import time
from collections.abc import Callable
from typing import NamedTuple

from kamchatka.errors import IllegalMove
from kamchatka.game import moves
from kamchatka.game.events import Eliminated, Event, Fought, Placed, Resigned, TurnStarted
from kamchatka.game.formats.record_writer import write_step
from kamchatka.game.game import Game
from kamchatka.game.internal import playthrough_of
from kamchatka.game.log import steps_of
from kamchatka.game.playthrough import game_chance
from kamchatka.messages import Message
from kamchatka.table import blitz_limit, clock, real_dice
from kamchatka.table.chance import CountedChance, entropy_in, is_committed_to, key_of
from kamchatka.table.errors import StaleMove
from kamchatka.table.jobs import sizes
from kamchatka.table.membership import Membership
from kamchatka.table.seating import PLACING_PHASES, Seating
from kamchatka.table.storage.results import Result, is_rated
from kamchatka.table.storage.saved_game import Progress, SavedGame, Summary, summarise
from kamchatka.table.storage.seats import TurnChange
from kamchatka.table.storage.store import Store
from kamchatka.table.table_spec import (
    allows_hints,
    bots_of,
    characters_of,
    has_real_dice,
    own_bot_seats,
)

# Those who are no party to such a move must not learn that there was one.
_SECRET_MOVES = moves.SetDefence, moves.OfferTruce


class ChangeRequest(NamedTuple):
    """Who asks, the version that they were looking at, and an id to save with the change."""

    player: str
    version: int
    id: bytes | None = None


class Change(NamedTuple):
    """What a commit did. `events` still hold their secrets.

    A change that is not public leaves the version as it is, and is sent only to those who see one
    of its events.
    """

    events: tuple[Event, ...] = ()
    is_undo: bool = False
    is_public: bool = True
    changes_membership: bool = False


class GameTable:
    """Checks and makes all changes to one game. Each is saved, or else it raises and is not made.

    It begins with the `game` that `saved` replays to. That is replaced, and never changed; of a
    very long game, it remembers only the last moves.
    """

    def __init__(self, store: Store, id: str, saved: SavedGame, game: Game) -> None:
        self.id = id
        key = key_of(saved.secret, entropy_in(game.tags))
        self.chance = CountedChance(key, saved.progress.counters)
        playthrough_of(game).set_chance(game_chance(None, self.chance))
        self.bots = bots_of(game)
        self.characters = characters_of(game)
        self.own_bot_seats = own_bot_seats(game)
        self.real_dice = has_real_dice(game)
        self.hints = allows_hints(game)
        self.is_rated = is_rated(game.tags, saved.summary, saved.secret)
        # An imported game had another secret, so it is verifiable only if that came with it.
        self.is_verifiable = "secret" in game.tags or is_committed_to(game, saved.secret)
        self._is_dealt_here = is_committed_to(game, saved.secret)
        self.listeners: list[Callable[[Change], None]] = []
        self._store = store
        self._is_listed = False
        self._adopt(game, store.membership(id), saved.progress)

    @property
    def version(self) -> int:
        return self.progress.version

    def play(self, request: ChangeRequest, move: moves.Move | str) -> None:
        typed = self.game.parse(move) if isinstance(move, str) else move
        if not isinstance(typed, moves.Resign | moves.SetDefence):
            self.check_version(request)
        if isinstance(typed, moves.Blitz):
            blitz_limit.check(self.game.view(request.player), typed)
        try:
            game = self.game.copy()
            if self.real_dice and request.player not in self.bots:
                events = real_dice.play(game, typed, request.player)
            else:
                events = game.play(typed, by=request.player)
            change = Change(events, is_public=not isinstance(typed, _SECRET_MOVES))
            after = self.seating._replace(game=game)
            if self.membership and change.is_public and self._is_own_turn(request.player):
                attended = self.membership.attended(request.player, self.game.round)
                after = after._replace(membership=attended)
            self.commit(after, request, change)
        finally:
            self.chance.counters = dict(self.progress.counters)

    def delegate(self, request: ChangeRequest) -> None:
        """Have the rest of this player's starting armies placed for them."""
        if self.game.phase not in PLACING_PHASES:
            raise IllegalMove(Message("table-all-placed"))
        delegated = {*self.progress.delegated, request.player}
        self.commit(self.seating._replace(delegated=delegated), request, Change())

    def check_version(self, request: ChangeRequest) -> None:
        if request.version != self.version:
            raise StaleMove(Message("table-stale"))

    def save_membership(self, membership: Membership, request: bytes | None = None) -> None:
        """Save a change to the membership that is none to the game."""
        progress = self.progress.revised()
        self._store.advance(
            self.id, progress, membership=membership, changes_members=True, request=request
        )
        self._adopt(self.game, membership, progress)

    def reload_membership(self) -> None:
        """Take up the stored membership, which has been changed from outside the table."""
        self._adopt(self.game, self._store.membership(self.id), self._store.head(self.id).progress)

    def commit(self, after: Seating, request: ChangeRequest, change: Change) -> None:
        """Save the game and seats that a change leads to, adopt them, and tell the listeners."""
        game, kinds = after.game, set(map(type, change.events))
        if game.phase not in PLACING_PHASES and after.delegated:
            after = after._replace(delegated=())
        if after.membership and after.membership.drawing and kinds & {Eliminated, Resigned}:
            after = after._replace(membership=after.membership.but(drawing=frozenset()))
        membership = clock.advanced(self.seating, after, TurnStarted in kinds, self._store.uptime())
        changed = None if membership is self.membership else membership
        kept, lines = self._new_lines(game, change)
        progress = self.progress.revised(
            lines=kept + len(lines),
            counters=dict(self.chance.counters),
            delegated=[name for name in game.players if name in after.delegated],
            version=self.version + change.is_public,
        )
        self._store.advance(
            self.id,
            progress,
            lines=(kept, lines),
            cuts=change.is_undo,
            request=request.id,
            summary=self._new_summary(game, change, kinds),
            membership=changed,
            result=self._result(game),
            settled=self._settled(game, kinds),
            seating=after._replace(membership=changed) if changed else None,
            turn=self._turn_change(after, membership, TurnStarted in kinds),
        )
        self._adopt(game, membership, progress)
        self._is_listed |= change.is_public
        for listener in tuple(self.listeners):
            listener(change._replace(changes_membership=True) if changed else change)

    def _is_own_turn(self, player: str) -> bool:
        return player == self.seating.person_to_move() and self.game.phase != "defend"

    def _adopt(self, game: Game, membership: Membership | None, progress: Progress) -> None:
        self.game, self.membership, self.progress = game, membership, progress
        self.seating = Seating(game, self.bots, progress.delegated, membership)
        self.is_large = sizes.is_large_game(game)

    def _turn_change(
        self, after: Seating, membership: Membership | None, is_new_turn: bool
    ) -> TurnChange | None:
        """What the store's `turn_writers` are told of a change; None after most moves."""
        if membership is None:
            return None
        before, after = self.seating, after._replace(membership=membership)
        is_same_mover = before.game.to_move == after.game.to_move and not is_new_turn
        if is_same_mover and before.person_to_move() == after.person_to_move():
            return None
        return TurnChange(self.id, before, after)

    def _result(self, game: Game) -> Result | None:
        is_due = self.is_rated and game.is_over
        return Result(time.time(), summarise(game)) if is_due else None

    def _settled(self, game: Game, kinds: set[type[Event]]) -> Summary | None:
        """The summary, once no person can win any more. Few stay to watch the bots finish."""
        if not self._is_dealt_here or not (game.is_over or kinds & {Eliminated, Resigned}):
            return None
        sides = game.teams or [(player,) for player in game.players]
        manned = (player for side in sides if set(side) - self.bots.keys() for player in side)
        return summarise(game) if game.is_over or not any(map(game.is_playing, manned)) else None

    def _new_summary(self, game: Game, change: Change, kinds: set[type[Event]]) -> Summary | None:
        """The game's summary, or None if the stored one stands, as it does after most moves.

        The list of games shows when one was saved, so that must not depend on any secret.
        """
        if not change.is_public:
            return None
        is_quiet = kinds <= {Placed, Fought} and not change.is_undo and game.rules.fog == "none"
        is_same_step = (game.phase, game.to_move) == (self.game.phase, self.game.to_move)
        return None if self._is_listed and is_quiet and is_same_step else summarise(game)

    def _new_lines(self, game: Game, change: Change) -> tuple[int, list[str]]:
        """How many of the record's lines stay, and those that follow them."""
        before = playthrough_of(self.game)
        common = before.undos[-1].log if change.is_undo else before.log
        kept = self.progress.lines - len(steps_of(before.log, since=common))
        return kept, [*map(write_step, steps_of(playthrough_of(game).log, since=common))]
