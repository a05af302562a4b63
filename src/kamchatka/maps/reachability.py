"""What can be reached from where. Each walk takes time in proportion to the borders."""

from collections.abc import Iterable, Mapping

Borders = Mapping[str, Iterable[str]]
LEAST_MAINLAND = 1 / 3  # its share of the territories, where a dead end is larger


def reach(start: str, borders: Borders, seen: set[str]) -> list[str]:
    """All that `start` leads to, nearest first. It avoids `seen`, and adds to it."""
    found = [start]
    seen.add(start)
    for here in found:
        for there in borders[here]:
            if there not in seen:
                seen.add(there)
                found.append(there)
    return found


def reverse(borders: Borders) -> dict[str, list[str]]:
    """For each territory, those that lead to it."""
    entries: dict[str, list[str]] = {id: [] for id in borders}
    for here, neighbours in borders.items():
        for there in neighbours:
            entries[there].append(here)
    return entries


def mutually_reachable(borders: Borders) -> list[list[str]]:
    """The strongly connected parts, by Kosaraju's method, each in the map's order."""
    entries, seen = reverse(borders), set[str]()
    parts = [reach(id, entries, seen) for id in _finished(borders)[::-1] if id not in seen]
    place = {id: index for index, id in enumerate(borders)}
    ordered = [sorted(part, key=place.__getitem__) for part in parts]
    return sorted(ordered, key=lambda part: place[part[0]])


def mainland(borders: Borders, parts: list[list[str]]) -> list[str]:
    """The part that leads to all the others, unless it is small or there is none: the largest."""
    first = _finished(borders)[-1]
    source = next(part for part in parts if first in part)
    is_large = len(source) > 1 and len(source) >= LEAST_MAINLAND * len(borders)
    if is_large and len(reach(first, borders, set())) == len(borders):
        return source
    return max(parts, key=lambda part: (len(part), part is source))


def _finished(borders: Borders) -> list[str]:
    """Territories in the order in which a depth-first walk is done with them."""
    order: list[str] = []
    seen: set[str] = set()
    stack = [("", iter(borders))]
    while stack:
        there = next((id for id in stack[-1][1] if id not in seen), None)
        if there is None:
            order.append(stack.pop()[0])
        else:
            seen.add(there)
            stack.append((there, iter(borders[there])))
    return order[:-1]
