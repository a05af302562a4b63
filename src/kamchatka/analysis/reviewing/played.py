"""A turn that was played, as decisions that can be shown and tried again."""

from typing import NamedTuple

from kamchatka.analysis import wording
from kamchatka.analysis.plans import Step
from kamchatka.analysis.reviewing.turn_index import Chronicle, Fight, Span
from kamchatka.analysis.script import Cue, cue_for
from kamchatka.engine import actions
from kamchatka.engine.codes import DEFENDING
from kamchatka.game import encoding, moves
from kamchatka.messages import Message

_BETWEEN_BATTLES = moves.Trade | moves.Place | moves.Occupy | moves.Fortify | moves.End


class Decision(NamedTuple):
    """A whole battle, or one other move, made after `move` moves of the game."""

    move: int
    cue: Cue
    step: Step


def decisions_in(chronicle: Chronicle, turn: Span) -> list[Decision]:
    fights = {fight.span.start: fight for fight in chronicle.fights(turn)}
    found = []
    for number in range(*turn):
        state, move = chronicle.states[number], chronicle.steps[number].move
        if number in fights:
            found.append(_battle(chronicle, turn, fights[number]))
        elif isinstance(move, _BETWEEN_BATTLES):
            action = encoding.encode(chronicle.setting, state, move)
            step = wording.step_of(chronicle.setting, state, action)
            found.append(Decision(number, cue_for(state, action), step))
    return found


def _battle(chronicle: Chronicle, turn: Span, fight: Fight) -> Decision:
    start = _declaration(chronicle, turn, fight.span.start)
    ids = fight.fought[0].source, fight.fought[0].target
    before, after = chronicle.states[start], chronicle.states[fight.span.end]
    source, target = map(chronicle.setting.territory, ids)
    left, holding = after.armies[source], after.armies[target]
    last = chronicle.steps[_declaration(chronicle, turn, fight.span.end - 1)].move
    if isinstance(last, moves.Blitz):
        stop = last.stop
    else:
        # Whoever won roll by roll never showed when they would have stopped: soon, it may be.
        stop = left if holding else max(1, min(before.armies[target], left - 2))
    names = before.board.names
    text = Message(
        "review-step-attack",
        source=names[source],
        target=names[target],
        attackers=before.armies[source],
        defenders=before.armies[target],
        attackers_left=left,
        defenders_left=holding,
    )
    cue = Cue(actions.blitz(source, target, stop), attackers=int(left), defenders=holding)
    return Decision(start, cue, Step("attack", text, *ids, conquered=not holding))


def _declaration(chronicle: Chronicle, turn: Span, rolled: int) -> int:
    """The attacker's move behind a roll, which is an earlier one if the defender was asked."""
    while rolled > turn.start and chronicle.states[rolled].phase == DEFENDING:
        rolled -= 1
    return rolled
