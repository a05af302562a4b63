"""A whole game guessed from one seat's window, for bots that search."""

from mypy_extensions import i64

from kamchatka.engine import cards, combat, missions
from kamchatka.engine.chance import FOR_DECK, Chance, Generator
from kamchatka.engine.codes import DEFENDING, NAMING_CAPITALS, NONE
from kamchatka.engine.state import State
from kamchatka.engine.window import Window


def sample(window: Window, generator: Generator) -> State:
    """A state that gives this very window. Others are taken to defend with the most dice."""
    public = window.public
    state = State(public.board, public.options, Chance(generator, None))
    state.copy_public(public)
    if window.me != NONE:
        state.order[window.me] = window.order
    _guess_cards(state, window)
    if public.options.has_missions:
        _guess_missions(state, window)
    for seat in public.capital_namers:
        state.named_capital[seat] = _guess_capital(state, window, seat)
    if public.phase == DEFENDING:
        _guess_attack(state, window)
    return state


def _guess_cards(state: State, window: Window) -> None:
    unseen = cards.without(cards.cards_in_play(state), window.hand + state.face_up_discards)
    state.deck = state.chance.shuffled(FOR_DECK, unseen)
    for seat in range(state.options.players):
        if seat == window.me:
            state.hands[seat] = window.hand
        else:
            state.hands[seat] = state.deck[: state.hand_size[seat]]
            state.deck = state.deck[state.hand_size[seat] :]


def _guess_missions(state: State, window: Window) -> None:
    for known, card in enumerate(state.revealed_missions):
        state.mission[known] = card
    if window.me != NONE:
        state.mission[window.me] = window.mission
    for seat in range(state.options.players):
        if state.mission[seat] == NONE:
            # A mission that is already complete would most likely have ended the game.
            free = missions.free_missions(state)
            likely = [card for card in free if not missions.is_complete(state, seat, card)] or free
            state.mission[seat] = likely[state.chance.generator.below(len(likely))]


def _guess_capital(state: State, window: Window, seat: i64) -> i64:
    if state.phase != NAMING_CAPITALS:
        return state.capitals[seat]
    if seat == window.me:
        return window.capital
    territories = state.territories_of(seat)
    return territories[state.chance.generator.below(len(territories))]


def _guess_attack(state: State, window: Window) -> None:
    if window.me == state.turn:
        state.declared_dice = window.declared_dice
        state.declared_stop = window.declared_stop
    elif state.blitzing:
        state.declared_stop = 1
    else:
        state.declared_dice = combat.most_attack_dice(state, state.source)
