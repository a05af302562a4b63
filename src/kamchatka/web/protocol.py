"""What a browser may send over a table's socket. docs/browser.md describes both directions."""

from typing import Annotated

import msgspec

VERSION = 1
MAX_MESSAGE_BYTES = 4096


class _Message(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True, frozen=True):
    pass


class Ask(_Message, frozen=True):
    """Always answered, by `done` or `refused`. Sent again, it is not carried out again."""

    request: Annotated[str, msgspec.Meta(min_length=1, max_length=64)]
    player: str
    version: int


class Move(Ask, frozen=True):
    move: str


class Undo(Ask, frozen=True):
    pass


class Delegate(Ask, frozen=True):
    """Place the rest of my starting armies for me."""


class Sit(Ask, frozen=True):
    """The hand-over is done: show this player's view."""


class Seen(_Message, frozen=True):
    """This version has been shown. It paces a game in which only bots are left."""

    version: int


Message = Move | Undo | Delegate | Sit | Seen
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class _Traceable(msgspec.Struct):
    request: str


def decode(data: str | bytes) -> Message:
    """Raises `ValueError`, saying what is wrong."""
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise ValueError(f"That message cannot be read: {error}") from None


def request_id(data: str | bytes) -> str | None:
    """The id in a message, even in one that is otherwise wrong, so that it can be answered."""
    try:
        return msgspec.json.decode(data, type=_Traceable).request
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
