"""What a puzzle is, what a plan is, and which plans a puzzle allows."""

from collections.abc import Mapping
from typing import Literal

import msgspec

from kamchatka import maps
from kamchatka.messages import Message

BOARD = maps.load_board("classic")
NEIGHBOURS = {id: tuple(territory.neighbours) for id, territory in BOARD.territories.items()}
# The player's seat.
ME = 0
# A plan whose chance is no further than this below the best solves the puzzle.
TOLERANCE = 0.03
# Chances that differ by less are equal.
ROUNDING = 1e-9

Kind = Literal["eliminate", "continent", "mission", "survive", "take"]
Attack = tuple[str, str]


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A placement, then attacks as `(source, target)` or one `(source, target, armies)` move."""

    place: dict[str, int] = {}
    attacks: tuple[Attack, ...] = ()
    fortify: tuple[str, str, int] | None = None


class Front(msgspec.Struct, frozen=True):
    """An attacker's task: to take all `targets`, from `stacks`, entering only the `field`."""

    armies: Mapping[str, int]
    to_place: int
    stacks: tuple[str, ...]
    field: tuple[str, ...]
    targets: tuple[str, ...]


class Puzzle(msgspec.Struct, frozen=True):
    """A position on the classic board. To survive, the `front` is the rival's.

    The `subject` is a continent, a mission or a territory, or else the seat of the victim or rival.
    """

    kind: Kind
    subject: str
    owners: Mapping[str, int]
    to_place: int
    front: Front

    @property
    def own(self) -> tuple[str, ...]:
        """Where the player may place."""
        return self.front.targets if self.kind == "survive" else self.front.stacks


def stacks_beside(field: tuple[str, ...], owners: Mapping[str, int], seat: int) -> tuple[str, ...]:
    """The seat's territories that border the field."""
    near = {other for id in field for other in NEIGHBOURS[id]}
    return tuple(id for id in NEIGHBOURS if id in near and owners[id] == seat)


def armies_after(armies: Mapping[str, int], plan: Plan) -> dict[str, int]:
    """The board after a plan's placement and fortification."""
    after = {id: count + plan.place.get(id, 0) for id, count in armies.items()}
    if plan.fortify:
        source, target, count = plan.fortify
        after[source] -= count
        after[target] += count
    return after


def check(puzzle: Puzzle, plan: Plan) -> None:
    """Raise `ValueError` unless the plan is among those over which the best is proven."""
    if any(id not in puzzle.own or count < 1 for id, count in plan.place.items()):
        raise ValueError(Message("puzzles-bad-place"))
    if sum(plan.place.values()) != puzzle.to_place:
        raise ValueError(Message("puzzles-bad-total", armies=puzzle.to_place))
    if puzzle.kind == "survive":
        _check_defence(puzzle, plan)
    else:
        _check_attacks(puzzle.front, plan)


def _check_defence(puzzle: Puzzle, plan: Plan) -> None:
    if plan.attacks:
        raise ValueError(Message("puzzles-bad-attack", number=1))
    if plan.fortify:
        source, target, count = plan.fortify
        is_border = {source, target} <= set(puzzle.own) and target in NEIGHBOURS[source]
        if not is_border or not 0 < count < puzzle.front.armies[source] + plan.place.get(source, 0):
            raise ValueError(Message("puzzles-bad-fortify"))


def _check_attacks(front: Front, plan: Plan) -> None:
    if plan.fortify:
        raise ValueError(Message("puzzles-bad-fortify"))
    held = set(front.stacks)
    for number, (source, target) in enumerate(plan.attacks, 1):
        is_open = target in front.field and target not in held and not held >= set(front.targets)
        if source not in held or target not in NEIGHBOURS[source] or not is_open:
            raise ValueError(Message("puzzles-bad-attack", number=number))
        held.add(target)
    if not held >= set(front.targets):
        raise ValueError(Message("puzzles-bad-unfinished"))
