"""A game among built-in bots, at full speed: no events and no views, but every move checked."""

from mypy_extensions import i64

from kamchatka.bots.core.policy import Policy
from kamchatka.engine import referee
from kamchatka.engine.codes import OVER
from kamchatka.engine.projection import live_window
from kamchatka.engine.state import State


def play_turn(state: State, policies: list[Policy]) -> None:
    """Play until a turn has ended, or the game."""
    turn = state.turns_ended
    while state.phase != OVER and state.turns_ended == turn:
        seat = state.to_move()
        referee.apply(state, policies[seat].decide(live_window(state, seat)))


def play_out(state: State, policies: list[Policy], max_rounds: i64) -> i64:
    """Play until the game is over or `max_rounds` are complete. Returns the number of moves."""
    moves: i64 = 0
    while state.phase != OVER and state.round <= max_rounds:
        seat = state.to_move()
        referee.apply(state, policies[seat].decide(live_window(state, seat)))
        moves += 1
    return moves
