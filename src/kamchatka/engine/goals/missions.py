"""Secret Mission: everybody is dealt one, and the first to complete theirs wins."""

from typing import final

from mypy_extensions import i64

from kamchatka.engine import victory
from kamchatka.engine.chance import FOR_MISSIONS
from kamchatka.engine.codes import MISSION_COMPLETE, NONE, PLAYING, RESIGNED
from kamchatka.engine.goals.goal import Goal
from kamchatka.engine.options import Mission
from kamchatka.engine.public import Public
from kamchatka.engine.state import State
from kamchatka.engine.window import Window


@final
class SecretMissions(Goal):
    def deal(self, state: State) -> None:
        free = _free_missions(state)
        for seat in range(state.options.players):
            if state.mission[seat] == NONE:
                state.mission[seat] = free.pop(state.chance.below(FOR_MISSIONS, len(free)))

    def wins_at_end_of_turn(self, state: State) -> bool:
        return _wins(state, state.turn) or self.wins_after_move(state, state.turn)

    def wins_after_move(self, state: State, mover: i64) -> bool:
        """The mover's mission counts first, then the others' in seat order."""
        seat = mover
        for _ in range(state.options.players if state.options.wins_at_once else 0):
            if _wins(state, seat):
                return True
            seat = state.after(seat)
        return False

    def is_met(self, window: Window) -> bool:
        public = window.public
        return not public.in_setup() and is_complete(public, window.me, window.mission)

    def guess(self, state: State, window: Window) -> None:
        for known, card in enumerate(state.revealed_missions):
            state.mission[known] = card
        if window.me != NONE:
            state.mission[window.me] = window.mission
        for seat in range(state.options.players):
            if state.mission[seat] == NONE:
                # A mission that is already complete would most likely have ended the game.
                free = _free_missions(state)
                likely = [card for card in free if not is_complete(state, seat, card)] or free
                state.mission[seat] = likely[state.chance.generator.below(len(likely))]


def objective(public: Public, seat: i64, card: i64) -> Mission:
    """The mission on `card`, or the fallback where its victim is not this seat's to destroy."""
    options = public.options
    mission = options.missions[card]
    if mission.victim == NONE:
        return mission
    fate = public.fate[mission.victim]
    stolen = fate != PLAYING and fate != seat and not options.stolen_kill_counts
    if mission.victim == seat or fate == RESIGNED or stolen:
        return options.fallback_of(mission)
    return mission


def is_complete(public: Public, seat: i64, card: i64) -> bool:
    """Whether the seat has done what `card` asks. A card that is unknown, NONE, is never done."""
    if card == NONE or not public.is_playing(seat):
        return False
    mission = objective(public, seat, card)
    if mission.victim != NONE:
        return not public.is_playing(mission.victim)
    if mission.has_continents and _holds_continents(public, seat, mission):
        return True
    return mission.territories > 0 and _holds_territories(public, seat, mission)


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


def _free_missions(state: State) -> list[int]:
    return [card for card in range(len(state.options.missions)) if card not in state.mission]


def _wins(state: State, seat: i64) -> bool:
    if not is_complete(state, seat, state.mission[seat]):
        return False
    victory.end_game(state, [seat], MISSION_COMPLETE)
    return True
