"""The endings that all goals share. Each `win_...` ends the game if it should, and says so."""

from mypy_extensions import i64

from kamchatka.engine.codes import (
    AGREEMENT,
    LAST_PLAYER,
    OVER,
    ROUND_LIMIT,
)
from kamchatka.engine.state import State


def end_game(state: State, winners: list[int], ending: i64) -> None:
    state.phase = OVER
    state.winners = tuple(winners)
    state.ending = ending
    state.to_place = 0
    state.trading_down = False
    if state.options.has_missions:
        state.revealed_missions = tuple(state.mission[: state.options.players])
    if state.witness is not None:
        state.witness.ended_game(state.winners, ending, state.revealed_missions)


def _survivors(state: State) -> list[int]:
    return [seat for seat in range(state.options.players) if state.is_playing(seat)]


def win_as_last_player(state: State) -> bool:
    if state.players_left() > 1:
        return False
    end_game(state, _survivors(state), LAST_PLAYER)
    return True


def draw_by_agreement(state: State) -> None:
    end_game(state, _survivors(state), AGREEMENT)


def win_on_points(state: State) -> bool:
    """At the end of the last round: most territories, then most armies. A tie is shared."""
    if state.round != state.options.round_limit:
        return False
    scores = {seat: [state.held[seat], state.total_armies(seat)] for seat in _survivors(state)}
    best = max(scores.values())
    end_game(state, [seat for seat, score in scores.items() if score == best], ROUND_LIMIT)
    return True
