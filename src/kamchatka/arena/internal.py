"""What the arena and its commands may use of its public classes, beyond what those promise."""

from typing import Any, Protocol, TypeVar

from kamchatka.arena.results import GameResult
from kamchatka.arena.standings import Standings

_Standings_co = TypeVar("_Standings_co", bound=Standings, covariant=True)


class _Contest(Protocol[_Standings_co]):
    def _new_standings(self) -> _Standings_co: ...
    def _parameters(self) -> dict[str, Any]: ...


def empty_standings(contest: _Contest[_Standings_co]) -> _Standings_co:
    return contest._new_standings()


def parameters_of(contest: _Contest[Standings]) -> dict[str, Any]:
    return contest._parameters()


def add_result(standings: Standings, result: GameResult) -> bool:
    """Count the next game, and return whether more would be wasted."""
    standings._add(result)
    return standings._is_settled()
