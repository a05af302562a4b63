"""The boards that a plan leads through, if its attacks succeed with the usual losses."""

from contextlib import suppress

from kamchatka.analysis.script import Script, ScriptedMove, fitted, win_outright
from kamchatka.engine import actions, referee
from kamchatka.engine.codes import ATTACKING
from kamchatka.engine.state import State
from kamchatka.errors import IllegalMove


def usual_boards(start: State, steps: list[Script]) -> list[State]:
    """The board before each step, and after the last. What cannot be played is passed over."""
    boards = [start]
    for step in steps:
        boards.append(board := boards[-1].copy())
        with suppress(IllegalMove):
            for scripted in step:
                _play(board, scripted)
    return boards


def _play(board: State, scripted: ScriptedMove) -> None:
    source, target = scripted.action.source, scripted.action.target
    if scripted.action.kind != actions.BLITZ:
        referee.apply(board, fitted(board, scripted))
    elif board.phase == ATTACKING and board.owner[source] == board.turn:
        board.armies[source] = max(2, min(board.armies[source], round(scripted.attackers)))
        win_outright(board, source, target)
    else:
        raise IllegalMove
