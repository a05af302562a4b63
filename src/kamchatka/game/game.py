"""A game, with the whole truth in it."""

from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from kamchatka import reading
from kamchatka.engine import actions, referee, victory
from kamchatka.engine.chance import Chance, seeded
from kamchatka.engine.codes import NONE
from kamchatka.engine.state import State
from kamchatka.engine.window import glance, snapshot
from kamchatka.errors import IllegalMove
from kamchatka.game import encoding, events, history, pickling
from kamchatka.game.events import Event
from kamchatka.game.formats.position_reader import read_position
from kamchatka.game.formats.position_writer import write_position
from kamchatka.game.formats.record_writer import write_record
from kamchatka.game.history import Histories
from kamchatka.game.legal import LegalMoves
from kamchatka.game.log import Log, Step, steps_of
from kamchatka.game.moves import Defend, Move, Note, SetDefence
from kamchatka.game.overview import Overview
from kamchatka.game.players import Player
from kamchatka.game.reporter import Reporter
from kamchatka.game.rules import Rules
from kamchatka.game.setting import Lineup, Setting
from kamchatka.game.view import View
from kamchatka.maps.loading import BoardLike, load_board
from kamchatka.messages import enumerated

ChanceSource = Callable[[str, int], int]

# A move can be taken back if this is all that came of it: nothing rolled, and nothing learned.
_REVERSIBLE = {
    *(events.Claimed, events.Placed, events.CapitalNamed, events.Traded, events.Occupied),
    *(events.Fortified, events.TurnEnded, events.TurnStarted),
}
# Real dice lie on the table for all to see, so taking a roll back only corrects its typing.
_REVERSIBLE_WITH_REAL_DICE = {*_REVERSIBLE, events.AttackDeclared, events.Fought, events.Conquered}


class _Undo(NamedTuple):
    """The game before a move that can be taken back."""

    player: str
    state: State
    log: Log
    seen: Histories


class Game(Overview):
    """Begin with `Game.new`, `Game.from_position` or `Game.from_record`.

    >>> game = Game.new(["Ann", "Bo", "Cy"], seed=7)
    >>> game.phase
    'claim'

    `tags` are notes, such as a date, that are kept in the record.
    """

    __slots__ = ("_log", "_reversible", "_seen", "_setting", "_start", "_state", "_undos", "tags")

    def __init__(self, setting: Setting, state: State) -> None:
        self._setting = setting
        # A move replaces the state and never changes it, so copies and undo can share states.
        self._start = self._state = state
        self._log: Log = None
        self._seen: Histories = None, (None,) * len(setting.names)
        self._reversible = _REVERSIBLE
        self._undos: tuple[_Undo, ...] = ()
        self.tags: dict[str, str] = {}

    @classmethod
    def new(
        cls,
        players: Iterable[str | Player],
        rules: Rules | None = None,
        *,
        board: BoardLike = "classic",
        seed: int | None = None,
        chance: ChanceSource | None = None,
    ) -> "Game":
        """A game at its first move, for two to six players in seat order.

        The same seed and moves give the same game. With `chance`, every roll, shuffle and deal
        asks `chance(purpose, n)` for a number from 0 to n - 1 instead.
        """
        if not isinstance(rules, Rules | None):
            raise ValueError(f"expected Rules, not {reading.quoted(rules)}")
        lineup = Lineup(players, rules or _CLASSIC, load_board(board))
        return cls(lineup.setting, lineup.deal(game_chance(seed, chance)))

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any] | str,
        *,
        seed: int | None = None,
        chance: ChanceSource | None = None,
    ) -> "Game":
        """A game from a position, as a dict or as JSON text. Raises `InvalidPosition`."""
        return cls(*read_position(position, game_chance(seed, chance)))

    @classmethod
    def from_record(
        cls, record: str, *, seed: int | None = None, chance: ChanceSource | None = None
    ) -> "Game":
        """The game after a record's last move; chance is new from there. Raises `InvalidRecord`."""
        from kamchatka.game.replay import play_through

        *_, game = play_through(record)
        game._set_chance(seed, chance)
        return game

    @property
    def _public(self) -> State:
        return self._state

    @property
    def steps(self) -> tuple[Step, ...]:
        """Each move made so far, with its player and its events."""
        return tuple(steps_of(self._log))

    @property
    def history(self) -> tuple[Event, ...]:
        """Every event so far, secrets included."""
        return tuple(event for step in steps_of(self._log) for event in step.events)

    def legal_moves(self) -> LegalMoves:
        window = glance(self._state, self._state.to_move())
        return LegalMoves(self._setting, window, range(len(self.players)))

    def parse(self, text: str) -> Move:
        """The typed move for a text, whether or not it is legal now. Raises `IllegalMove`."""
        return encoding.to_move(self._setting, text)

    def play(self, move: Move | str, *, by: str | None = None) -> tuple[Event, ...]:
        """Make a move and return its events, or raise `IllegalMove` and change nothing.

        Give `by` for a move from a bot or a client: it must be that player's to make, and
        cannot bring its own dice.
        """
        typed = encoding.to_move(self._setting, move)
        if by is not None and getattr(typed, "roll", None) is not None:
            raise IllegalMove("A player cannot bring their own dice")
        return self._play(typed, by)

    def note(self, player: str, entry: str) -> tuple[Event, ...]:
        """Record a `takeover` of a player's seat by a bot, their `return`, a `timeout`, or that
        they `agreed` last to a draw, which ends the game. Undo never crosses an entry.
        """
        name = self.players[self._setting.seat(player)]
        entry = reading.choice(entry, "entry", events.ENTRIES)
        if self.is_over or not self.is_playing(name):
            raise IllegalMove("The game is over" if self.is_over else f"{name} is out of the game")
        happened: list[Event] = [events.Noted(name, entry)]
        if entry == "agreed":
            happened += self._end_in_draw()
        self._append(Step(name, Note(entry), tuple(happened)))
        self._undos = ()
        return tuple(happened)

    def undo(self, player: str | None = None) -> Move:
        """Take back and return the last move, which must be this player's (by default, the
        one to move). Raises `IllegalMove` if it rolled dice or revealed something.

        Changes of standing orders are passed over, and stay in force.
        """
        refusal = self._why_no_undo(player)
        if refusal:
            raise IllegalMove(refusal)
        _, self._state, log, self._seen = self._undos[-1]
        undone, *later = steps_of(self._log, since=log)
        self._log, self._undos = log, self._undos[:-1]
        for step in later:
            if isinstance(step.move, SetDefence):
                self._play(step.move, None)
        return undone.move

    def can_undo(self, player: str | None = None) -> bool:
        return not self._why_no_undo(player)

    def view(self, player: str | None = None) -> View:
        """All that a player may know, and nothing else. Without a player, a spectator's view."""
        seat = NONE if player is None else self._setting.seat(player)
        public, privates = self._seen
        seen = public, None if player is None else privates[seat]
        return View(self._setting, snapshot(self._state, seat), seen)

    def position(self) -> dict[str, Any]:
        """The whole truth as JSON values, which `from_position` reads back."""
        return write_position(self._setting, self._state)

    def record(self) -> str:
        """The game as text, with every outcome, which `from_record` reads back."""
        start = write_position(self._setting, self._start)
        return write_record(self.tags, start, steps_of(self._log), self.winners)

    def copy(self, *, seed: int | None = None) -> "Game":
        """An independent game. It rolls the same dice as this one, unless it is given a seed."""
        twin = Game.__new__(Game)
        twin._setting, twin._start, twin._state = self._setting, self._start, self._state
        twin._log, twin._seen = self._log, self._seen
        twin._undos, twin._reversible = self._undos, self._reversible
        twin.tags = self.tags.copy()
        source = self._state.chance.source
        if seed is not None:
            twin._set_chance(seed, None)
        elif source is not None:
            twin._set_chance(None, deepcopy(source))
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        steps = steps_of(self._log)
        undos = [
            (u.player, pickling.dump_state(u.state), len(steps_of(u.log))) for u in self._undos
        ]
        states = pickling.dump_state(self._start), pickling.dump_state(self._state)
        return _unpickle, (self._setting, *states, steps, undos, self.tags)

    def __repr__(self) -> str:
        return f"<Game of {enumerated(self.players)}: {self._summary()}>"

    def _play(
        self, move: Move, by: str | None, outcomes: ChanceSource | None = None
    ) -> tuple[Event, ...]:
        """`outcomes`, if given, stands in for chance during this one move."""
        setting, before = self._setting, self._state
        action = encoding.encode(setting, before, move)
        seat = before.to_move() if action.seat == NONE else action.seat
        if by is not None:
            seat = self._claim_move(move, action, by)
        state = before.copy()
        reporter = state.witness = Reporter(setting)
        state.chance.source = outcomes or before.chance.source
        referee.apply(state, action)
        state.chance.source, state.witness = before.chance.source, None
        step = Step(setting.names[seat], encoding.decode(setting, action), tuple(reporter.events))
        self._remember_for_undo(step)
        self._state = state
        self._append(step)
        return step.events

    def _append(self, step: Step) -> None:
        self._log = self._log, step
        self._seen = history.extended(self._seen, self._setting.names, step.events)

    def _allow_undoing_rolls(self) -> None:
        """For a game whose dice are all typed in. It holds for the moves from here on."""
        self._reversible = _REVERSIBLE_WITH_REAL_DICE

    def _end_in_draw(self) -> list[Event]:
        if self.phase not in ("reinforce", "attack"):
            raise IllegalMove("A draw cannot be agreed during the setup or a battle")
        state = self._state.copy()
        reporter = state.witness = Reporter(self._setting)
        victory.draw_by_agreement(state)
        state.witness, self._state = None, state
        return reporter.events

    def _claim_move(self, move: Move, action: actions.Action, player: str) -> int:
        """The seat of `player`, who must be entitled to the move."""
        seat = self._setting.seat(player)
        if action.seat == NONE:
            if seat != self._state.to_move() and not self.is_over:
                raise IllegalMove(f"It is {self.to_move}'s move, not {self.players[seat]}'s")
        elif getattr(move, "player", None) is None:
            action.seat = seat
        elif action.seat != seat:
            raise IllegalMove(f"{self.players[seat]} cannot move for {self.players[action.seat]}")
        return seat

    def _remember_for_undo(self, step: Step) -> None:
        if isinstance(step.move, SetDefence):
            return
        if not self._reversible.issuperset(map(type, step.events)):
            self._undos = ()
            return
        if isinstance(step.move, Defend):
            return  # It goes back together with its attack.
        own = self._undos if self._undos and self._undos[-1].player == step.player else ()
        self._undos = (
            *own[1 - MAX_UNDOS :],
            _Undo(step.player, self._state, self._log, self._seen),
        )

    def _why_no_undo(self, player: str | None) -> str | None:
        if self.is_over:
            return "The game is over"
        if not self._undos:
            return "There is no move to take back: undo never crosses a roll or a reveal"
        wisher = self.to_move if player is None else self.players[self._setting.seat(player)]
        if wisher != self._undos[-1].player:
            return f"The last move was {self._undos[-1].player}'s, so {wisher} cannot take it back"
        return None

    def _set_chance(self, seed: int | None, source: Callable[[str, int], Any] | None) -> None:
        """Also in the states that undo goes back to, since no roll lies between them and now."""
        chance = game_chance(seed, source)

        def with_chance(old: State) -> State:
            state = old.copy()
            state.chance = chance
            return state

        self._state = with_chance(self._state)
        self._undos = tuple(undo._replace(state=with_chance(undo.state)) for undo in self._undos)


MAX_UNDOS = 500
_CLASSIC = Rules()


def game_chance(seed: int | None, source: ChanceSource | None = None) -> Chance:
    if seed is not None and source is not None:
        raise ValueError("give a seed or a source of chance, not both")
    return Chance(seeded(seed, "game"), source)


def _unpickle(
    setting: Setting,
    start: Any,
    state: Any,
    steps: list[Step],
    undos: list[tuple[str, Any, int]],
    tags: dict[str, str],
) -> Game:
    game = Game(setting, pickling.load_state(setting, start))
    game._state, game.tags = pickling.load_state(setting, state), tags
    stages = [(game._log, game._seen)]
    for step in steps:
        game._append(step)
        stages.append((game._log, game._seen))
    game._undos = tuple(
        _Undo(player, pickling.load_state(setting, dumped), *stages[length])
        for player, dumped, length in undos
    )
    return game
