"""A board as arrays."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kamchatka.maps.board import Board
from kamchatka.maps.drawing.plane import Flags, Ints, Pair
from kamchatka.maps.report import one_way_borders


@dataclass(frozen=True)
class Graph:
    """`borders` has each joined pair once, lower index first; `one_way` says (from, to)."""

    size: int
    continent: Ints
    borders: Ints
    joined: frozenset[Pair]
    one_way: frozenset[Pair]

    @classmethod
    def of(cls, board: Board) -> "Graph":
        index, territories = board._index, board.territories.values()
        continents = {id: place for place, id in enumerate(board.continents)}
        directed = ((index[each.id], index[id]) for each in territories for id in each.neighbours)
        joined = frozenset((min(pair), max(pair)) for pair in directed)
        return cls(
            len(index),
            np.array([continents[each.continent] for each in territories]),
            np.array(sorted(joined)),
            joined,
            frozenset((index[here], index[there]) for here, there in one_way_borders(board)),
        )

    def between_continents(self, pairs: Ints) -> Flags:
        return np.asarray(self.continent[pairs[:, 0]] != self.continent[pairs[:, 1]])

    @cached_property
    def crossings(self) -> Ints:
        """The borders of continents that meet only here and there: a sea lies between those."""
        frontiers = self.borders[self.between_continents(self.borders)]
        meetings = np.sort(self.continent[frontiers], axis=1) @ [self.size, 1]
        _, which, counts = np.unique(meetings, return_inverse=True, return_counts=True)
        around: list[set[int]] = [set() for _ in range(self.size)]
        for here, there in self.joined:
            around[here].add(there)
            around[there].add(here)
        is_lone = np.array([around[a].isdisjoint(around[b]) for a, b in frontiers], dtype=bool)
        return np.asarray(frontiers[is_lone & (counts[which] <= 3)])
