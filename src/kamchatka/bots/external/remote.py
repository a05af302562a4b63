"""Any bot from its spec. A user's bot runs in a process of its own, behind the `Bot` protocol."""

import secrets
import time
from collections.abc import Sequence

from kamchatka import reading
from kamchatka.bots.builtin import create
from kamchatka.bots.external import pool, wire
from kamchatka.bots.external.process import BotFailure, BotProcess
from kamchatka.bots.protocol import Bot
from kamchatka.bots.spec import BotSpec, parse_spec
from kamchatka.game.events import Event
from kamchatka.game.game import View
from kamchatka.game.history import EMPTY, events_of
from kamchatka.game.internal import history_of

DEFAULT_MOVE_TIMEOUT = 10.0
MAX_MOVE_TIMEOUT = 86_400.0
# Every language and library takes a seed of this size.
SEED_LIMIT = 2**31


def load(spec: str, *, seed: int | None = None, move_timeout: float = DEFAULT_MOVE_TIMEOUT) -> Bot:
    """A bot for one seat, from a built-in name, `file.py:Class` or `run:COMMAND`.

    This runs the user's code, so the spec must come from whoever owns the machine, and never
    from a record or a client. Raises `ValueError` if the bot cannot be started; its `choose`
    raises `BotFailure` if it crashes or hangs, and starts it afresh when called again.
    """
    parsed = parse_spec(spec)
    if parsed.kind == "builtin":
        return create(parsed.text, seed=seed)
    pool.put_back(parsed, pool.take(parsed, checked_timeout(move_timeout)))
    return RemoteBot(parsed, secrets.randbits(31) if seed is None else seed, move_timeout)


def checked_timeout(seconds: float) -> float:
    if not isinstance(seconds, int | float) or not 0 < seconds <= MAX_MOVE_TIMEOUT:
        raise ValueError(
            f"the time for a move is above 0 and at most {MAX_MOVE_TIMEOUT:,.0f} seconds, "
            f"not {reading.quoted(seconds)}"
        )
    return seconds


class RemoteBot:
    """A user's bot in one seat. `seconds` is the time spent waiting for its moves."""

    def __init__(self, spec: BotSpec, seed: int, timeout: float) -> None:
        self._process: BotProcess | None = None
        self._spec = spec
        self._timeout = timeout
        self._wire = wire.ForHost if spec.kind == "file" else wire.ForProgram
        self._unsent = _UnsentEvents()
        self._asked = 0
        self.seed = seed % SEED_LIMIT
        self.seconds = 0.0

    def choose(self, view: View) -> str:
        try:
            return self._choose(view)
        except BotFailure:
            self.finish()
            raise
        except BaseException:
            # Interrupted: the answer may still come, and must not be taken for a later one.
            self._discard()
            raise

    def finish(self, winners: Sequence[str] = ()) -> None:
        """End its part in this game, and free its process for another."""
        if self._process and self._process.is_alive:
            self._process.tell(self._wire.end(winners), self._timeout)
            pool.put_back(self._spec, self._process)
            self._process = None
        self._discard()

    def interrupt(self) -> None:
        """From another thread: make a `choose` that is waiting fail at once."""
        if process := self._process:
            process.kill()

    def __del__(self) -> None:
        if self._process:
            self._process.kill()

    def __repr__(self) -> str:
        return f"<Bot {self._spec.name}>"

    def _discard(self) -> None:
        if self._process:
            self._process.close(0)
        self._process = None

    def _choose(self, view: View) -> str:
        events = self._unsent.since_last(view) if self._process else None
        opening = b""
        if events is None or self._process is None:
            self.finish()
            self._process = pool.take(self._spec, self._timeout)
            self._unsent, self._asked = _UnsentEvents(), 0
            events = self._unsent.since_last(view) or []
            opening = self._wire.start(view, self.seed)
        self._asked += 1
        request = self._wire.move(self._asked, view, events, self._process.omitted)
        started = time.perf_counter()
        answer = self._process.ask(opening + request, self._timeout)
        self.seconds += time.perf_counter() - started
        wire.raise_reported(answer)
        move = answer.get("move")
        if answer.get("id") != self._asked or not isinstance(move, str):
            expected = f'{{"id": {self._asked}, "move": "..."}}'
            raise self._process.fail(f"answered {reading.quoted(answer)}, not {expected}")
        return move


class _UnsentEvents:
    """The events that a seat has not been sent yet, without reading its whole history each move."""

    def __init__(self) -> None:
        self._seat: object = None
        self._seen = EMPTY
        self._sent: list[Event] = []

    def since_last(self, view: View) -> list[Event] | None:
        """The new events; None if this view does not follow the last, as after an undo."""
        seat = view.me, view.players, view.board, view.rules
        if self._seat not in (None, seat):
            return None
        # A view that was unpickled has its events, and no chain to follow.
        events = None if self._seen[0] is None else events_of(history_of(view), since=self._seen)
        if events is None:
            history = list(view.history)
            if history[: len(self._sent)] != self._sent:
                return None
            events = history[len(self._sent) :]
        self._seat, self._seen = seat, history_of(view)
        self._sent += events
        return events
