"""A board: its territories, borders, continents, cards and missions."""

import json
import pickle
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from types import MappingProxyType
from typing import Any
from weakref import WeakValueDictionary

from kamchatka import reading
from kamchatka.engine.codes import NONE, SYMBOLS
from kamchatka.engine.topology import Topology
from kamchatka.maps import checks, defaults, objectives

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Territory:
    """`neighbours` are those that can be attacked from here; `card` is its symbol, if any.

    `point` and `outline` (closed rings) are what the map says of its place, from the top left.
    """

    id: str
    name: str
    continent: str
    neighbours: tuple[str, ...]
    card: str | None = None
    point: Point | None = field(default=None, repr=False)
    outline: tuple[tuple[Point, ...], ...] = field(default=(), repr=False)


@dataclass(frozen=True, slots=True)
class Continent:
    id: str
    name: str
    bonus: int
    territories: tuple[str, ...]
    colour: str | None = field(default=None, repr=False)


class Board:
    """An immutable board. Get one from `load_board`, or from `Board.from_dict`.

    `missions` are those of the usual deck, apart from the ones that name a colour;
    `extra_missions` join them under the rule `missions=14`. A board given none makes its own.
    `fallback_mission` replaces a mission to destroy a player where that cannot be done.
    """

    def __init__(
        self,
        name: str,
        continents: Iterable[Continent],
        territories: Iterable[Territory],
        *,
        wilds: int = 2,
        missions: Iterable[str] = (),
        extra_missions: Iterable[str] = (),
        fallback_mission: str | None = None,
    ) -> None:
        self._name = name
        self._continents = {continent.id: continent for continent in continents}
        self._territories = {territory.id: territory for territory in territories}
        self._wilds = wilds
        self._missions = tuple(missions)
        self._extra_missions = tuple(extra_missions)
        named = self._missions + self._extra_missions
        faults = checks.faults(self._territories, self._continents, named)
        checks.refuse([*faults, *checks.bad_fallback(fallback_mission, len(self._territories))])
        if not self._missions:
            made = defaults.fitting_missions(self._territories, self._continents)
            self._missions = tuple(mission for mission in made if mission not in named)
        self._usual_fallback = objectives.fallback(self._missions, len(self._territories))
        self._fallback_mission = fallback_mission or self._usual_fallback

    @property
    def name(self) -> str:
        return self._name

    @property
    def territories(self) -> Mapping[str, Territory]:
        return MappingProxyType(self._territories)

    @property
    def continents(self) -> Mapping[str, Continent]:
        return MappingProxyType(self._continents)

    @property
    def wilds(self) -> int:
        return self._wilds

    @property
    def missions(self) -> tuple[str, ...]:
        return self._missions

    @property
    def extra_missions(self) -> tuple[str, ...]:
        return self._extra_missions

    @property
    def fallback_mission(self) -> str:
        return self._fallback_mission

    def territory(self, name: str) -> Territory:
        """The territory with this id or display name, in any letter case, or a `ValueError`."""
        id = self._find(name)
        if id is None:
            raise reading.unknown("territory", name, self._territories)
        return self._territories[id]

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Board":
        """Read the format `kamchatka.map/1`, or raise `InvalidBoard`."""
        from kamchatka.maps.formats.native import read_native

        return read_native(data).board

    def to_dict(self) -> dict[str, Any]:
        from kamchatka.maps.formats.native import write_board

        return write_board(self)

    def geometry(self) -> dict[str, Any]:
        """The board's drawing as JSON data: outlines, token places, lanes and lettering."""
        from kamchatka.maps.drawing.geometry import geometry

        return geometry(self)

    def svg(self) -> str:
        """The empty board as a picture. A notebook shows it by itself."""
        from kamchatka.maps.drawing.svg import draw

        return draw(self)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Board) and self._contents == other._contents)

    def __hash__(self) -> int:
        return hash((self._name, len(self._territories)))

    def __repr__(self) -> str:
        continents = reading.counted(len(self._continents), "continent")
        return f"<Board {self._name}: {len(self._territories):,} territories, {continents}>"

    def __reduce__(self) -> tuple[Any, ...]:
        from kamchatka.maps.loading import from_reference, is_bundled

        if is_bundled(self):
            return from_reference, (self._name,)
        return _unpickle, (self._digest, self._pickled)

    def __deepcopy__(self, memo: object) -> "Board":
        return self

    def _find(self, name: object) -> str | None:
        if not isinstance(name, str):
            return None
        return name if name in self._territories else self._by_folded_name.get(reading.fold(name))

    @cached_property
    def _contents(self) -> tuple[object, ...]:
        parts = tuple(self._continents.values()), tuple(self._territories.values())
        missions = self._missions, self._extra_missions, self._fallback_mission
        return self._name, parts, self._wilds, missions

    @cached_property
    def _digest(self) -> str:
        """Equal boards have the same digest, in any process."""
        return blake2b(json.dumps(self.to_dict()).encode(), digest_size=16).hexdigest()

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps({name: getattr(self, name) for name in _STORED})

    @cached_property
    def _border_count(self) -> int:
        return sum(len(territory.neighbours) for territory in self._territories.values())

    @cached_property
    def _by_folded_name(self) -> dict[str, str | None]:
        """A display name that two territories share finds neither, and an id wins over a name."""
        found: dict[str, str | None] = {}
        for territory in self._territories.values():
            key = reading.fold(territory.name)
            found[key] = None if key in found else territory.id
        return found | {id: id for id in self._territories}

    @cached_property
    def _ids(self) -> tuple[str, ...]:
        return tuple(self._territories)

    @cached_property
    def _index(self) -> dict[str, int]:
        return {id: index for index, id in enumerate(self._territories)}

    @cached_property
    def _topology(self) -> Topology:
        territories = self._territories.values()
        continent_index = {id: index for index, id in enumerate(self._continents)}
        return Topology(
            names=[territory.name for territory in territories],
            neighbours=[[self._index[id] for id in each.neighbours] for each in territories],
            continents=[continent_index[territory.continent] for territory in territories],
            bonuses=[continent.bonus for continent in self._continents.values()],
            symbols=[SYMBOLS.index(each.card) if each.card else NONE for each in territories],
            wilds=self._wilds,
        )


_STORED = (
    *("_name", "_continents", "_territories", "_wilds"),
    *("_missions", "_extra_missions", "_usual_fallback", "_fallback_mission"),
)
# A worker is sent the same board with every job. The last few outlive the jobs that used them.
_unpickled: WeakValueDictionary[str, Board] = WeakValueDictionary()
_recent: deque[Board] = deque(maxlen=2)


def _unpickle(digest: str, pickled: bytes) -> Board:
    """The board, built once in this process, and not checked again."""
    board = _unpickled.get(digest)
    if board is None:
        board = Board.__new__(Board)
        vars(board).update(pickle.loads(pickled), _digest=digest, _pickled=pickled)
        _unpickled[digest] = board
        _recent.append(board)
    return board
