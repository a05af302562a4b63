"""A turn as a script, which can be followed again with other dice."""

from typing import NamedTuple

from kamchatka.bots.core.search.turn_plan import armies_to_move
from kamchatka.engine import actions, combat, dice, referee
from kamchatka.engine.actions import Action
from kamchatka.engine.public import Public
from kamchatka.engine.state import State
from kamchatka.errors import IllegalMove

# A battle went as expected if it ends within one army and this share of the script's figures.
TOLERANCE = 0.2


class ScriptedMove(NamedTuple):
    """A move that adapts to the dice. One that moves armies takes `share` of those that can go.

    A blitz is expected to end with so many `attackers` and `defenders`.
    """

    action: Action
    share: float = 0
    attackers: float = 0
    defenders: int = 0


Script = list[ScriptedMove]


def scripted_move(public: Public, action: Action) -> ScriptedMove:
    """Script any move but an attack, before it is made."""
    if action.kind not in (actions.OCCUPY, actions.FORTIFY):
        return ScriptedMove(action)
    source = public.source if action.kind == actions.OCCUPY else action.source
    return ScriptedMove(action, int(action.count) / int(public.armies[source] - 1))


def follow(state: State, script: Script) -> None:
    """Play the script for as long as the game goes as it expects."""
    for scripted in script:
        try:
            referee.apply(state, fitted(state, scripted))
        except IllegalMove:
            return
        if scripted.action.kind == actions.BLITZ and not _went_as_expected(state, scripted):
            return


def fitted(state: State, scripted: ScriptedMove) -> Action:
    """The move, with a number that fits the armies that are there."""
    action = scripted.action
    if action.kind == actions.OCCUPY:
        armies = armies_to_move(state.armies[state.source], state.least_occupation, scripted.share)
        return actions.occupy(min(armies, state.room(state.target)))
    if action.kind == actions.FORTIFY:
        armies = armies_to_move(state.armies[action.source], 1, scripted.share)
        return actions.fortify(action.source, action.target, min(armies, state.room(action.target)))
    if action.kind == actions.BLITZ:
        stop = min(action.count, state.armies[action.source] - 1)
        return actions.blitz(action.source, action.target, stop)
    return action


def win_outright(state: State, source: int, target: int) -> None:
    """Conquer a territory without a loss."""
    state.armies[target] = 1
    roll = actions.attack(source, target, combat.most_attack_dice(state, source))
    roll.known_attack, roll.known_defence = dice.pack([6] * roll.count), dice.pack([1])
    referee.apply(state, roll)


def _went_as_expected(state: State, blitz: ScriptedMove) -> bool:
    attackers, defenders = state.armies[blitz.action.source], state.armies[blitz.action.target]
    pairs = (attackers, blitz.attackers), (defenders, blitz.defenders)
    is_near = all(
        abs(int(found) - expected) <= 1 + TOLERANCE * expected for found, expected in pairs
    )
    return is_near and (defenders == 0) == (blitz.defenders == 0)
