"""The turns in which the coach's plan was clearly better than what was played."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kamchatka.analysis import effort
from kamchatka.analysis.advice.adviser import Adviser
from kamchatka.analysis.answers import Answer
from kamchatka.analysis.perspective import Standpoint
from kamchatka.analysis.plans import Plan, Step
from kamchatka.analysis.reviewing.played import Decision, decisions_in
from kamchatka.analysis.reviewing.turn_index import Chronicle, Span
from kamchatka.analysis.trials import Estimate, Trial
from kamchatka.engine import actions
from kamchatka.engine.codes import DEFENDING, OVER
from kamchatka.engine.projection import Projection
from kamchatka.game.moves import Move
from kamchatka.messages import Message

# A mistake costs at least this much chance of winning, and this many standard errors.
LEAST_LOSS, CLEARLY = 0.03, 3.0
# Looking again and again would find differences by chance, so an early verdict needs more.
PLAINLY = 4.5
MOMENTS, GLANCE = 6, 12  # so many moments of a turn are tried so many times, to pick a suspect
SUSPICIOUS = 0.015
BATCH, BATCHES = 32, 5
REPLIES = 3


@dataclass(frozen=True, slots=True)
class Played(Answer):
    """The rest of a turn as it was played."""

    moves: tuple[Move, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Mistake(Answer):
    """After `move` moves, with `territories` as in a position, `coach` beat what was `played`.

    `loss` is the chance of winning that was given up, and `noise` its standard error.
    """

    turn: int
    round: int
    player: str
    move: int
    loss: float
    noise: float
    text: str
    territories: Mapping[str, tuple[str, int]] = field(repr=False, hash=False)
    coach: Plan = field(repr=False)
    played: Played = field(repr=False)


def find_mistake(chronicle: Chronicle, number: int) -> Mistake | None:
    """The suspect is picked with one set of futures and judged with another, or it would be the
    unluckiest in the first, and not the worst.
    """
    turn = chronicle.turns[number - 1]
    rest = _suspect(chronicle, turn)
    if rest is None:
        return None
    standpoint = _standpoint(chronicle, rest[0].move)
    adviser = Adviser(standpoint, effort.REVIEW_NODES)
    plan = adviser.plan()
    scripts = adviser.rehearsal.cues, [decision.cue for decision in rest]
    loss = _clear_loss(Trial(chronicle.setting, standpoint.window, *scripts, REPLIES))
    if loss is None:
        return None
    setting, state = chronicle.setting, chronicle.states[rest[0].move]
    holdings = zip(setting.territories, state.owner, state.armies, strict=True)
    steps = chronicle.steps[rest[0].move : turn.end]
    points, error = round(100 * loss.mean), round(max(200 * loss.noise, 1))
    return Mistake(
        turn=number,
        round=state.round,
        player=standpoint.name,
        move=rest[0].move,
        loss=loss.mean,
        noise=loss.noise,
        text=Message("review-mistake", player=standpoint.name, points=points, error=error),
        territories={id: (setting.owner_name(owner), armies) for id, owner, armies in holdings},
        coach=plan,
        played=Played(
            tuple(step.move for step in steps if step.player == standpoint.name),
            tuple(decision.step for decision in rest),
        ),
    )


def _suspect(chronicle: Chronicle, turn: Span) -> list[Decision] | None:
    """The decisions from the moment at which a bot would have gained most by taking over."""
    decisions, end = decisions_in(chronicle, turn), chronicle.states[turn.end]
    if not decisions or (end.phase == OVER and chronicle.states[turn.start].turn in end.winners):
        return None
    worst, most = None, SUSPICIOUS
    for index in _moments(chronicle, decisions):
        rest = decisions[index:]
        window = _standpoint(chronicle, rest[0].move).window
        trial = Trial(chronicle.setting, window, [], [each.cue for each in rest], replies=0)
        if (gain := trial.run(GLANCE).mean) > most:
            worst, most = rest, gain
    return worst


def _moments(chronicle: Chronicle, decisions: list[Decision]) -> list[int]:
    """The start of the turn and the ends of its battles, or an even spread of those."""
    moments = [
        index
        for index, decision in enumerate(decisions)
        if (index == 0 or decisions[index - 1].cue.action.kind == actions.BLITZ)
        and chronicle.states[decision.move].phase != DEFENDING
    ]
    if len(moments) <= MOMENTS:
        return moments
    return [moments[step * (len(moments) - 1) // (MOMENTS - 1)] for step in range(MOMENTS)]


def _standpoint(chronicle: Chronicle, move: int) -> Standpoint:
    state = chronicle.states[move]
    return Standpoint(chronicle.setting, Projection(state).window(state.turn))


def _clear_loss(trial: Trial) -> Estimate | None:
    for _ in range(BATCHES):
        loss = trial.run(BATCH)
        if loss.mean + loss.noise < LEAST_LOSS:
            return None
        if loss.mean >= max(LEAST_LOSS + 2 * loss.noise, PLAINLY * loss.noise):
            return loss
    return loss if loss.mean >= max(LEAST_LOSS, CLEARLY * loss.noise) else None
