"""A turn apart from its battles: income, placing, fortifying and passing play on."""

from mypy_extensions import i64

from kamchatka.engine import cards, victory
from kamchatka.engine.codes import ATTACKING, REINFORCING
from kamchatka.engine.goals.registry import goal_of
from kamchatka.engine.state import State


def start_turn(state: State, seat: i64) -> None:
    state.turn = seat
    state.phase = REINFORCING
    state.to_place = state.income(seat)
    state.captured = False
    state.fortified = False
    state.bonus_taken = False
    state.trading_down = False
    if state.witness is not None:
        state.witness.started_turn(seat, state.round, state.to_place)


def reinforce(state: State, territory: i64, armies: i64) -> None:
    state.armies[territory] += armies
    state.to_place -= armies
    if state.to_place == 0:
        state.phase = ATTACKING
        state.trading_down = False
    if state.witness is not None:
        state.witness.placed(state.turn, territory, armies, False)


def fortify(state: State, source: i64, target: i64, armies: i64) -> None:
    state.armies[source] -= armies
    state.armies[target] += armies
    state.fortified = True
    if state.witness is not None:
        state.witness.fortified(state.turn, source, target, armies)
    if state.options.fortify_ends_turn:
        end_turn(state)


def end_turn(state: State) -> None:
    seat = state.turn
    if goal_of(state).wins_at_end_of_turn(state):
        return
    if state.captured:
        cards.draw(state)
    if state.witness is not None:
        state.witness.ended_turn(seat)
    pass_turn(state)


def pass_turn(state: State) -> None:
    """Start the next player's turn. A round ends at the starting seat, even if that is out."""
    state.turns_ended += 1
    seat = state.turn
    while True:
        seat = state.after(seat)
        if seat == state.first:
            if victory.win_on_points(state):
                return
            state.round += 1
        if state.is_playing(seat):
            start_turn(state, seat)
            return
