"""The authority over one game: it checks a move, saves it, and only then tells anybody."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kamchatka.errors import IllegalMove
from kamchatka.game import moves
from kamchatka.game.events import Eliminated, Event, Resigned, TurnStarted
from kamchatka.game.game import Game
from kamchatka.game.log import Step, steps_of
from kamchatka.game.record_reader import split_record
from kamchatka.game.record_writer import write_step
from kamchatka.game.view import View
from kamchatka.table import fairness, real_dice
from kamchatka.table.chance import CountedChance
from kamchatka.table.party import Party, Refused
from kamchatka.table.plan import STAND_IN, allows_hints, bots_of, has_real_dice
from kamchatka.table.saved import Progress, Saved, summarise
from kamchatka.table.store import Store

PLACING_PHASES = ("claim", "deploy")
_SETUP_PHASES = (*PLACING_PHASES, "capital")


class StaleMove(IllegalMove):
    """A move made on a state that has since changed."""


class Request(NamedTuple):
    """Who asks, the version that they were looking at, and an id that a resend keeps."""

    player: str
    version: int
    id: str | None = None


class Change(NamedTuple):
    """`events` still hold their secrets. `is_public` is false for a standing order.

    `moves_party` is true if the clocks, the absences or the offers of a draw may have changed.
    """

    events: tuple[Event, ...] = ()
    is_undo: bool = False
    is_public: bool = True
    moves_party: bool = False


class Table:
    """Every method that changes the game either saves the change, or raises and makes none."""

    def __init__(self, store: Store, id: str, saved: Saved, party: Party | None = None) -> None:
        self.id = id
        self.party = party
        self._secret = saved.secret
        self._length = len(saved.lines)
        self._store = store
        self._progress = saved.progress
        record = saved.record()
        key = fairness.key_of(saved.secret, fairness.entropy_in(split_record(record).tags))
        self.chance = CountedChance(key, saved.progress.counters)
        self.game = Game.from_record(record, chance=self.chance)
        self.bots = bots_of(self.game)
        self.real_dice = has_real_dice(self.game)
        self.hints = allows_hints(self.game)
        self.listeners: list[Callable[[Change], None]] = []
        self._since = time.monotonic()

    @property
    def version(self) -> int:
        return self._progress.version

    @property
    def people(self) -> tuple[str, ...]:
        """Those who play their own seats."""
        away = self.party.away if self.party else ()
        return tuple(n for n in self.game.players if n not in self.bots and n not in away)

    @property
    def is_verifiable(self) -> bool:
        """An imported game is only if it came with its secret."""
        tags = self.game.tags
        return "secret" in tags or tags.get("commitment") == fairness.commitment_to(self._secret)

    def seats_of(self, holder: str | None, is_host: bool) -> tuple[str, ...]:
        """At one screen the host holds every person's seat; otherwise only a token holds one."""
        if self.party is None:
            return self.people if is_host else ()
        member = self.party.member(holder)
        return (member.name,) if member else ()

    def view_of(self, holder: str | None, is_host: bool) -> View:
        """The asker's own view: of several people at one screen, that of the one to move."""
        seats = self.seats_of(holder, is_host)
        if not seats:
            raise Refused("Only those who hold a seat can do that")
        if len(seats) > 1 and self.game.to_move not in seats:
            raise ValueError("None of the people at this screen is to move")
        return self.game.view(seats[0] if len(seats) == 1 else self.game.to_move)

    def record(self) -> str:
        """With every secret of the game, and with that of its chance once it is over."""
        return fairness.revealed(self.game, self._secret)

    def bot_to_move(self) -> str | None:
        """The bot that must make the next move, whether for itself or for a person."""
        mover = self.game.to_move or ""
        is_covered = mover in self._progress.delegated or self._is_replaced(mover)
        return STAND_IN if is_covered else self.bots.get(mover)

    def forced_move(self) -> str | None:
        """Running out of time wins no attacks: the turn just ends, with any card it has earned."""
        is_late = self.party and self.game.to_move in self.party.late
        return "end" if is_late and self.game.phase == "attack" else None

    def check_in_charge(self, player: str) -> None:
        if self._is_replaced(player):
            raise IllegalMove("A bot is playing your seat just now")

    def on_the_clock(self) -> str | None:
        is_timed = self.party and self.party.clock and not self.bot_to_move()
        return self.game.to_move if is_timed else None

    def party_now(self) -> Party:
        """With the running clock charged up to this moment."""
        assert self.party
        player = self.on_the_clock()
        return self.party.charged(player, time.monotonic() - self._since) if player else self.party

    def keep(self, party: Party, request: str | None = None) -> None:
        """Save a change to the party that is none to the game."""
        progress = replace(self._progress, revision=self._progress.revision + 1)
        self._store.advance(self.id, progress, party=party, request=request)
        if self.party and party.spent is not self.party.spent:
            self._since = time.monotonic()
        self.party, self._progress = party, progress

    def time_out(self) -> None:
        if player := self.on_the_clock():
            party = self.party_now()
            late = party.but(late=party.late | {player})
            self._note(Request(player, self.version), "timeout", late)

    def set_away(self, request: Request, is_away: bool) -> None:
        """Hand a person's seat to a bot, or back."""
        party, player = self.party_now(), request.player
        if all(member.name != player for member in party.members):
            raise IllegalMove("That is not a person's seat")
        if not self._is_done(request) and is_away != (player in party.away):
            entry = "takeover" if is_away else "return"
            self._note(request, entry, party.but(away=party.away ^ {player}))

    def offer_draw(self, request: Request, agrees: bool) -> None:
        """The game is drawn when all the people still playing agree. One refusal ends the offer."""
        if self._is_done(request):
            return
        party, playing = self.party_now(), set(filter(self.game.is_playing, self.people))
        if self.game.is_over or request.player not in playing:
            raise IllegalMove("Only those who are still playing have a say in a draw")
        party = party.but(drawing=party.drawing | {request.player} if agrees else frozenset())
        if playing <= party.drawing:
            self._note(request, "agreed", party.but(drawing=frozenset()))
        else:
            self.keep(party, request.id)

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
            if request.player in self._progress.delegated:
                raise IllegalMove("Armies that were placed for you cannot be taken back")
            raise IllegalMove("On several devices, a move can be taken back only in its own turn")
        game = self.game.copy()
        game.undo(request.player)
        self._commit(game, request, Change(is_undo=True))

    def can_undo(self, player: str) -> bool:
        if self.party and (player != self.game.to_move or self._is_replaced(player)):
            return False
        return player not in self._progress.delegated and self.game.can_undo(player)

    def delegate(self, request: Request) -> None:
        """Have the rest of this player's starting armies placed for them."""
        if self._is_done(request):
            return
        if self.game.phase not in PLACING_PHASES:
            raise IllegalMove("All starting armies have been placed")
        self._commit(self.game, request, Change(), delegating=request.player)

    def _is_replaced(self, player: str) -> bool:
        return bool(self.party and (player in self.party.away or player in self.party.late))

    def _is_done(self, request: Request) -> bool:
        return request.id is not None and self._store.has_done(self.id, request.id)

    def _check_version(self, request: Request) -> None:
        if request.version != self.version:
            raise StaleMove("The game has moved on since then; look again")

    def _note(self, request: Request, entry: str, party: Party) -> None:
        game = self.game.copy()
        self._commit(game, request, Change(game.note(request.player, entry)), party=party)

    def _party_after(self, game: Game, change: Change, party: Party) -> Party:
        """A new turn brings new time, and offers of a draw lapse when a player goes out."""
        kinds = set(map(type, change.events))
        is_next_go = self.game.phase in _SETUP_PHASES and game.to_move != self.game.to_move
        if is_next_go or TurnStarted in kinds:
            party = party.in_new_turn()
        return party.but(drawing=frozenset()) if kinds & {Eliminated, Resigned} else party

    def _commit(
        self,
        game: Game,
        request: Request,
        change: Change,
        *,
        delegating: str | None = None,
        party: Party | None = None,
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
        if self.party:
            party = self._party_after(game, change, party or self.party_now())
        news = party if party != self.party else None
        kept, steps = self._new_steps(game, change)
        lines = kept, [*map(write_step, steps)]
        self._store.advance(self.id, progress, lines=lines, request=request.id, party=news)
        self.game, self._progress, self._length = game, progress, kept + len(steps)
        self.party, self._since = party, time.monotonic()
        change = change._replace(moves_party=bool(news or (party and party.clock)))
        for listener in tuple(self.listeners):
            listener(change)

    def _new_steps(self, game: Game, change: Change) -> tuple[int, Sequence[Step]]:
        """How many steps stay, and those after them. Only an undo reads the whole log."""
        if not change.is_undo:
            return self._length, steps_of(game._log, since=self.game._log)
        steps = game.steps
        kept = _shared_start(self.game.steps, steps)
        return kept, steps[kept:]


def _shared_start(old: tuple[object, ...], new: tuple[object, ...]) -> int:
    shared = min(len(old), len(new))
    while shared and old[shared - 1] is not new[shared - 1]:
        shared -= 1
    return shared
