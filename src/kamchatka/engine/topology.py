"""A board as numbers. Territories, continents and cards are indices."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.engine.codes import NONE, WILD

_ZEROS: Final = vec[float]([0.0] * 8192)


@final
class Topology:
    """Never changes, so all games on a board share one.

    A territory's card has the territory's index, and every wild card the index `wild`.
    """

    def __init__(
        self,
        names: list[str],
        neighbours: list[list[int]],
        continents: list[int],
        bonuses: list[int],
        symbols: list[int],
        wilds: int,
    ) -> None:
        self.size: i64 = len(names)
        self.names = tuple(names)
        self.neighbours = _nested(neighbours)
        self.approaches = _nested(_reverse(neighbours))
        self.continent = vec[i64](continents)
        self.members = _nested(_group(continents, len(bonuses)))
        self.first_member = vec[i64]([members[0] for members in self.members])
        self.bonus = vec[i64](bonuses)
        self.wild: i64 = self.size
        self.symbol = append(vec[i64](symbols), WILD)
        pictured = [card for card, symbol in enumerate(symbols) if symbol != NONE]
        self.cards = tuple(pictured + [len(names)] * wilds)

    def card_name(self, card: i64) -> str:
        return "wild" if card == self.wild else self.names[card]


def filled(length: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * length)


def zeros(length: i64) -> vec[float]:
    # Copying zeros is far quicker than writing them.
    return _ZEROS[:length] if length <= len(_ZEROS) else vec[float]([0.0] * length)


def _nested(rows: list[list[int]]) -> vec[vec[i64]]:
    return vec[vec[i64]]([vec[i64](row) for row in rows])


def _reverse(neighbours: list[list[int]]) -> list[list[int]]:
    approaches: list[list[int]] = [[] for _ in neighbours]
    for source, targets in enumerate(neighbours):
        for target in targets:
            approaches[target].append(source)
    return approaches


def _group(continents: list[int], count: int) -> list[list[int]]:
    members: list[list[int]] = [[] for _ in range(count)]
    for territory, continent in enumerate(continents):
        members[continent].append(territory)
    return members
