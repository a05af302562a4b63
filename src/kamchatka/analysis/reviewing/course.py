"""The course of a game: everyone's chance after each turn, and where it turned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from kamchatka import odds
from kamchatka.analysis import wording
from kamchatka.analysis.answers import Answer
from kamchatka.analysis.forecast.forecaster import winning_chances
from kamchatka.analysis.forecast.turn_order import is_last_round
from kamchatka.analysis.reviewing.playouts import chances_after_turn
from kamchatka.analysis.reviewing.turn_index import TurnIndex
from kamchatka.bots import seat_tag
from kamchatka.engine import victory
from kamchatka.engine.codes import RESIGNED
from kamchatka.game import events
from kamchatka.messages import Message, enumerated

LEAST_SWING = 0.1
MOST_TURNING_POINTS = 5


@dataclass(frozen=True, slots=True)
class Turn(Answer):
    """Everyone's `chances` after `move` moves, when `player`'s turn was over.

    Number 0 is nobody's turn, but the start of play. Teammates each have their team's chance.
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


def course_of(index: TurnIndex) -> tuple[Turn, ...]:
    if index.opening is None:
        return ()
    names, bots, course = index.setting.names, seat_tag.builtin_bots(index.game), []
    for number, turn in enumerate([range(index.opening, index.opening), *index.turns]):
        before, after = index.states[turn.start], index.states[turn.stop]
        is_under_way = after.turns_ended == before.turns_ended and not after.winners
        # In the last round, what a turn has still to take decides the game.
        is_open = is_under_way and is_last_round(after)
        forecast = chances_after_turn(after) if is_open else winning_chances(after, bots)
        chances = dict(zip(names, forecast, strict=True))
        player = names[before.turn] if number else None
        course.append(Turn(number, before.round, player, turn.stop, chances))
    return tuple(course)


def turning_points(index: TurnIndex, course: tuple[Turn, ...]) -> tuple[TurningPoint, ...]:
    """The largest swings, in the order of play."""
    swings = [_swing(*pair) for pair in pairwise(course)]
    largest = sorted(swings, key=lambda swing: -abs(swing[-1]))[:MOST_TURNING_POINTS]
    points = []
    for number, player, change in sorted(largest):
        if abs(change) >= LEAST_SWING:
            before, after = course[number - 1], course[number]
            old, new = (odds.format_chance(turn.chances[player], 0) for turn in (before, after))
            deed = _deed(index, range(before.move, after.move))
            text = Message("review-turning-point", deed=deed, player=player, before=old, after=new)
            if (
                index.setting.teams()
                and index.states[after.move].fate[index.setting.seat(player)] != RESIGNED
            ):
                text = Message("review-turning-point-of-team", **text.args)
            points.append(TurningPoint(number, player, change, text))
    return tuple(points)


def _swing(before: Turn, after: Turn) -> tuple[int, str, float]:
    """A turn's number, the player whose chance changed most in it, and that change."""
    changes = {name: chance - before.chances[name] for name, chance in after.chances.items()}
    # Where one's gain is another's loss, it is the mover's that is told.
    player = max(changes, key=lambda who: abs(changes[who]) * (1.5 if who == after.player else 1))
    return after.number, player, changes[player]


def _deed(index: TurnIndex, turn: range) -> str:
    """The most telling things that happened in a turn."""
    setting, happened = index.setting, index.events_in(turn)
    before, after = index.states[turn.start], index.states[turn.stop]
    is_own_win = after.winners == victory.with_teammates(after, [before.turn])
    for event in happened:
        if isinstance(event, events.Resigned) or (
            isinstance(event, events.GameOver) and not is_own_win
        ):
            return event.describe()
    deeds: list[Message] = []
    if partners := [each.other for each in happened if isinstance(each, events.TruceAccepted)]:
        deeds.append(Message("review-deed-truce", rivals=enumerated(partners)))
    if traded := sum(each.armies for each in happened if isinstance(each, events.Traded)):
        deeds.append(Message("review-deed-trade", armies=traded))
    if victims := [each.player for each in happened if isinstance(each, events.Eliminated)]:
        deeds.append(Message("review-deed-eliminate", rivals=enumerated(victims)))
    deeds += [Message("review-deed-win")] if after.winners else _land_won(index, turn)
    return Message("review-deeds", player=setting.names[before.turn], deeds=deeds)


def _land_won(index: TurnIndex, turn: range) -> list[Message]:
    before, after = index.states[turn.start], index.states[turn.stop]
    mover, taken, broken = before.turn, [], []
    for continent, members in enumerate(before.board.members):
        holder, name = before.owner[members[0]], wording.continent_name(index.setting, continent)
        was_held = before.holds_continent(holder, continent)
        if after.holds_continent(mover, continent) and not (was_held and holder == mover):
            taken.append(name)
        elif was_held and not after.holds_continent(holder, continent):
            broken.append(name)
    if taken or broken:
        return [
            Message(f"review-deed-continents-{outcome}", continents=wording.listed(names))
            for outcome, names in (("taken", taken), ("broken", broken))
            if names
        ]
    fought = [fight for battle in index.battles(turn) for fight in battle.fought]
    cost = Message("review-cost", count=sum(each.attacker_losses for each in fought))
    if (conquests := after.held[mover] - before.held[mover]) > 0:
        return [Message("review-deed-conquer", count=conquests, cost=cost)]
    return [Message("review-deed-fail", cost=cost) if fought else Message("review-deed-none")]
