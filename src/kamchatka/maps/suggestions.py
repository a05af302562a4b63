"""Continents and bonuses for a map whose author has not chosen them."""

import heapq
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from kamchatka.maps.checks import MAX_BONUS, MAX_NAME
from kamchatka.messages import Message

Key = TypeVar("Key", int, str)
Group = TypeVar("Group")


def bonus_for(members: Collection[Key], neighbours: Mapping[Key, Collection[Key]]) -> int:
    """A bonus from a continent's size, and from how many of its territories can be attacked.

    `neighbours` has those that can attack each. This gives the six bonuses of the classic board.
    """
    inside = set(members)
    exposed = sum(not inside.issuperset(neighbours[each]) for each in inside)
    least = 2 if len(inside) >= 4 else 1
    return min(max((4 * len(inside) + 7 * exposed - 6) // 10, least), MAX_BONUS)


def continents_for(neighbours: Mapping[Key, Collection[Key]]) -> list[list[Key]]:
    """Groups of neighbours, of like size and with few borders out: 3 of 12, and 6 of 42.

    The smallest group joins the neighbour that it is closest to, again and again.
    """
    wanted = max(1, min(len(neighbours) // 3, round(0.95 * len(neighbours) ** 0.5)))
    groups = {key: [key] for key in neighbours}
    group_of = {key: key for key in neighbours}
    queue = sorted((1, len(neighbours[key]), key) for key in neighbours)
    while queue and len(groups) > wanted:
        size, _, key = heapq.heappop(queue)
        if len(groups.get(key, ())) != size:
            continue
        borders = Counter(group_of[there] for here in groups[key] for there in neighbours[here])
        del borders[key]
        if borders:
            other = max(sorted(borders), key=lambda each: borders[each] / len(groups[each]) ** 1.5)
            group_of |= dict.fromkeys(groups[key], other)
            groups[other] += groups.pop(key)
            heapq.heappush(queue, (len(groups[other]), borders.total(), other))
    return sorted(map(sorted, groups.values()))


def name_for(
    members: Sequence[Key], names: Mapping[Key, str], neighbours: Mapping[Key, Collection[Key]]
) -> str:
    """A continent's name, after the territory that has the most neighbours within it."""
    inside = set(members)
    centre = max(members, key=lambda each: len(inside.intersection(neighbours[each])))
    return str(Message("map-continent-round", territory=names[centre]))[:MAX_NAME].strip()


def spread(
    chosen: Mapping[Key, Group], neighbours: Mapping[Key, Collection[Key]]
) -> dict[Key, Group]:
    """`chosen`, and for all that it leads to, the group that most of their neighbours have."""
    groups, edge = dict(chosen), list(chosen)
    while edge:
        votes: dict[Key, Counter[Group]] = {}
        for here in edge:
            for there in neighbours[here]:
                if there not in groups:
                    votes.setdefault(there, Counter())[groups[here]] += 1
        groups |= {key: counted.most_common(1)[0][0] for key, counted in votes.items()}
        edge = list(votes)
    return groups
