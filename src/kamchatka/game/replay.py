"""Playing a record through, line by line."""

from collections.abc import Iterator
from dataclasses import replace

from kamchatka import reading
from kamchatka.errors import InvalidRecord
from kamchatka.game import moves
from kamchatka.game.formats.record_reader import Outcomes, split_player, split_record
from kamchatka.game.formats.record_writer import write_result
from kamchatka.game.game import Game
from kamchatka.reading import at


def replay(record: str) -> Iterator[Game]:
    """The game as it began, and then after each move; every one is a `Game` of its own.

    A fault raises `InvalidRecord` when the replay comes to its line.
    """
    return (game.copy() for game in play_through(record))


def play_through(record: str) -> Iterator[Game]:
    """As `replay`, but it is one game all along."""
    sections = split_record(record)
    with at(f"the position at line {sections.position_line}", InvalidRecord):
        game = Game.from_position(sections.position, chance=_no_chance)
    game._set_chance(None, None)
    game.tags = sections.tags
    yield game
    result = None
    for number, line in sections.lines:
        with at(f"line {number}", InvalidRecord):
            turn = split_player(game._setting, line)
            if turn is None and line.startswith("#"):
                continue
            if result is not None:
                raise ValueError("nothing can follow the result")
            if turn is None:
                result = _check_result(game, line)
                continue
            _play_move(game, *turn)
        yield game
    if result is None:
        last = sections.lines[-1][0] if sections.lines else sections.position_line
        raise InvalidRecord(
            f"the record stops after line {last} without a result, so it has been cut short; "
            f"to keep it as it is, add the line '{write_result(game.winners)}'"
        )


def play_line(game: Game, line: str) -> None:
    """Make the move on one line of a record, with the outcomes that it gives."""
    turn = split_player(game._setting, line)
    if turn is None:
        raise ValueError(f"expected 'PLAYER: MOVE', not {reading.quoted(line)}")
    _play_move(game, *turn)


def _no_chance(purpose: str, limit: int) -> int:
    raise ValueError(f"it leaves the {purpose} to chance, which a record cannot")


def _play_move(game: Game, player: str, text: str) -> None:
    outcomes = Outcomes(game._setting, text)
    verb, _, entry = reading.tidy(outcomes.move).partition(" ")
    if verb.lower() == moves.Note.verb:
        outcomes.check(game.note(player, entry))
        return
    move = game.parse(outcomes.move)
    if isinstance(move, moves.Resign | moves.SetDefence):
        move = replace(move, player=move.player or player)
    outcomes.check(game._play(move, player, outcomes))


def _check_result(game: Game, line: str) -> str:
    if not line.lower().startswith("result"):
        name, colon, _ = line.partition(":")
        if colon:
            raise reading.unknown("player", name, game.players)
        raise ValueError(f"expected 'PLAYER: MOVE', not {reading.quoted(line)}")
    result = write_result(game.winners)
    if reading.fold(line) != reading.fold(result):
        raise ValueError(f"the moves lead to '{result}', not to {reading.quoted(line)}")
    return result
