"""A puzzle's goal, a plan's steps, and why one plan is better than another."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from kamchatka.analysis.wording import percent
from kamchatka.game import missions
from kamchatka.maps.internal import labelled
from kamchatka.messages import Message, enumerated
from kamchatka.puzzles.attack_search import best_placement
from kamchatka.puzzles.chances import chance_of, progress, worths
from kamchatka.puzzles.defence_search import front_after, reply_to
from kamchatka.puzzles.puzzle import BOARD, TOLERANCE, Front, Plan, Puzzle, armies_after

Step = dict[str, Any]
_LABELLED = labelled(BOARD)


def _name(id: str) -> str:
    return _LABELLED.territories[id].name


def _player(puzzle: Puzzle) -> Message:
    return Message("puzzles-player", seat=int(puzzle.subject))


def goal(puzzle: Puzzle) -> Message:
    if puzzle.subject.isdigit():
        return Message("puzzles-goal-player", kind=puzzle.kind, player=_player(puzzle))
    if puzzle.kind == "mission":
        return Message("puzzles-goal-mission", mission=missions.describe(puzzle.subject, BOARD, {}))
    if puzzle.kind == "continent":
        return Message("puzzles-goal-take", land=_LABELLED.continents[puzzle.subject].name)
    return Message("puzzles-goal-take", land=enumerated(map(_name, puzzle.front.targets)))


def steps(puzzle: Puzzle, plan: Plan) -> list[Step]:
    """A plan as the board draws it. The rival's best attack follows a defence."""
    shown = list(_placements(plan))
    if puzzle.kind != "survive":
        return [*shown, *_attacks(puzzle.front, plan)]
    if plan.fortify:
        source, target, armies = plan.fortify
        text = Message(
            "puzzles-step-fortify", armies=armies, source=_name(source), target=_name(target)
        )
        shown.append(
            {"kind": "fortify", "source": source, "target": target, "armies": armies, "text": text}
        )
    reply = reply_to(puzzle, plan)[1]
    theirs = *_placements(reply), *_attacks(front_after(puzzle, plan), reply)
    return [*shown, *(step | {"is_reply": True} for step in theirs)]


def _placements(plan: Plan) -> Iterator[Step]:
    for id, armies in plan.place.items():
        text = Message("puzzles-step-place", armies=armies, target=_name(id))
        yield {"kind": "place", "target": id, "armies": armies, "text": text}


def _attacks(front: Front, plan: Plan) -> Iterator[Step]:
    for index, chance in enumerate(progress(front, plan)):
        source, target = plan.attacks[index]
        later = {each for each, _ in plan.attacks[index + 1 :]}
        moving = "all" if source not in later else "some" if target in later else "fewest"
        text = Message(
            "puzzles-step-attack", source=_name(source), target=_name(target), moving=moving
        )
        yield {"kind": "attack", "source": source, "target": target, "chance": chance, "text": text}


def why(puzzle: Puzzle, best: Plan, other: Plan, whose: str) -> Message:
    """The main way in which the best plan differs from a worse one: `yours`, or the `obvious`."""
    if puzzle.kind == "survive":
        return _why_safer(puzzle, best, other, whose)
    front = puzzle.front
    replaced = best_placement(front, other.attacks)
    if (chance := chance_of(front, replaced)) >= chance_of(front, best) - TOLERANCE / 3:
        places = (
            Message("puzzles-armies-on", armies=n, target=_name(id))
            for id, n in replaced.place.items()
        )
        return Message(
            "puzzles-why-place", whose=whose, places=enumerated(places), chance=percent(chance)
        )
    gain, reason = max(
        _differences(front, best, other, whose), default=(0, None), key=lambda each: each[0]
    )
    return reason if reason and gain >= 3 else _why_stronger(front, best, other, whose)


def _stacks(front: Front, plan: Plan) -> dict[str, float]:
    """The chance of each stack that attacks."""
    worth, armies = worths(front, plan.attacks)[0], armies_after(front.armies, plan)
    return {id: float(worth[id][armies[id]]) for id in front.stacks if id in worth}


def _forks(plan: Plan) -> list[str]:
    sources = [source for source, _ in plan.attacks]
    return [id for index, id in enumerate(sources) if id in sources[:index]]


def _differences(
    front: Front, best: Plan, other: Plan, whose: str
) -> Iterator[tuple[int, Message]]:
    """Reasons, each after roughly the armies that it is worth."""
    plans = best, other
    ours, theirs = (
        sum(armies_after(front.armies, plan)[id] - 1 for id in _stacks(front, plan))
        for plan in plans
    )
    joining = [_name(id) for id in _stacks(front, best) if id not in _stacks(front, other)]
    if joining and ours > theirs:
        yield (
            ours - theirs,
            Message(
                "puzzles-why-force",
                whose=whose,
                ours=ours,
                theirs=theirs,
                stacks=enumerated(joining),
            ),
        )
    ours, theirs = (sum(front.armies[id] for _, id in plan.attacks) for plan in plans)
    if ours < theirs:
        saved = theirs - ours + len(other.attacks) - len(best.attacks)
        yield saved, Message("puzzles-why-shorter", whose=whose, ours=ours, theirs=theirs)
    if forks := [id for id in _forks(other) if id not in _forks(best)]:
        saved = 3 * (len(_forks(other)) - len(_forks(best)))
        yield saved, Message("puzzles-why-fork", whose=whose, territory=_name(forks[0]))


def _why_stronger(front: Front, best: Plan, other: Plan, whose: str) -> Message:
    ours, theirs = _stacks(front, best), _stacks(front, other)
    if len(ours) == len(theirs) == 1:
        (our_chance, our_target), (chance, target) = _hardest(front, best), _hardest(front, other)
        return Message(
            "puzzles-why-order",
            whose=whose,
            their_target=_name(target),
            theirs=percent(chance),
            our_target=_name(our_target),
            ours=percent(our_chance),
        )
    if len(ours) < len(theirs):
        chances = enumerated(map(percent, theirs.values()))
        return Message(
            "puzzles-why-fewer", whose=whose, stacks=len(theirs), chances=chances, ours=len(ours)
        )
    return Message("puzzles-why-stacks", whose=whose, theirs=_listed(theirs), ours=_listed(ours))


def _hardest(front: Front, plan: Plan) -> tuple[float, str]:
    """The least chance of an attack, once those before it have succeeded, and its target."""
    chances = pairwise([1.0, *progress(front, plan)])
    attacks = zip(chances, plan.attacks, strict=True)
    return min((after / before, target) for (before, after), (_, target) in attacks if before)


def _listed(stacks: dict[str, float]) -> str:
    return enumerated(
        Message("puzzles-stack-chance", stack=_name(id), chance=percent(chance))
        for id, chance in stacks.items()
    )


def _why_safer(puzzle: Puzzle, best: Plan, other: Plan, whose: str) -> Message:
    ours, theirs = (armies_after(puzzle.front.armies, plan) for plan in (best, other))
    strengthened = max(puzzle.own, key=lambda id: ours[id] - theirs[id])
    reply = reply_to(puzzle, best)[1]
    came_from = {target: source for source, target in reply.attacks}
    stack, before = came_from[strengthened], 0
    while stack in came_from:
        stack, before = came_from[stack], before + 1
    return Message(
        "puzzles-why-safer",
        whose=whose,
        territory=_name(strengthened),
        ours=ours[strengthened],
        theirs=theirs[strengthened],
        player=_player(puzzle),
        stack=_name(stack),
        armies=armies_after(ours, reply)[stack],
        before=before,
    )
