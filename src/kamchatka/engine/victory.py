"""The ways in which a game ends. Each `win_...` ends it if it should, and says whether it did."""

from mypy_extensions import i64

from kamchatka.engine import missions
from kamchatka.engine.codes import (
    AGREEMENT,
    CAPITALS_HELD,
    LAST_PLAYER,
    MISSION_COMPLETE,
    NONE,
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


def win_by_capitals(state: State) -> bool:
    seat = state.turn
    if not state.options.has_capitals or state.owner[state.capitals[seat]] != seat:
        return False
    opposing: i64 = -1
    for capital in state.capitals:
        opposing += i64(state.owner[capital] == seat)
    if opposing < state.options.capitals_to_win:
        return False
    end_game(state, [seat], CAPITALS_HELD)
    return True


def win_by_own_mission(state: State, seat: i64) -> bool:
    if state.mission[seat] == NONE or not missions.is_complete(state, seat, state.mission[seat]):
        return False
    end_game(state, [seat], MISSION_COMPLETE)
    return True


def win_by_any_mission(state: State, mover: i64) -> bool:
    """Where missions win at once. The mover's counts first, then the others' in seat order."""
    if not state.options.missions_win_at_once:
        return False
    seat = mover
    for _ in range(state.options.players):
        if win_by_own_mission(state, seat):
            return True
        seat = state.after(seat)
    return False


def win_on_points(state: State) -> bool:
    """At the end of the last round: most territories, then most armies. A tie is shared."""
    if state.round != state.options.round_limit:
        return False
    scores = {seat: [state.held[seat], state.total_armies(seat)] for seat in _survivors(state)}
    best = max(scores.values())
    end_game(state, [seat for seat, score in scores.items() if score == best], ROUND_LIMIT)
    return True
