"""The chance that a player loses a territory, a continent or the game before their next turn."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kamchatka.analysis import effort, wording
from kamchatka.analysis.advice.attempts import best_attempt
from kamchatka.analysis.advice.threats import chance_of_set, new_armies
from kamchatka.analysis.perspective import Perspective
from kamchatka.bots.core.heuristics import entrances
from kamchatka.engine import turns
from kamchatka.engine.codes import NONE, OVER
from kamchatka.engine.state import State

HOPELESS_MARGIN = 10  # in armies: a force of less than half the defenders, by so many, cannot win


class Danger(NamedTuple):
    """The best `chance` that any one `rival` has, and the first `territory` that it is about."""

    chance: float = 0.0
    rival: int = NONE
    territory: int = NONE


class Dangers:
    """The threats on a board on which the asker's turn is over, or is taken to be.

    Each is what `threats` would say: the rival's exact chance if they put all their new armies to
    it. With very large stacks that takes too long: `are_known` is then false, and all are zero.
    """

    def __init__(self, asker: Perspective, board: State) -> None:
        self.asker, self.board = asker, board
        self.are_known = effort.largest_stack(board) <= effort.DANGER_STACK
        self._turns = list(self._rivals_turns()) if self.are_known else []

    def to_territory(self, territory: int) -> Danger:
        return self._of_losing([territory])

    def to_continent(self, continent: int) -> Danger:
        """The danger to the weakest way in."""
        return _worst(map(self.to_territory, entrances(self.board, continent)))

    def to_player(self, seat: int) -> Danger:
        """That a player is taken out, by anybody but the asker."""
        return self._of_losing(list(self.board.territories_of(seat)))

    def percent(self, danger: Danger) -> str:
        return wording.hedged(danger.chance, self.asker.is_in_fog)

    def _of_losing(self, territories: list[int]) -> Danger:
        if not territories:
            return Danger()
        holder, dangers = self.board.owner[territories[0]], [Danger(territory=territories[0])]
        for state in self._turns:
            if state.turn == holder:
                break
            if state.may_attack(state.turn, holder):
                dangers.append(Danger(self._chance(state, territories), state.turn, territories[0]))
        return _worst(dangers)

    def _chance(self, state: State, wanted: list[int]) -> float:
        bases, set_chance = list(state.territories_of(state.turn)), chance_of_set(self.asker, state)
        spare = sum(state.armies[each] - 1 for each in bases)
        defenders = sum(state.armies[each] for each in wanted)
        return sum(
            weight * best_attempt(state, bases, pool, wanted, effort.DANGER_CELLS).chance
            for pool, weight in zip(new_armies(state), (1 - set_chance, set_chance), strict=True)
            if weight and 2 * (spare + pool) + HOPELESS_MARGIN > defenders
        )

    def _rivals_turns(self) -> Iterator[State]:
        """The board at the start of each turn before the asker's next, if all pass."""
        me, state = self.asker.window.me, self.board.copy()
        if state.turn == me and state.phase != OVER:
            turns.pass_turn(state)
        while state.turn != me and state.phase != OVER and state.is_playing(me):
            if state.portals != self.asker.window.public.portals:
                state.set_portals(())  # nobody knows where they move to
            if not state.options.are_allied(me, state.turn):
                yield state.copy()
            turns.pass_turn(state)


def _worst(dangers: Iterable[Danger]) -> Danger:
    return max(dangers, key=lambda danger: danger.chance, default=Danger())
