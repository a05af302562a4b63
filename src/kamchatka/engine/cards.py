"""Sets, their values, and the way of the cards from deck to hand to discards."""

from typing import Final

from mypy_extensions import i64

from kamchatka.engine.chance import FOR_DECK
from kamchatka.engine.codes import NONE, REINFORCING, WILD
from kamchatka.engine.public import Public
from kamchatka.engine.state import State
from kamchatka.engine.topology import Topology

SET_SIZE: Final = 3
FULL_HAND: Final = 5
OVERFULL_HAND: Final = 6


def is_set(board: Topology, first: i64, second: i64, third: i64) -> bool:
    a, b, c = board.symbol[first], board.symbol[second], board.symbol[third]
    return a == WILD or b == WILD or c == WILD or a == b == c or (a != b and b != c and a != c)


def sets_in(board: Topology, hand: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Every different set in a hand; wild cards are all alike."""
    found: dict[tuple[int, ...], None] = {}
    ordered = sorted(hand)
    for i in range(len(hand)):
        for j in range(i + 1, len(hand)):
            for k in range(j + 1, len(hand)):
                if is_set(board, ordered[i], ordered[j], ordered[k]):
                    found[ordered[i], ordered[j], ordered[k]] = None
    return list(found)


def next_set_value(public: Public) -> i64:
    return public.options.set_values.after(public.sets_traded)


def set_value(public: Public, cards: tuple[int, ...]) -> i64:
    symbols: list[int] = [public.board.symbol[card] for card in cards]
    return public.options.set_values.of(symbols, public.sets_traded)


def must_trade(public: Public) -> bool:
    return public.phase == REINFORCING and public.hand_size[public.turn] >= FULL_HAND


def may_trade(public: Public) -> bool:
    return must_trade(public) or (public.phase == REINFORCING and not public.trading_down)


def bonus_is_open(public: Public) -> bool:
    return public.options.territory_bonus > 0 and not public.bonus_taken


def bonus_territories(public: Public, cards: tuple[int, ...]) -> list[int]:
    """Where the player may take the territory bonus for these cards."""
    if not bonus_is_open(public):
        return []
    return [
        card for card in cards if card != public.board.wild and public.owner[card] == public.turn
    ]


def without(cards: tuple[int, ...], removed: tuple[int, ...]) -> tuple[int, ...]:
    """Take out one card for each of `removed` that is there."""
    left = list(cards)
    for card in removed:
        if card in left:
            left.remove(card)
    return tuple(left)


def cards_in_play(public: Public) -> tuple[int, ...]:
    if not public.options.has_cards:
        return ()
    return without(public.board.cards, public.capitals)


def trade(state: State, cards: tuple[int, ...], bonus: i64) -> None:
    if bonus == NONE:
        matches = bonus_territories(state, cards)
        bonus = matches[0] if matches else NONE
    if bonus != NONE:
        state.armies[bonus] += state.options.territory_bonus
        state.bonus_taken = state.options.one_bonus_a_turn
    value = set_value(state, cards)
    state.to_place += value
    state.sets_traded += 1
    state.set_hand(state.turn, without(state.hands[state.turn], cards))
    state.face_up_discards += cards
    if state.witness is not None:
        state.witness.traded(state.turn, cards, value, bonus)


def draw(state: State) -> None:
    if not state.deck:
        _reshuffle(state)
    if state.deck:
        top = state.deck[:1]
        state.deck = state.deck[1:]
        state.set_hand(state.turn, state.hands[state.turn] + top)
        if state.witness is not None:
            state.witness.drew(state.turn, top[0])


def _reshuffle(state: State) -> None:
    state.deck = state.chance.shuffled(FOR_DECK, state.face_up_discards + state.face_down_discards)
    state.face_up_discards = ()
    state.face_down_discards = ()
    if state.deck and state.witness is not None:
        state.witness.reshuffled(state.deck)
