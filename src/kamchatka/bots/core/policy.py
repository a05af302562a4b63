"""What every built-in bot is: a decision for each phase."""

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine import actions, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import (
    ATTACKING,
    CLAIMING,
    DEFENDING,
    DEPLOYING,
    NONE,
    OCCUPYING,
    REINFORCING,
    UNCLAIMED,
)
from kamchatka.engine.guessing import guessed_window
from kamchatka.engine.public import Public
from kamchatka.engine.window import Window


class Policy:
    """A built-in bot. By default it sets up at random and defends with the most dice."""

    def __init__(self, generator: Generator) -> None:
        self.generator = generator
        self._guessed_turn: i64 = NONE
        self._guessed_board: Public | None = None

    def decide(self, window: Window) -> Action:
        """A legal move for the seat to move, whose window this is."""
        if window.public.is_fogged():
            window = self.guess(window)
        phase = window.public.phase
        if phase == ATTACKING:
            return self.attack(window)
        if phase == OCCUPYING:
            room = window.public.room(window.public.target)
            return actions.occupy(min(self.occupy(window), room))
        if phase == REINFORCING:
            return self.reinforce(window)
        if phase == DEPLOYING:
            return actions.place(self.deploy(window), 1)
        if phase == CLAIMING:
            return actions.claim(self.claim(window))
        if phase == DEFENDING:
            return actions.defend(self.defend(window))
        return actions.capital(self.name_capital(window))

    def claim(self, window: Window) -> i64:
        return self._any(window.public.territories_of(UNCLAIMED))

    def deploy(self, window: Window) -> i64:
        return self._any(setup.deploy_targets(window.public))

    def name_capital(self, window: Window) -> i64:
        return self._any(window.public.territories_of(window.me))

    def reinforce(self, window: Window) -> Action:
        """A trade or a placement."""
        raise NotImplementedError

    def attack(self, window: Window) -> Action:
        """An attack, a blitz, a fortification, or the end of the turn."""
        raise NotImplementedError

    def occupy(self, window: Window) -> i64:
        return window.public.armies[window.public.source] - 1

    def defend(self, window: Window) -> i64:
        return window.public.most_defence_dice(window.public.target)

    def guess(self, window: Window) -> Window:
        """The window with the fog filled in. What is guessed in a turn stands until it is seen."""
        public = window.public
        earlier = self._guessed_board if self._guessed_turn == public.turn_number() else None
        guess = guessed_window(window, self.generator, earlier)
        if not public.in_setup():
            self._guessed_turn, self._guessed_board = public.turn_number(), guess.public
        return guess

    def _any(self, territories: vec[i64]) -> i64:
        return territories[self.generator.below(len(territories))]
