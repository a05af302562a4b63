"""A whole game guessed from one seat's window, for bots that search."""

from kamchatka.engine import cards, combat
from kamchatka.engine.chance import FOR_DECK, Chance, Generator
from kamchatka.engine.codes import DEFENDING, NONE
from kamchatka.engine.goals.registry import goal_of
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
    goal_of(state).guess(state, window)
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


def _guess_attack(state: State, window: Window) -> None:
    if window.me == state.turn:
        state.declared_dice = window.declared_dice
        state.declared_stop = window.declared_stop
    elif state.blitzing:
        state.declared_stop = 1
    else:
        state.declared_dice = combat.most_attack_dice(state, state.source)
