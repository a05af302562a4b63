"""What a mission card asks for now, and whether that is done."""

from mypy_extensions import i64

from kamchatka.engine.chance import FOR_MISSIONS
from kamchatka.engine.codes import NONE, PLAYING, RESIGNED
from kamchatka.engine.options import Mission
from kamchatka.engine.public import Public
from kamchatka.engine.state import State


def objective(public: Public, seat: i64, card: i64) -> Mission:
    """The mission on `card`, or the fallback where its victim is not this seat's to destroy."""
    options = public.options
    mission = options.missions[card]
    if mission.victim == NONE:
        return mission
    fate = public.fate[mission.victim]
    stolen = fate != PLAYING and fate != seat and not options.stolen_kill_counts
    if mission.victim == seat or fate == RESIGNED or stolen:
        return options.fallback_mission
    return mission


def is_complete(public: Public, seat: i64, card: i64) -> bool:
    if not public.is_playing(seat):
        return False
    mission = objective(public, seat, card)
    if mission.victim != NONE:
        return not public.is_playing(mission.victim)
    return _holds_continents(public, seat, mission) and _holds_territories(public, seat, mission)


def _holds_continents(public: Public, seat: i64, mission: Mission) -> bool:
    if not all(public.holds_continent(seat, continent) for continent in mission.continents):
        return False
    if mission.further_continents == 0:
        return True
    held: i64 = 0
    for continent in range(i64(len(public.board.bonus))):
        held += i64(public.holds_continent(seat, continent))
    return held >= len(mission.continents) + mission.further_continents


def _holds_territories(public: Public, seat: i64, mission: Mission) -> bool:
    if public.held[seat] < mission.territories:
        return False
    garrisoned: i64 = 0
    for territory in public.territories_of(seat):
        garrisoned += i64(public.armies[territory] >= mission.garrison)
    return garrisoned >= mission.territories


def free_missions(state: State) -> list[int]:
    return [card for card in range(len(state.options.missions)) if card not in state.mission]


def deal_missions(state: State) -> None:
    """Give a mission to each seat that has none."""
    free = free_missions(state)
    for seat in range(state.options.players):
        if state.mission[seat] == NONE:
            state.mission[seat] = free.pop(state.chance.below(FOR_MISSIONS, len(free)))
