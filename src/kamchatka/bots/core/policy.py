"""What every built-in bot is: a decision for each phase."""

from mypy_extensions import i64

from kamchatka.engine import actions, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import (
    ATTACKING,
    CLAIMING,
    DEFENDING,
    DEPLOYING,
    OCCUPYING,
    REINFORCING,
    UNCLAIMED,
)
from kamchatka.engine.window import Window


class Policy:
    """A built-in bot. By default it sets up at random and defends with the most dice."""

    def __init__(self, generator: Generator) -> None:
        self.generator = generator

    def decide(self, window: Window) -> Action:
        """A legal move for the seat to move, whose window this is."""
        phase = window.public.phase
        if phase == ATTACKING:
            return self.attack(window)
        if phase == OCCUPYING:
            return actions.occupy(self.occupy(window))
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
        return self.any_territory(window, UNCLAIMED)

    def deploy(self, window: Window) -> i64:
        return self.any_territory(window, setup.deploying_for(window.public))

    def name_capital(self, window: Window) -> i64:
        return self.any_territory(window, window.me)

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

    def any_territory(self, window: Window, owner: i64) -> i64:
        territories = window.public.territories_of(owner)
        return territories[self.generator.below(len(territories))]
