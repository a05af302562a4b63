"""The built-in bots' moves between two of the learner's."""

from mypy_extensions import i64

from kamchatka.bots.core.policy import Policy
from kamchatka.engine import referee
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import OVER
from kamchatka.engine.projection import live_window
from kamchatka.engine.state import State


def play_on(
    state: State, policies: list[Policy | None], learner: i64, max_rounds: i64, made: list[Action]
) -> None:
    """Play until a seat without a policy must move, or the learner's episode is over."""
    while state.phase != OVER and state.round <= max_rounds and state.is_playing(learner):
        seat = state.to_move()
        policy = policies[seat]
        if policy is None:
            return
        action = policy.decide(live_window(state, seat))
        referee.apply(state, action)
        made.append(action)
