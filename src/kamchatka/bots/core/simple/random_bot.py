"""The bot `random`."""

from typing import final

from kamchatka.bots.core.policy import Policy
from kamchatka.engine import legal
from kamchatka.engine.actions import Action
from kamchatka.engine.window import Window


@final
class RandomPolicy(Policy):
    """Any of the legal moves, with any of its legal numbers."""

    def decide(self, window: Window) -> Action:
        offers = legal.offers(window)
        offer = offers[self.generator.below(len(offers))]
        offer.action.count = offer.least + self.generator.below(offer.most - offer.least + 1)
        return offer.action
