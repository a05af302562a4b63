"""A record cut into turns, and each turn into battles and the moves between them."""

from itertools import pairwise
from typing import NamedTuple

from kamchatka.analysis.perspective import Perspective
from kamchatka.engine.codes import OVER
from kamchatka.engine.projection import Projection
from kamchatka.engine.state import State
from kamchatka.game import events
from kamchatka.game.internal import playthrough_of, setting_of
from kamchatka.game.moves import Roll
from kamchatka.game.replay import play_through


class Fight(NamedTuple):
    """A `Fought` event as it truly was, from so many `attackers` and `defenders`.

    `steady_stop` is the stop of a blitz with steady dice, and otherwise None.
    """

    player: str
    defender: str
    source: int
    target: int
    attackers: int
    defenders: int
    rolls: tuple[Roll, ...]
    attacker_losses: int
    defender_losses: int
    steady_stop: int | None


class PlayedBattle(NamedTuple):
    """Rolls in a row between the same two territories, however they were asked for."""

    moves: range
    fought: list[Fight]


class TurnIndex:
    """A replayed record: `states[n]` is the game after n `steps`.

    `turns` are ranges of those numbers, and leave out the setup.
    """

    def __init__(self, record: str) -> None:
        self.states: list[State] = []
        for game in play_through(record):
            self.states.append(playthrough_of(game).state)
        self.game, self.setting, self.steps = game, setting_of(game), game.steps
        self.opening = next((n for n, s in enumerate(self.states) if not s.in_setup()), None)
        self.turns = [] if self.opening is None else self._turns(self.opening)

    def perspective(self, move: int, seat: int | None = None) -> Perspective:
        """What a seat, by default the one whose turn it was, knew after so many moves."""
        state = self.states[move]
        return Perspective(
            self.setting, Projection(state).window(state.turn if seat is None else seat)
        )

    def battles(self, turn: range) -> list[PlayedBattle]:
        found: list[PlayedBattle] = []
        for move in turn:
            for event in self.steps[move].events:
                if not isinstance(event, events.Fought):
                    continue
                start, fought = move, [self._fight(event, move)]
                if found and self._goes_on(found[-1], fought[0], move):
                    last = found.pop()
                    start, fought = last.moves.start, last.fought + fought
                found.append(PlayedBattle(range(start, move + 1), fought))
        return found

    def events_in(self, turn: range) -> list[events.Event]:
        return [event for step in self.steps[turn.start : turn.stop] for event in step.events]

    def _fight(self, event: events.Fought, move: int) -> Fight:
        before, after = self.states[move], self.states[move + 1]
        attackers, defenders = before.armies[after.source], before.armies[after.target]
        is_steady = after.blitzing and after.options.has_steady_dice
        return Fight(
            event.player,
            str(event.defender),
            *(after.source, after.target, attackers, defenders),
            event.rolls,
            attackers - after.armies[after.source],
            defenders - after.armies[after.target],
            after.declared_stop if is_steady else None,
        )

    def _goes_on(self, battle: PlayedBattle, fight: Fight, move: int) -> bool:
        """Whether a roll is part of a battle: between its rolls, no army may move."""
        last = battle.fought[-1]
        is_same = (last.source, last.target) == (fight.source, fight.target)
        return is_same and self.states[battle.moves.stop].armies == self.states[move].armies

    def _turns(self, opening: int) -> list[range]:
        states, last = self.states, len(self.states) - 1
        ends = [
            move
            for move, (before, after) in enumerate(pairwise(states[opening:]), opening + 1)
            if move == last or after.phase == OVER or after.turns_ended > before.turns_ended
        ]
        return [range(*pair) for pair in pairwise([opening, *ends])]
