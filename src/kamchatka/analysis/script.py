"""A turn as a script, which can be followed again with other dice."""

from collections.abc import Iterable
from typing import NamedTuple

from kamchatka.bots.core.search.turn_plan import armies_to_move
from kamchatka.engine import actions, referee
from kamchatka.engine.actions import Action
from kamchatka.engine.public import Public
from kamchatka.engine.state import State
from kamchatka.errors import IllegalMove

# Dice are like the script's if they leave within an army and this share of what it expected.
LIKE = 0.2


class Cue(NamedTuple):
    """An occupation or a fortification moves `share` of the armies that could.

    A blitz is expected to end with so many `attackers` and `defenders`.
    """

    action: Action
    share: float = 0
    attackers: float = 0
    defenders: int = 0


def cue_for(public: Public, action: Action) -> Cue:
    """For any move but an attack, before it is made."""
    if action.kind not in (actions.OCCUPY, actions.FORTIFY):
        return Cue(action)
    source = public.source if action.kind == actions.OCCUPY else action.source
    return Cue(action, int(action.count) / int(public.armies[source] - 1))


def follow(state: State, cues: Iterable[Cue]) -> None:
    """Play the script for as long as the game goes as it expects."""
    for cue in cues:
        try:
            referee.apply(state, fitted(state, cue))
        except IllegalMove:
            return
        if cue.action.kind == actions.BLITZ and not _went_alike(state, cue):
            return


def fitted(state: State, cue: Cue) -> Action:
    """The cue's move, with a number that fits the armies that are there."""
    action = cue.action
    if action.kind == actions.OCCUPY:
        left = state.armies[state.source]
        return actions.occupy(armies_to_move(left, state.least_occupation, cue.share))
    if action.kind == actions.FORTIFY:
        armies = armies_to_move(state.armies[action.source], 1, cue.share)
        return actions.fortify(action.source, action.target, armies)
    if action.kind == actions.BLITZ:
        stop = min(action.count, state.armies[action.source] - 1)
        return actions.blitz(action.source, action.target, stop)
    return action


def _went_alike(state: State, cue: Cue) -> bool:
    attackers, defenders = state.armies[cue.action.source], state.armies[cue.action.target]
    pairs = (attackers, cue.attackers), (defenders, cue.defenders)
    is_near = all(abs(int(found) - expected) <= 1 + LIKE * expected for found, expected in pairs)
    return is_near and (defenders == 0) == (cue.defenders == 0)
