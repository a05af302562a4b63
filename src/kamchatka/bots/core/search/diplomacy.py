"""The searching bots' truces, judged by valuing the game with and without each."""

from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import expected_board_of
from kamchatka.bots.core.search.turn_plan import root_plan
from kamchatka.bots.core.search.turn_search import TurnSearch
from kamchatka.bots.core.truce_sense import armies_facing, offers_received, stands_in_the_way
from kamchatka.engine import truces
from kamchatka.engine.codes import MAX_PLAYERS, NONE
from kamchatka.engine.public import Public, Truce
from kamchatka.engine.topology import filled
from kamchatka.engine.window import Window

OFFERED_TURNS: Final = 3
ROUNDS_BETWEEN_OFFERS: Final = 3  # to the same player, and twice as many after each refusal
NODES: Final = 80
# The evaluation sees one round of a truce, and not the armies that both sides save in the rest.
# So a truce pays unless it seems to cost more than this share of the chance of winning.
PEACE_DIVIDEND: Final = 0.15
FIRST_STRIKE: Final = 0.03  # what the offerer gives up, since the acceptor may attack first
RUNAWAY: Final = 0.55  # a player with this chance of winning has to be fought


def offer_to_accept(window: Window, evaluator: Evaluator, peace: float) -> i64:
    """The seat whose truce leaves this one the best turn; NONE if no truce pays.

    `peace` is added to the `PEACE_DIVIDEND`.
    """
    offers = [each for each in offers_received(window) if _is_partner(window, evaluator, each[0])]
    if not offers:
        return NONE
    best, most = i64(NONE), _best_turn(evaluator) * (1 - PEACE_DIVIDEND - peace)
    for other, turns in offers:
        value = _best_turn(_under_truce(evaluator, (other, int(window.me), turns)))
        if value >= most:
            best, most = other, value
    return best


@final
class OfferMaker:
    """Chooses whom to offer a truce, and remembers who has refused."""

    def __init__(self) -> None:
        self._next_round = filled(MAX_PLAYERS, 0)
        self._wait = filled(MAX_PLAYERS, ROUNDS_BETWEEN_OFFERS)

    def choose(self, window: Window, evaluator: Evaluator, peace: float) -> i64:
        """The one neighbour to ask as the turn ends, where both would gain; or NONE."""
        public, me = window.public, window.me
        has_asked = any(offerer == me for offerer, _, _ in window.truce_offers)
        if not truces.are_possible(public) or has_asked or public.fortifications > 0:
            return NONE
        best, most = i64(NONE), FIRST_STRIKE - PEACE_DIVIDEND - peace
        for other in range(public.options.players):
            if other != me and not public.may_attack(me, other):
                self._next_round[other], self._wait[other] = 0, ROUNDS_BETWEEN_OFFERS
            if self._is_time_to_ask(public, other) and _is_partner(window, evaluator, other):
                at_peace = _under_truce(evaluator, (int(me), int(other), OFFERED_TURNS))
                at_peace.value(expected_board_of(at_peace.public, me))
                gain = _gain(evaluator, at_peace, me)
                if gain > most and _gain(evaluator, at_peace, other) > -PEACE_DIVIDEND:
                    best, most = other, gain
        if best != NONE:
            self._next_round[best] = public.round + self._wait[best]
            self._wait[best] *= 2
        return best

    def _is_time_to_ask(self, public: Public, other: i64) -> bool:
        """Whether its truce is about to end, or there is none and it is a round for asking.

        Those rounds are fixed, so that even a bot made anew for each turn does not pester.
        """
        me = public.turn
        if other == me or not public.is_playing(other) or public.round < self._next_round[other]:
            return False
        for offerer, acceptor, turns in public.truces:
            if {offerer, acceptor} == {int(me), int(other)}:
                return turns == 1 and offerer == me
        return (public.round + me + 2 * other) % ROUNDS_BETWEEN_OFFERS == 0


def _is_partner(window: Window, evaluator: Evaluator, other: i64) -> bool:
    """Whether a truce is worth a thought. It leaves `evaluator` with the board as it stands."""
    public, me = window.public, window.me
    evaluator.value(expected_board_of(public, me))
    if evaluator.bias is not None and evaluator.bias.grudge == other:
        return False
    is_near = armies_facing(public, other, me) + armies_facing(public, me, other) > 0
    return is_near and evaluator.chances[other] < RUNAWAY and not stands_in_the_way(window, other)


def _gain(before: Evaluator, after: Evaluator, seat: i64) -> float:
    return after.chances[seat] / (before.chances[seat] + 1e-9) - 1


def _under_truce(evaluator: Evaluator, truce: Truce) -> Evaluator:
    public = Public(evaluator.board, evaluator.public.options)
    public.copy_public(evaluator.public)
    others = [each for each in public.truces if {each[0], each[1]} != {truce[0], truce[1]}]
    public.set_truces([*others, truce])
    return evaluator.for_game(public)


def _best_turn(evaluator: Evaluator) -> float:
    public = evaluator.public
    root = root_plan(evaluator, expected_board_of(public, public.turn), float(public.to_place))
    return TurnSearch(evaluator, NODES, True).run([root], []).value
