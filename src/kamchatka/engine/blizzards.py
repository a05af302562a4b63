"""Choosing territories to freeze, so that the rest of the board holds together."""

from collections.abc import Iterable

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.engine.chance import FOR_BLIZZARDS
from kamchatka.engine.codes import NONE
from kamchatka.engine.state import State
from kamchatka.engine.topology import Topology, filled


def draw(state: State) -> None:
    """Freeze as many territories as the rules ask for, which the board must allow."""
    board, count = state.board, state.options.blizzards
    chosen = choose(board, state.chance.shuffled(FOR_BLIZZARDS, range(board.size)), count)
    # On a board that barely allows so many, an unlucky start can leave no way to go on.
    state.freeze(chosen if len(chosen) == count else choose(board, range(board.size), count))


def choose(board: Topology, order: Iterable[int], count: i64) -> tuple[int, ...]:
    """Up to `count` territories, the first in this order that can be frozen."""
    frozen, waiting = filled(board.size, 0), list(order)
    chosen: list[int] = []
    while True:
        # One that cuts a route now may not, once the dead end behind it is frozen.
        passed_over: list[int] = []
        for territory in waiting:
            if len(chosen) == count:
                return tuple(chosen)
            frozen[territory] = 1
            is_cut = _cuts_a_route(board, frozen, vec[i64]([territory]))
            if is_cut or _is_frozen_whole(board, frozen, territory):
                frozen[territory] = 0
                passed_over.append(territory)
            else:
                chosen.append(territory)
        if len(passed_over) == len(waiting):
            return tuple(chosen)
        waiting = passed_over


def frozen_continent(board: Topology, blizzards: tuple[int, ...]) -> i64:
    """A continent that these blizzards take whole, or NONE."""
    frozen = _marked(board, blizzards)
    for territory in blizzards:
        if _is_frozen_whole(board, frozen, territory):
            return board.continent[territory]
    return NONE


def cuts_a_route(board: Topology, blizzards: tuple[int, ...]) -> bool:
    """Whether these blizzards part territories that the board joins. It may have dead ends."""
    frozen, met = _marked(board, blizzards), filled(board.size, 0)
    return any(
        not met[first] and _cuts_a_route(board, frozen, _frozen_with(board, frozen, first, met))
        for first in blizzards
    )


def _frozen_with(board: Topology, frozen: vec[i64], first: i64, met: vec[i64]) -> vec[i64]:
    """All the frozen territories that are in one piece with this one. They are marked in `met`."""
    piece = vec[i64]([first])
    met[first] = 1
    visited: i64 = 0
    while visited < len(piece):
        for other in _around(board, piece[visited]):
            if frozen[other] and not met[other]:
                met[other] = 1
                piece = append(piece, other)
        visited += 1
    return piece


def _marked(board: Topology, territories: tuple[int, ...]) -> vec[i64]:
    marks = filled(board.size, 0)
    for territory in territories:
        marks[territory] = 1
    return marks


def _is_frozen_whole(board: Topology, frozen: vec[i64], territory: i64) -> bool:
    """Whether all of this territory's continent is frozen."""
    return all(frozen[member] == 1 for member in board.members[board.continent[territory]])


def _around(board: Topology, territory: i64) -> list[int]:
    exits, entries = board.neighbours[territory], board.approaches[territory]
    return [int(t) for t in exits] + [int(t) for t in entries]


def _cuts_a_route(board: Topology, frozen: vec[i64], piece: vec[i64]) -> bool:
    """Whether those around a frozen piece do not all reach each other, or one has no way in."""
    around = {other for each in piece for other in _around(board, each) if not frozen[other]}
    for other in around:
        if all(frozen[entry] == 1 for entry in board.approaches[other]):
            return True
    return not _are_joined(board, frozen, vec[i64](list(around)))


def _are_joined(board: Topology, frozen: vec[i64], territories: vec[i64]) -> bool:
    """Whether each of these territories reaches every other, without crossing a frozen one."""
    return len(territories) < 2 or (
        _reaches_all(board.neighbours, frozen, territories)
        and _reaches_all(board.approaches, frozen, territories)
    )


def _reaches_all(borders: vec[vec[i64]], frozen: vec[i64], territories: vec[i64]) -> bool:
    """Whether the first of the territories reaches the rest. The walk stops as soon as it has."""
    closed, wanted = frozen[:], filled(len(frozen), 0)
    for territory in territories:
        wanted[territory] = 1
    queue, lacking = territories[:1], len(territories) - 1
    closed[queue[0]] = 1
    visited: i64 = 0
    while lacking > 0 and visited < len(queue):
        for other in borders[queue[visited]]:
            if not closed[other]:
                closed[other] = 1
                lacking -= wanted[other]
                queue = append(queue, other)
        visited += 1
    return lacking == 0
