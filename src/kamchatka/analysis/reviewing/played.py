"""A turn that was played, as decisions that can be shown and tried again."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kamchatka.analysis import wording
from kamchatka.analysis.answers import Step
from kamchatka.analysis.reviewing.turn_index import PlayedBattle, TurnIndex
from kamchatka.analysis.script import ScriptedMove, scripted_move
from kamchatka.engine import actions
from kamchatka.engine.codes import DEFENDING
from kamchatka.game import encoding, moves
from kamchatka.messages import Message

_BETWEEN_BATTLES = moves.Trade | moves.Place | moves.Occupy | moves.Fortify | moves.End


class Decision(NamedTuple):
    """A whole battle, or one other move, made after `move` moves of the game."""

    move: int
    scripted: ScriptedMove
    describe: Callable[[], Step]


def decisions_in(index: TurnIndex, turn: range) -> list[Decision]:
    battles = {battle.moves.start: battle for battle in index.battles(turn)}
    found = []
    for number in turn:
        move = index.steps[number].move
        if number in battles:
            found.append(_battle(index, turn, battles[number]))
        elif isinstance(move, _BETWEEN_BATTLES):
            public = index.perspective(number).window.public
            action = encoding.encode(index.setting, public, move)
            describe = partial(wording.step_of, index.setting, public, action)
            found.append(Decision(number, scripted_move(public, action), describe))
    return found


def _battle(index: TurnIndex, turn: range, battle: PlayedBattle) -> Decision:
    start = _declaration(index, turn, battle.moves.start)
    ids = battle.fought[0].source, battle.fought[0].target
    before, after = (index.perspective(n).window.public for n in (start, battle.moves.stop))
    source, target = map(index.setting.territory, ids)
    left, holding = after.armies[source], after.armies[target]
    last = index.steps[_declaration(index, turn, battle.moves.stop - 1)].move
    if isinstance(last, moves.Blitz):
        stop = last.stop
    else:
        # Whoever won roll by roll never showed when they would have stopped: soon, it may be.
        stop = left if holding else max(1, min(before.armies[target], left - 2))

    def describe() -> Step:
        text = Message(
            "review-step-attack",
            source=before.board.names[source],
            target=before.board.names[target],
            attackers=before.armies[source],
            defenders=before.armies[target],
            attackers_left=left,
            defenders_left=holding,
        )
        return Step("attack", text, *ids, conquered=not holding)

    blitz = actions.blitz(source, target, stop)
    return Decision(start, ScriptedMove(blitz, attackers=int(left), defenders=holding), describe)


def _declaration(index: TurnIndex, turn: range, rolled: int) -> int:
    """The attacker's move behind a roll, which is an earlier one if the defender was asked."""
    while rolled > turn.start and index.states[rolled].phase == DEFENDING:
        rolled -= 1
    return rolled
