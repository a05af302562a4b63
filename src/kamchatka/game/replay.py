"""A recorded game, move by move."""

from collections.abc import Iterator

from kamchatka.game.formats.record_reader import play_record, split_record
from kamchatka.game.game import Game


def replay(record: str) -> Iterator[Game]:
    """The game as it began, and then after each move; every one is a `Game` of its own.

    A fault raises `InvalidRecord` when the replay comes to its line.
    """
    return (game.copy() for game in play_through(record))


def play_through(record: str) -> Iterator[Game]:
    """As `replay`, but it is one game all along."""
    sections = split_record(record)
    stages = play_record(sections)
    yield (game := Game(next(stages), sections.tags))
    yield from (game for _ in stages)
