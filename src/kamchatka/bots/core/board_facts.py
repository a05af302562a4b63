"""Plain facts about the map, and plain moves, that several bots use."""

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.engine import actions
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import NONE
from kamchatka.engine.public import Public
from kamchatka.engine.topology import Topology, filled


def faces_others(board: Topology, owners: vec[i64], territory: i64) -> bool:
    """Whether there is anything to attack from here, on a real board or an imagined one."""
    owner = owners[territory]
    return any(owners[other] != owner for other in board.neighbours[territory])


def on_front(public: Public, territory: i64) -> bool:
    return faces_others(public.board, public.owner, territory)


def threat(public: Public, territory: i64) -> i64:
    """The most armies that could attack this territory from one place."""
    most: i64 = 0
    for other in public.board.approaches[territory]:
        if public.owner[other] != public.owner[territory] and public.armies[other] - 1 > most:
            most = public.armies[other] - 1
    return most


def distances_to(board: Topology, goals: vec[i64]) -> vec[i64]:
    """The borders to cross from each territory to the nearest goal; the board's size if none."""
    distance = filled(board.size, board.size)
    queue = vec[i64](capacity=board.size)
    for goal in goals:
        distance[goal] = 0
        queue = append(queue, goal)
    visited: i64 = 0
    while visited < len(queue):
        here = queue[visited]
        for other in board.approaches[here]:
            if distance[other] == board.size:
                distance[other] = distance[here] + 1
                queue = append(queue, other)
        visited += 1
    return distance


def safest_territory(public: Public, seat: i64) -> i64:
    own = [int(territory) for territory in public.territories_of(seat)]
    return max(own, key=lambda each: int(public.armies[each] - threat(public, each)))


def bring_up_reserves(public: Public) -> Action:
    """Move the largest stack that is behind the lines towards the front, or end the turn."""
    source, most = i64(NONE), i64(1)
    for own in public.territories_of(public.turn):
        if public.armies[own] > most and not on_front(public, own):
            source, most = own, public.armies[own]
    if source == NONE or public.fortified:
        return actions.end()
    foreign = vec[i64]([t for t in range(public.board.size) if public.owner[t] != public.turn])
    distance = distances_to(public.board, foreign)
    target = source
    for reachable in public.fortify_targets(source):
        if distance[reachable] < distance[target]:
            target = reachable
    return actions.fortify(source, target, most - 1)
