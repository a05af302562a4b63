"""From an empty board to the first turn."""

from typing import Final

from mypy_extensions import i64

from kamchatka.engine import cards, turns
from kamchatka.engine.chance import FOR_DEAL, FOR_DECK, FOR_DEPLOY, FOR_FIRST
from kamchatka.engine.codes import DEPLOYING, NEUTRAL, UNCLAIMED
from kamchatka.engine.goals import capitals
from kamchatka.engine.goals.registry import goal_of
from kamchatka.engine.public import Public
from kamchatka.engine.state import State

CLASSIC_SIZE: Final = 42
OWN_ARMIES_IN_A_GO: Final = 2  # before one of the neutral's, in the two-player game


def starting_armies(public: Public) -> i64:
    on_the_classic_board = 50 - 5 * public.options.players
    return (on_the_classic_board * public.board.size + CLASSIC_SIZE - 1) // CLASSIC_SIZE


def deals_territories(public: Public) -> bool:
    """Whether the territories are dealt, and not claimed."""
    options = public.options
    return options.always_deals or options.has_neutral or goal_of(public).deals_territories


def deploying_owners(public: Public) -> list[int]:
    """Everyone with starting armies, in the order of dealing."""
    players = public.options.players
    seats: list[int] = [(public.first + step) % players for step in range(players)]
    return [*seats, NEUTRAL] if public.options.has_neutral else seats


def deploying_for(public: Public) -> i64:
    """Whose army the player to move deploys next: their own, or the neutral's."""
    own_left = public.to_deploy[public.turn] > 0 and public.placed_in_go < OWN_ARMIES_IN_A_GO
    return public.turn if own_left or not public.options.has_neutral else NEUTRAL


def begin(state: State) -> None:
    """Do all that chance does before the first move."""
    options = state.options
    _roll_for_first(state)
    for owner in deploying_owners(state):
        state.to_deploy[owner] = starting_armies(state)
    goal_of(state).deal(state)
    state.deck = state.chance.shuffled(FOR_DECK, cards.cards_in_play(state))
    if deals_territories(state):
        _deal_territories(state)
        if options.deploys_at_random:
            _deploy_at_random(state)
        _give_go(state, state.first)


def claim(state: State, territory: i64) -> None:
    _found(state, territory, state.turn)
    if state.witness is not None:
        state.witness.claimed(state.turn, territory)
    if state.held[UNCLAIMED] > 0:
        state.turn = state.after(state.turn)
    else:
        _give_go(state, state.after(state.turn))


def deploy(state: State, territory: i64) -> None:
    owner = state.owner[territory]
    _add_army(state, territory)
    if state.witness is not None:
        state.witness.placed(state.turn, territory, 1, owner == NEUTRAL)
    if state.options.has_neutral and owner != NEUTRAL:
        state.placed_in_go += 1
        if state.to_deploy[deploying_for(state)] > 0:
            return
    _give_go(state, state.after(state.turn))


def name_capital(state: State, territory: i64) -> None:
    if capitals.name(state, territory):
        _start_play(state)


def _roll_for_first(state: State) -> None:
    """Everyone rolls a die, and those who tie for the highest roll again."""
    rolling = list(range(state.options.players))
    rolls: list[tuple[int, int]] = []
    while len(rolling) > 1:
        faces: list[int] = [state.chance.below(FOR_FIRST, 6) + 1 for _ in rolling]
        rolls += [(seat, faces[index]) for index, seat in enumerate(rolling)]
        highest = max(faces)
        rolling = [seat for index, seat in enumerate(rolling) if faces[index] == highest]
    state.first = state.turn = rolling[0]
    if state.witness is not None:
        state.witness.rolled_for_first(state.first, rolls)


def _found(state: State, territory: i64, owner: i64) -> None:
    state.hand_over(territory, owner)
    _add_army(state, territory)


def _add_army(state: State, territory: i64) -> None:
    state.armies[territory] += 1
    state.to_deploy[state.owner[territory]] -= 1


def _deal_territories(state: State) -> None:
    owners = deploying_owners(state)
    for index, territory in enumerate(state.chance.shuffled(FOR_DEAL, range(state.board.size))):
        _found(state, territory, owners[index % len(owners)])


def _deploy_at_random(state: State) -> None:
    for owner in deploying_owners(state):
        territories = state.territories_of(owner)
        while state.to_deploy[owner] > 0:
            _add_army(state, territories[state.chance.below(FOR_DEPLOY, len(territories))])


def _give_go(state: State, seat: i64) -> None:
    """Let `seat` deploy, or the next one that has an army to; with none, deploying is over."""
    state.phase = DEPLOYING
    state.placed_in_go = 0
    state.turn = seat
    for _ in range(state.options.players):
        if state.to_deploy[deploying_for(state)] > 0:
            return
        state.turn = state.after(state.turn)
    if not goal_of(state).extends_setup(state):
        _start_play(state)


def _start_play(state: State) -> None:
    if state.options.rerolls_first_turn:
        _roll_for_first(state)
    turns.start_turn(state, state.first)
