"""What players ask in their turn: can I get there, take that continent, or take that player out?"""

from contextlib import suppress
from typing import NamedTuple

from kamchatka import reading
from kamchatka.analysis import effort, wording
from kamchatka.analysis.advice.plan_builder import Rehearsal
from kamchatka.analysis.core.campaign_search import MOST_CONQUESTS, Expedition
from kamchatka.analysis.core.campaigns import Campaign
from kamchatka.analysis.core.tracing import trace
from kamchatka.analysis.perspective import Standpoint, Subject, standpoint_of
from kamchatka.analysis.plans import Plan
from kamchatka.bots.core.heuristics import best_set
from kamchatka.engine import actions, phrases
from kamchatka.engine.codes import ATTACKING, NEUTRAL, NONE, OCCUPYING, REINFORCING
from kamchatka.engine.public import Public
from kamchatka.maps import Board, Continent
from kamchatka.messages import Message, enumerated

OCCUPATIONS_TRIED = 5


class _Attempt(NamedTuple):
    rehearsal: Rehearsal
    campaign: Campaign | None
    is_proven: bool


def reach(subject: Subject, target: str, source: str | None = None) -> Plan:
    """The likeliest way to take a territory this turn, from `source` or from anywhere."""
    standpoint = _attacker(subject)
    setting, public, me = standpoint.setting, standpoint.window.public, standpoint.window.me
    goal, names, player = setting.territory(target), public.board.names, standpoint.name
    if public.owner[goal] == me:
        raise ValueError(Message("advice-territory-held", territory=names[goal], player=player))
    if source is None:
        return _answer(standpoint, Message("advice-task-territory", territory=names[goal]), [goal])
    base = setting.territory(source)
    task = Message("advice-task-route", source=names[base], target=names[goal])
    if (owner := public.owner[base]) != me:
        raise ValueError(
            Message(
                "advice-source-not-held",
                source=names[base],
                player=player,
                rival=setting.owner_name(owner),
                is_neutral=owner == NEUTRAL,
            )
        )
    if not _is_open(public, base, goal):
        raise ValueError(Message("advice-no-route", **task.args, player=player))
    return _answer(standpoint, task, [goal], base)


def take_continent(subject: Subject, continent: str) -> Plan:
    """The likeliest way to hold a whole continent by the end of this turn."""
    standpoint = _attacker(subject)
    setting, window = standpoint.setting, standpoint.window
    found = _continent(setting.board, continent)
    members = map(setting.territory, found.territories)
    wanted = [each for each in members if window.public.owner[each] != window.me]
    if not wanted:
        raise ValueError(
            Message("advice-continent-held", player=standpoint.name, continent=found.name)
        )
    return _answer(standpoint, Message("advice-task-continent", continent=found.name), wanted)


def eliminate(subject: Subject, player: str) -> Plan:
    """The likeliest way to take all of a rival's territories this turn."""
    standpoint = _attacker(subject)
    public, victim = standpoint.window.public, standpoint.rival(player)
    task = Message("advice-task-eliminate", rival=standpoint.setting.names[victim])
    return _answer(standpoint, task, list(public.territories_of(victim)))


def _continent(board: Board, name: str) -> Continent:
    """By its id or its name."""
    known = {each.name: each for each in board.continents.values()} | dict(board.continents)
    with suppress(ValueError):
        return known[reading.choice(name, "continent", known)]
    raise reading.unknown("continent", name, board.continents)


def _attacker(subject: Subject) -> Standpoint:
    standpoint = standpoint_of(subject)
    standpoint.check_to_move()
    if standpoint.window.public.phase not in (REINFORCING, ATTACKING, OCCUPYING):
        duty = phrases.duty(standpoint.window.public)
        raise ValueError(Message("advice-not-attacking", duty=duty))
    return standpoint


def _is_open(public: Public, base: int, goal: int) -> bool:
    """Whether a chain of other players' territories leads there."""
    reached, queue = {base}, [base]
    for here in queue:
        for other in public.board.neighbours[here]:
            if other not in reached and public.owner[other] != public.owner[base]:
                reached.add(other)
                queue.append(other)
    return goal in reached


def _answer(standpoint: Standpoint, task: str, wanted: list[int], base: int | None = None) -> Plan:
    if len(wanted) > MOST_CONQUESTS:
        raise ValueError(
            Message("advice-too-many-conquests", most=MOST_CONQUESTS, conquests=len(wanted))
        )
    starts, are_all = _starts(standpoint)
    cells = effort.QUESTION_CELLS // len(starts)
    attempts = [_attempt(rehearsal, wanted, base, cells) for rehearsal in starts]
    rehearsal, campaign, _ = max(attempts, key=lambda a: a.campaign.chance if a.campaign else 0)
    cut_short = not (are_all and all(attempt.is_proven for attempt in attempts))
    if campaign is None:
        if cut_short:
            reason = Message("advice-answer-not-found", task=task)
        else:
            reason = Message("advice-answer-impossible", task=task)
        return Rehearsal(standpoint).plan(reason, 0.0, [], cut_short)
    reason = _reason(task, rehearsal.state, campaign)
    _carry_out(rehearsal, campaign)
    notes = [Message("advice-note-cut-short")] if cut_short else []
    return rehearsal.plan(reason, campaign.chance, notes, cut_short)


def _starts(standpoint: Standpoint) -> tuple[list[Rehearsal], bool]:
    """Ways to get to the attacks, with every set traded, and whether those are all the ways."""
    public = standpoint.window.public
    starts, are_all = [Rehearsal(standpoint)], True
    if public.phase == OCCUPYING:
        least, spare = public.least_occupation, public.armies[public.source] - 1
        gaps = OCCUPATIONS_TRIED - 1
        counts = {least + (spare - least) * gap // gaps for gap in range(OCCUPATIONS_TRIED)}
        starts, are_all = [Rehearsal(standpoint) for _ in counts], len(counts) > spare - least
        for rehearsal, count in zip(starts, sorted(counts, reverse=True), strict=True):
            rehearsal.play(actions.occupy(count))
    for rehearsal in starts:
        while found := best_set(rehearsal.window()):
            rehearsal.play(actions.trade(found, NONE))
    return starts, are_all


def _attempt(rehearsal: Rehearsal, wanted: list[int], base: int | None, cells: int) -> _Attempt:
    state, seat = rehearsal.state.copy(), rehearsal.seat
    field = effort.field_for(state, seat, state.to_place)
    bases = list(state.territories_of(seat)) if base is None else [base]
    expedition = Expedition(field, seat, bases, state.to_place, cells)
    return _Attempt(rehearsal, expedition.take(wanted), expedition.is_proven)


def _carry_out(rehearsal: Rehearsal, campaign: Campaign) -> None:
    """Place, and then attack with the least likely stack first: if it fails, the rest can stay."""
    placement, orders, armies = campaign.placement(), campaign.orders, rehearsal.state.armies
    for territory, placed in placement.items():
        rehearsal.play(actions.place(territory, placed))
    for base in sorted(orders, key=lambda each: orders[each].chances[armies[each]]):
        for each in trace(campaign.field, orders[base], base, placement.get(base, 0)):
            rehearsal.conquer(campaign.field, each)


def _reason(task: str, public: Public, campaign: Campaign) -> Message:
    taken = [public.armies[each] for each in range(public.board.size) if campaign.taken >> each & 1]
    chance = wording.percent(campaign.chance)
    text = Message(
        "advice-answer", task=task, chance=chance, count=len(taken), defenders=sum(taken)
    )
    placed = [
        Message("advice-placement", armies=armies, territory=public.board.names[each])
        for each, armies in campaign.placement().items()
    ]
    if not placed:
        return text
    return Message("advice-answer-with-placements", answer=text, placements=enumerated(placed))
