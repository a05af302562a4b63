"""The course of a game: everyone's chance after each turn, and where it turned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from kamchatka import odds
from kamchatka.analysis import wording
from kamchatka.analysis.answers import Answer
from kamchatka.analysis.forecast.forecaster import Forecaster
from kamchatka.analysis.forecast.turn_order import is_last_round
from kamchatka.analysis.reviewing.turn_index import Chronicle, Span
from kamchatka.analysis.trials import chances_after_turn
from kamchatka.game import events
from kamchatka.messages import Message, enumerated

LEAST_SWING = 0.1
MOST_TURNING_POINTS = 5


@dataclass(frozen=True, slots=True)
class Turn(Answer):
    """Everyone's `chances` after `move` moves, when `player`'s turn was over.

    Number 0 is nobody's turn, but the start of play.
    """

    number: int
    round: int
    player: str | None
    move: int
    chances: Mapping[str, float] = field(hash=False)


@dataclass(frozen=True, slots=True)
class TurningPoint(Answer):
    """The turn in which `player`'s chance of winning rose or fell by `change`."""

    turn: int
    player: str
    change: float
    text: str


def course_of(chronicle: Chronicle) -> tuple[Turn, ...]:
    if chronicle.opening is None:
        return ()
    names, forecaster = chronicle.setting.names, Forecaster(chronicle.setting)
    course = []
    for number, (start, end) in enumerate([(chronicle.opening,) * 2, *chronicle.turns]):
        before, after = chronicle.states[start], chronicle.states[end]
        is_under_way = after.turns_ended == before.turns_ended and not after.winners
        # In the last round, what a turn has still to take decides the game.
        if is_under_way and is_last_round(after):
            chances = chances_after_turn(chronicle.setting, after)
        else:
            chances = forecaster.chances(after)
        player = names[before.turn] if number else None
        course.append(
            Turn(number, before.round, player, end, dict(zip(names, chances, strict=True)))
        )
    return tuple(course)


def turning_points(chronicle: Chronicle, course: tuple[Turn, ...]) -> tuple[TurningPoint, ...]:
    """The largest swings, in the order of play."""
    swings = [_swing(*pair) for pair in pairwise(course)]
    largest = sorted(swings, key=lambda swing: -abs(swing.change))[:MOST_TURNING_POINTS]
    points = []
    for number, player, change in sorted(largest):
        if abs(change) >= LEAST_SWING:
            before, after = course[number - 1], course[number]
            old, new = (odds.format_chance(turn.chances[player], 0) for turn in (before, after))
            deed = _deed(chronicle, Span(before.move, after.move))
            text = Message("review-turning-point", deed=deed, player=player, before=old, after=new)
            points.append(TurningPoint(number, player, change, text))
    return tuple(points)


class _Swing(NamedTuple):
    turn: int
    player: str
    change: float


def _swing(before: Turn, after: Turn) -> _Swing:
    changes = {name: chance - before.chances[name] for name, chance in after.chances.items()}
    # Where one's gain is another's loss, it is the mover's that is told.
    player = max(
        changes, key=lambda name: abs(changes[name]) * (1.5 if name == after.player else 1)
    )
    return _Swing(after.number, player, changes[player])


def _deed(chronicle: Chronicle, turn: Span) -> str:
    """The most telling things that happened in a turn."""
    setting, happened = chronicle.setting, chronicle.happenings(turn)
    before, after = chronicle.states[turn.start], chronicle.states[turn.end]
    for event in happened:
        if isinstance(event, events.Resigned) or (
            isinstance(event, events.GameOver) and event.winners != (setting.names[before.turn],)
        ):
            return event.describe()
    deeds: list[Message] = []
    if traded := sum(each.armies for each in happened if isinstance(each, events.Traded)):
        deeds.append(Message("review-deed-trade", armies=traded))
    if victims := [each.player for each in happened if isinstance(each, events.Eliminated)]:
        deeds.append(Message("review-deed-eliminate", rivals=enumerated(victims)))
    deeds += [Message("review-deed-win")] if after.winners else _land_won(chronicle, turn)
    return Message("review-deeds", player=setting.names[before.turn], deeds=deeds)


def _land_won(chronicle: Chronicle, turn: Span) -> list[Message]:
    before, after = chronicle.states[turn.start], chronicle.states[turn.end]
    mover = before.turn
    gains: dict[str, list[str]] = {"take": [], "break": []}
    for continent, members in enumerate(before.board.members):
        holder = before.owner[members[0]]
        name = wording.continent_name(chronicle.setting, continent)
        was_held = before.holds_continent(holder, continent)
        if after.holds_continent(mover, continent) and not (was_held and holder == mover):
            gains["take"].append(name)
        elif was_held and not after.holds_continent(holder, continent):
            gains["break"].append(name)
    if any(gains.values()):
        return [
            Message(f"review-deed-{verb}-continents", continents=wording.listed(names))
            for verb, names in gains.items()
            if names
        ]
    fought = [each for each in chronicle.happenings(turn) if isinstance(each, events.Fought)]
    losses = sum(each.attacker_losses for each in fought)
    lost = Message("advice-spelled-armies", count=losses)
    if (conquests := after.held[mover] - before.held[mover]) > 0:
        taken = Message("advice-spelled-territories", count=conquests)
        return [Message("review-deed-conquer", taken=taken, lost=lost, has_lost=losses > 0)]
    if fought:
        return [Message("review-deed-fail", lost=lost, has_lost=losses > 0)]
    return [Message("review-deed-none")]
