"""Missions by name, such as `asia+africa` and `destroy-red`: the deck, and each in words."""

from collections.abc import Mapping

from kamchatka.engine.codes import NONE
from kamchatka.engine.options import Mission
from kamchatka.game.rules import Rules
from kamchatka.maps import Board, objectives
from kamchatka.maps.internal import data_of, labelled
from kamchatka.messages import Message, enumerated

DESTROY = "destroy-"
# Each player's colour, in seat order.
Colours = Mapping[str, str]


def deck(board: Board, rules: Rules, colours: Colours) -> dict[str, str | None]:
    """Each mission, and for one to destroy a player its fallback.

    Where the map has several for one seat, the later ones are named like `destroy-red/hold-24`.
    """
    if rules.goal != "mission":
        return {}
    extra = board.extra_missions if rules.missions == 14 else ()
    cards: dict[str, str | None] = dict.fromkeys((*board.missions, *extra))
    by_seat = dict(enumerate(data_of(board).seat_fallbacks))
    for seat, colour in enumerate(colours.values()):
        first, *others = by_seat.get(seat) or [board.fallback_mission]
        cards[DESTROY + colour] = first
        cards |= {DESTROY + colour + objectives.OR + other: other for other in others}
    return cards


def for_engine(mission: str, fallback: str | None, board: Board, colours: Colours) -> Mission:
    if fallback is not None:
        victim = list(colours.values()).index(_victims_colour(mission))
        return Mission(victim, (), 0, 0, 0, for_engine(fallback, None, board, colours))
    wanted = objectives.parse(mission)
    continents = tuple(map(list(board.continents).index, wanted.continents))
    return Mission(NONE, continents, wanted.further_continents, wanted.territories, wanted.garrison)


def describe(mission: str, board: Board, colours: Colours) -> Message:
    """A mission in words, such as 'hold Asia and Africa'."""
    for player, colour in colours.items():
        if mission.startswith(DESTROY) and _victims_colour(mission) == colour:
            return Message("mission-destroy", player=player, colour=colour)
    wanted = objectives.parse(mission)
    land = Message("mission-hold-land", count=wanted.territories, armies=wanted.garrison)
    if not wanted.continent_count:
        return land
    parts = [labelled(board).continents[id].name for id in wanted.continents]
    if wanted.further_continents:
        kind = "further" if parts else "any"
        parts.append(Message(f"mission-{kind}-continents", count=wanted.further_continents))
    whole = Message("mission-hold-continents", continents=enumerated(parts))
    return Message("mission-either", continents=whole, land=land) if wanted.territories else whole


def _victims_colour(mission: str) -> str:
    return mission.removeprefix(DESTROY).partition(objectives.OR)[0]
