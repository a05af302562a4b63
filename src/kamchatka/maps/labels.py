"""The names that players are shown, where a map's own are repeated or are only numbers.

No two labels are alike in any letter case, and none spells another's id, so each can be typed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

from kamchatka.reading import fold

_WILD_CARD = "wild"


def of_continents(names: Mapping[str, str]) -> dict[str, str]:
    """Labels by id: the continent `3` is `#3`, and a second `Asia` is `Asia 2`."""
    wanted = {id: f"#{name}" if _is_number(name) else name for id, name in names.items()}
    return _numbered(wanted, names)


def of_territories(places: Mapping[str, tuple[str, str]]) -> dict[str, str]:
    """Labels by id, from each territory's name and its continent's label.

    `7` is `Coast 7`, a `Mill` in each of two continents is `Mill (Coast)`, and a second in one
    continent is `Mill 2`.
    """
    continents_with: defaultdict[str, set[str]] = defaultdict(set, {_WILD_CARD: {""}})
    for name, continent in places.values():
        continents_with[fold(name)].add(continent)

    def label(name: str, continent: str) -> str:
        if _is_number(name) and not _is_number(continent.removeprefix("#")):
            return f"{continent} {name}"
        marked = f"#{name}" if _is_number(name) else name
        return f"{marked} ({continent})" if len(continents_with[fold(name)]) > 1 else marked

    names = {id: name for id, (name, _) in places.items()}
    return _numbered({id: label(*place) for id, place in places.items()}, names)


def _is_number(name: str) -> bool:
    return name[0].isdigit() and not any(map(str.isalpha, name))


def _numbered(wanted: Mapping[str, str], names: Mapping[str, str]) -> dict[str, str]:
    """The wanted labels, with a number after each that already means another."""
    uses = Counter(map(fold, names.values()))
    # What a word meant before there were labels, it still means.
    meaning = {key: id for id, name in names.items() if uses[key := fold(name)] == 1}
    meaning |= {id: id for id in names}
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    labels = {}
    for id, stem in wanted.items():
        label = stem
        while meaning.setdefault(fold(label), id) != id:
            label = f"{stem} {next(numbers[fold(stem)])}"
        labels[id] = label
    return labels
