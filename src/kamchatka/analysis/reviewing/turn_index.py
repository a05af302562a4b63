"""A record cut into turns, and each turn into battles and the moves between them."""

from typing import NamedTuple

from kamchatka.engine.codes import OVER
from kamchatka.engine.state import State
from kamchatka.game import events
from kamchatka.game.moves import Roll
from kamchatka.game.replay import play_through


class Span(NamedTuple):
    """The moves from `start` to `end`, counted by how many had been made before."""

    start: int
    end: int


class Fight(NamedTuple):
    """Rolls in a row between the same two territories, however they were asked for."""

    span: Span
    fought: tuple[events.Fought, ...]

    @property
    def rolls(self) -> list[Roll]:
        return [roll for each in self.fought for roll in each.rolls]


class Chronicle:
    """`states[n]` is the game after n of its `steps`. `turns` leaves out the setup."""

    def __init__(self, record: str) -> None:
        self.states: list[State] = []
        for game in play_through(record):
            self.states.append(game._state)
        self.game, self.setting, self.steps = game, game._setting, game.steps
        self.opening = next((n for n, s in enumerate(self.states) if not s.in_setup()), None)
        self.turns = self._turns()

    def fights(self, turn: Span) -> list[Fight]:
        found: list[Fight] = []
        for move in range(*turn):
            for event in self.steps[move].events:
                if not isinstance(event, events.Fought):
                    continue
                if found and self._goes_on(found[-1], event, move):
                    last = found.pop()
                    found.append(Fight(Span(last.span.start, move + 1), (*last.fought, event)))
                else:
                    found.append(Fight(Span(move, move + 1), (event,)))
        return found

    def happenings(self, turn: Span) -> list[events.Event]:
        return [event for step in self.steps[turn.start : turn.end] for event in step.events]

    def _goes_on(self, fight: Fight, event: events.Fought, move: int) -> bool:
        """Between its rolls a defender may be asked, but no army may move."""
        last = fight.fought[-1]
        is_same = (last.source, last.target) == (event.source, event.target)
        return is_same and self.states[fight.span.end].armies == self.states[move].armies

    def _turns(self) -> list[Span]:
        turns: list[Span] = []
        if self.opening is None:
            return turns
        start = self.opening
        for move in range(start + 1, len(self.states)):
            state, is_last = self.states[move], move == len(self.states) - 1
            if is_last or state.phase == OVER or state.turns_ended > self.states[start].turns_ended:
                turns.append(Span(start, move))
                start = move
        return turns
