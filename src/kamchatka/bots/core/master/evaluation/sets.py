"""When each player will trade a set, and what it will be worth by then."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core.evaluation.threats import Threats, set_chance
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.engine.cards import FULL_HAND, SET_SIZE
from kamchatka.engine.codes import MAX_PLAYERS, NONE, WILD
from kamchatka.engine.public import Public
from kamchatka.engine.topology import zeros

WILD_SHARE: Final = 0.046  # of the cards
SETS_AHEAD: Final = 12


@final
class Sets:
    """Figures by seat for the board last assessed. Only the `hand` of `seat` is known."""

    def __init__(self, threats: Threats, seat: i64, hand: tuple[int, ...]) -> None:
        public = threats.public
        self.threats = threats
        self.seat = seat
        self._known: i64 = len(hand)
        symbols = vec[i64]([public.board.symbol[card] for card in hand])
        self._chance_now = float(_has_set(public, symbols))
        self._chance_with_one_more = _chance_with_one_more(public, symbols)
        self._traded: i64 = NONE
        self._values = zeros(SETS_AHEAD)
        self.chance = zeros(MAX_PLAYERS)  # of holding a set in the next turn
        self.value = zeros(MAX_PLAYERS)  # of that set, after those that others must trade first
        self.later_value = zeros(MAX_PLAYERS)  # of a set that is held for as long as it may be

    def assess(self, expected: ExpectedBoard, order: vec[i64]) -> None:
        """`order` has the seats that are in, from the next to play."""
        if self._traded != expected.sets_traded:
            self._traded = expected.sets_traded
            for ahead in range(i64(SETS_AHEAD)):
                self._values[ahead] = self.threats.set_value(self._traded + ahead)
        hands = self.threats.hand
        forced: i64 = 0
        for wait in range(i64(len(order))):
            seat = order[wait]
            self.chance[seat] = self.chance_of(expected, seat, i64(int(hands[seat])))
            self.value[seat] = self._values[forced]
            forced += i64(hands[seat] >= FULL_HAND)
            sooner: i64 = 0
            for place in range(i64(len(order))):
                lead = hands[order[place]] - hands[seat]
                sooner += i64(lead > 0 or (lead == 0 and place < wait))
            self.later_value[seat] = self._values[sooner]

    def value_after(self, sets: i64) -> float:
        """What a set is worth after so many more have been traded."""
        return self._values[min(sets, i64(SETS_AHEAD - 1))]

    def chance_of(self, expected: ExpectedBoard, seat: i64, hand_size: i64) -> float:
        """The chance that a seat has a set among so many cards."""
        if seat != self.seat or (expected.traders >> seat) & 1 or hand_size < SET_SIZE:
            return set_chance(hand_size)
        if hand_size == self._known or self._chance_now == 1:
            return self._chance_now
        return self._chance_with_one_more if hand_size == self._known + 1 else set_chance(hand_size)


def _has_set(public: Public, symbols: vec[i64]) -> bool:
    is_set = False
    for last in range(i64(len(symbols))):
        is_set = is_set or _completes_set(public, symbols[:last], symbols[last])
    return is_set


def _completes_set(public: Public, symbols: vec[i64], symbol: i64) -> bool:
    for second in range(i64(len(symbols))):
        for first in range(second):
            if public.options.set_values.is_set(symbols[first], symbols[second], symbol):
                return True
    return False


def _chance_with_one_more(public: Public, symbols: vec[i64]) -> float:
    chance = 0.0
    for symbol in range(i64(WILD + 1)):
        if _completes_set(public, symbols, symbol):
            chance += WILD_SHARE if symbol == WILD else (1 - WILD_SHARE) / 3
    return chance
