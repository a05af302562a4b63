"""What is worth knowing about a playable map: its counts, and what may be a slip."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kamchatka.engine.codes import MAX_PLAYERS
from kamchatka.maps import routes
from kamchatka.maps.board import Board
from kamchatka.messages import first_few
from kamchatka.reading import fold


@dataclass(frozen=True)
class MapReport:
    """A map that was read: its `board`, and `warnings` about what did not stop it."""

    board: Board
    _remarks: tuple[str, ...] = ()
    _one_way_is_meant: bool = False

    @property
    def warnings(self) -> tuple[str, ...]:
        one_way = [f"{here} to {there}" for here, there in one_way_borders(self.board)]
        is_slip = one_way and not self._one_way_is_meant
        slips = [f"borders lead one way only: {first_few(one_way)}"] if is_slip else []
        return (*self._remarks, *slips, *_odd_territories(self.board), *_odd_continents(self.board))

    def to_dict(self) -> dict[str, Any]:
        """What `kamchatka map check --json` prints."""
        board, one_way = self.board, len(one_way_borders(self.board))
        territories = board.territories.values()
        return {
            "name": board.name,
            "territories": len(territories),
            "continents": len(board.continents),
            "borders": (sum(len(each.neighbours) for each in territories) + one_way) // 2,
            "one_way": one_way,
            "cards": sum(each.card is not None for each in territories),
            "wilds": board.wilds,
            "missions": list(board.missions),
            "warnings": list(self.warnings),
        }


def one_way_borders(board: Board) -> list[tuple[str, str]]:
    borders = [(id, there) for id, each in board.territories.items() for there in each.neighbours]
    known = set(borders)
    return [(here, there) for here, there in borders if (there, here) not in known]


def _odd_territories(board: Board) -> Iterator[str]:
    territories = board.territories.values()
    if len(territories) < MAX_PLAYERS:
        yield f"there are too few territories for more than {len(territories)} players"
    names = Counter(fold(each.name) for each in territories)
    if alike := [each.id for each in territories if names[fold(each.name)] > 1]:
        yield f"territories share a name, so moves must use their ids: {first_few(alike)}"
    if cardless := [each.id for each in territories if not each.card]:
        yield f"there is no card for {first_few(cardless)}"
    bare = [each.id for each in territories if not each.outline]
    if 0 < len(bare) < len(territories):
        yield f"no outlines are drawn, since there is none for {first_few(bare)}"


def _odd_continents(board: Board) -> Iterator[str]:
    territories = board.territories
    inland = {
        id: [there for there in each.neighbours if territories[there].continent == each.continent]
        for id, each in territories.items()
    }
    approaches = routes.reverse(inland)
    either_way = {id: inland[id] + approaches[id] for id in inland}
    for continent in board.continents.values():
        joined = routes.reach(continent.territories[0], either_way, set())
        if len(joined) < len(continent.territories):
            yield f"the continent {continent.name} is in pieces"
        if not continent.bonus:
            yield f"the continent {continent.name} pays no bonus"
