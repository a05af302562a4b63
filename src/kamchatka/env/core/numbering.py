"""The numbered actions of a board: which are legal, and the move that each one makes.

Two moves would need too many numbers, and take two actions instead: a fortification, and a trade
with a choice of bonus. `opened` is the first of the two while the second is awaited, or else NONE.
"""

from itertools import accumulate
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine import actions, cards, legal
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import DEPLOYING, NAMING_CAPITALS, NONE
from kamchatka.engine.legal import Offer
from kamchatka.engine.topology import Topology
from kamchatka.engine.window import Window

AMOUNTS: Final = 3
OCCUPATIONS: Final = 5
ATTACKS: Final = 4  # a blitz, or one roll of 1, 2 or 3 dice
DEFENCES: Final = 3
# The symbols of every kind of set; 3 is a wild.
SETS: Final[list[list[int]]] = [
    *([0, 0, 0], [1, 1, 1], [2, 2, 2], [0, 1, 2]),
    *([0, 0, 3], [0, 1, 3], [0, 2, 3], [1, 1, 3], [1, 2, 3], [2, 2, 3]),
    *([0, 3, 3], [1, 3, 3], [2, 3, 3], [3, 3, 3]),
]


@final
class ActionNumbering:
    """Each block of actions begins at the number in the field that is named for it.

    Attacks are numbered by the fixed board's borders, not by a game's present `exits`: a trained
    policy needs a number to mean the same in every position.
    """

    def __init__(self, board: Topology) -> None:
        self.board = board
        degrees = [len(board.neighbours[source]) for source in range(board.size)]
        self.first_edge = vec[i64](list(accumulate(degrees, initial=0)))
        self.sources = vec[i64]([s for s, degree in enumerate(degrees) for _ in range(degree)])
        self.targets = vec[i64]([t for s in range(board.size) for t in board.neighbours[s]])
        self.pick: i64 = 0
        self.place: i64 = self.pick + board.size
        self.trade: i64 = self.place + AMOUNTS * board.size
        self.attack: i64 = self.trade + len(SETS)
        self.defend: i64 = self.attack + ATTACKS * len(self.targets)
        self.occupy: i64 = self.defend + DEFENCES
        self.fortify_from: i64 = self.occupy + OCCUPATIONS
        self.fortify_to: i64 = self.fortify_from + board.size
        self.end: i64 = self.fortify_to + AMOUNTS * board.size
        self.size: i64 = self.end + 1

    def mask(self, window: Window, opened: i64) -> bytearray:
        """A 1 for each legal action. No two of those make the same move."""
        mask = bytearray(self.size)
        if opened == NONE:
            for offer in legal.offers(window):
                self._allow(mask, offer)
        elif self.is_trade(opened):
            for territory in _bonus_choices(window, SETS[opened - self.trade]):
                mask[opened if territory == NONE else self.pick + territory] = 1
        else:
            source = opened - self.fortify_from
            spare = window.public.armies[source] - 1
            for target in window.public.fortify_targets(source):
                _allow_amounts(mask, self.fortify_to + AMOUNTS * target, AMOUNTS, 1, spare)
        return mask

    def move(self, window: Window, opened: i64, number: i64) -> Action | None:
        """What a legal action does; None if it only opens a move."""
        public = window.public
        if number < self.place:
            return self._picked(window, opened, number - self.pick)
        if number < self.trade:
            offset = number - self.place
            most = 1 if public.phase == DEPLOYING else public.to_place
            return actions.place(offset // AMOUNTS, amount(offset % AMOUNTS, AMOUNTS, 1, most))
        if number < self.attack:
            symbols = SETS[number - self.trade]
            return _trade(window, symbols, NONE) if number == opened else _only_way(window, symbols)
        if number < self.defend:
            return self._attack(number)
        if number < self.occupy:
            return actions.defend(number - self.defend + 1)
        if number < self.fortify_from:
            least, most = public.least_occupation, public.armies[public.source] - 1
            return actions.occupy(amount(number - self.occupy, OCCUPATIONS, least, most))
        if number < self.fortify_to:
            return None
        if number < self.end:
            source, offset = opened - self.fortify_from, number - self.fortify_to
            armies = amount(offset % AMOUNTS, AMOUNTS, 1, public.armies[source] - 1)
            return actions.fortify(source, offset // AMOUNTS, armies)
        return actions.end()

    def is_trade(self, number: i64) -> bool:
        return self.trade <= number < self.attack

    def _attack(self, number: i64) -> Action:
        edge, dice = (number - self.attack) // ATTACKS, (number - self.attack) % ATTACKS
        source, target = self.sources[edge], self.targets[edge]
        return actions.attack(source, target, dice) if dice else actions.blitz(source, target, 1)

    def _picked(self, window: Window, opened: i64, territory: i64) -> Action:
        if opened != NONE:
            return _trade(window, SETS[opened - self.trade], territory)
        if window.public.phase == NAMING_CAPITALS:
            return actions.capital(territory)
        return actions.claim(territory)

    def _allow(self, mask: bytearray, offer: Offer) -> None:
        action = offer.action
        kind = action.kind
        if kind == actions.BLITZ:
            mask[self._first_attack(action)] = 1
        elif kind == actions.ATTACK:
            _allow_run(mask, self._first_attack(action) + 1, offer.most)
        elif kind == actions.FORTIFY:
            mask[self.fortify_from + action.source] = 1
        elif kind == actions.PLACE:
            _allow_amounts(mask, self.place + AMOUNTS * action.target, AMOUNTS, 1, offer.most)
        elif kind == actions.OCCUPY:
            _allow_amounts(mask, self.occupy, OCCUPATIONS, offer.least, offer.most)
        elif kind == actions.DEFEND:
            _allow_run(mask, self.defend, offer.most)
        elif kind == actions.TRADE:
            symbols: list[int] = [self.board.symbol[card] for card in action.cards]
            mask[self.trade + SETS.index(sorted(symbols))] = 1
        elif kind == actions.END:
            mask[self.end] = 1
        else:
            mask[self.pick + action.target] = 1

    def _first_attack(self, action: Action) -> i64:
        """The first action across this border."""
        edge = self.first_edge[action.source]
        while self.targets[edge] != action.target:
            edge += 1
        return self.attack + ATTACKS * edge


def amount(step: i64, steps: i64, least: i64, most: i64) -> i64:
    """One of so many evenly spaced numbers, rounded down."""
    return least + (most - least) * step // (steps - 1)


def _allow_amounts(mask: bytearray, first: i64, steps: i64, least: i64, most: i64) -> None:
    """Allow only the highest of steps that come to the same number, so always the last."""
    for step in range(steps - 1):
        if amount(step, steps, least, most) != amount(step + 1, steps, least, most):
            mask[first + step] = 1
    mask[first + steps - 1] = 1


def _allow_run(mask: bytearray, first: i64, length: i64) -> None:
    for number in range(first, first + length):
        mask[number] = 1


def _bonus_choices(window: Window, symbols: list[int]) -> list[int]:
    """Where such a set can put its bonus; also NONE, if it can be made of cards that earn none."""
    public = window.public
    fitting = tuple([card for card in window.hand if public.board.symbol[card] in symbols])
    choices = cards.bonus_territories(public, fitting)
    if not cards.bonus_territories(public, _trade(window, symbols, NONE).cards):
        choices.append(NONE)
    return choices


def _only_way(window: Window, symbols: list[int]) -> Action | None:
    choices = _bonus_choices(window, symbols)
    return None if len(choices) > 1 else _trade(window, symbols, choices[0])


def _trade(window: Window, symbols: list[int], bonus: i64) -> Action:
    """Trade such a set, if possible keeping cards of own territories for a later bonus."""
    public, wanted = window.public, symbols.copy()
    hand = sorted(window.hand)
    own = [card for card in hand if card != public.board.wild and public.owner[card] == window.me]
    preferred = [card for card in own if card == bonus]
    preferred += [card for card in hand if card not in own]
    preferred += [card for card in own if card != bonus]
    traded = []
    for card in preferred:
        symbol: int = public.board.symbol[card]
        if symbol in wanted:
            wanted.remove(symbol)
            traded.append(card)
    return actions.trade(tuple(sorted(traded)), bonus)
