"""Missions by name, such as `asia+africa` and `destroy-red`: the deck, and each in words."""

from collections.abc import Mapping

from kamchatka.engine.codes import NONE
from kamchatka.engine.options import Mission
from kamchatka.game.rules import Rules
from kamchatka.maps import Board, objectives
from kamchatka.messages import Message, enumerated

DESTROY = "destroy-"
# Each player's colour, in seat order.
Colours = Mapping[str, str]


def deck(board: Board, rules: Rules, colours: Colours) -> tuple[str, ...]:
    if rules.goal != "mission":
        return ()
    extra = board.extra_missions if rules.missions == 14 else ()
    return (*board.missions, *extra, *(DESTROY + colour for colour in colours.values()))


def for_engine(mission: str, board: Board, colours: Colours) -> Mission:
    if mission.startswith(DESTROY):
        return Mission(list(colours.values()).index(mission.removeprefix(DESTROY)), (), 0, 0, 0)
    wanted = objectives.parse(mission)
    continents = tuple(map(list(board.continents).index, wanted.continents))
    return Mission(NONE, continents, wanted.further_continents, wanted.territories, wanted.garrison)


def describe(mission: str, board: Board, colours: Colours) -> Message:
    """A mission in words, such as 'hold Asia and Africa'."""
    for player, colour in colours.items():
        if mission == DESTROY + colour:
            return Message("mission-destroy", player=player, colour=colour)
    wanted = objectives.parse(mission)
    if wanted.territories:
        return Message("mission-hold-land", count=wanted.territories, armies=wanted.garrison)
    parts = [board.continents[id].name for id in wanted.continents]
    if wanted.further_continents:
        parts.append(Message("mission-further-continents", count=wanted.further_continents))
    return Message("mission-hold-continents", continents=enumerated(parts))
