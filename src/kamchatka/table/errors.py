"""The ways in which a request to a table can fail, besides an illegal move."""

from kamchatka.errors import IllegalMove
from kamchatka.messages import Message


class StaleMove(IllegalMove):
    """A move made on a state that has since changed."""


class Forbidden(ValueError):
    """The one who asks is not entitled to this."""


class OverLimit(ValueError):
    """One of the server's stated limits has been reached."""


class UnknownGame(LookupError):
    """No stored game has that id."""


class StoreError(OSError):
    """The database cannot be used as asked. What it held is untouched."""


class DamagedGame(StoreError):
    """What is stored of one game does not fit together."""

    def __init__(self, cause: Message) -> None:
        super().__init__(Message("table-damaged", cause=cause))

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.args[0].args["cause"],)


class WorkerError(RuntimeError):
    """A job found the queue full, ran out of time, or its process died. The pool carries on."""


class TooSlow(WorkerError):
    """A job ran out of time."""
