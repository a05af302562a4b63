"""Whether a move is legal. Each check raises `IllegalMove`, naming the rule, or does nothing."""

from mypy_extensions import i64

from kamchatka.engine import cards, combat, dice, phrases, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import (
    ATTACKING,
    CLAIMING,
    DEFENDING,
    NAMING_CAPITALS,
    NEUTRAL,
    NO_CARDS,
    NONE,
    OCCUPYING,
    OVER,
    REINFORCING,
    SYMBOLS,
    UNCLAIMED,
)
from kamchatka.engine.dice import MOST_DICE, NO_THROW
from kamchatka.engine.state import State
from kamchatka.errors import IllegalMove


def claim(state: State, territory: i64) -> None:
    _phase(state, CLAIMING, "claim a territory")
    if state.owner[territory] != UNCLAIMED:
        raise IllegalMove(f"{phrases.ownership(state, territory)}: claim an empty territory")


def deploy(state: State, territory: i64, armies: i64) -> None:
    if setup.deploying_for(state) != NEUTRAL:
        _own(state, territory)
    elif state.owner[territory] != NEUTRAL:
        raise IllegalMove(
            f"{phrases.ownership(state, territory)}, but this army goes on a neutral territory"
        )
    if armies != 1:
        raise IllegalMove("Starting armies are deployed one at a time")


def capital(state: State, territory: i64) -> None:
    _phase(state, NAMING_CAPITALS, "name a capital")
    _own(state, territory)


def reinforce(state: State, territory: i64, armies: i64) -> None:
    if state.phase != REINFORCING or cards.must_trade(state):
        raise _untimely(state, "place armies")
    _own(state, territory)
    if armies < 1:
        raise IllegalMove("At least 1 army must be placed")
    if armies > state.to_place:
        left = phrases.armies(state.to_place)
        raise IllegalMove(f"{phrases.mover(state)} has only {left} to place")


def trade(state: State, traded: tuple[int, ...], bonus: i64) -> None:
    if state.options.card_values == NO_CARDS:
        raise IllegalMove("This game is played without cards")
    _phase(state, REINFORCING, "trade cards")
    if not cards.may_trade(state):
        raise IllegalMove("After an elimination, trading stops at four cards or fewer")
    _in_hand(state, traded)
    if not cards.is_set(state.board, traded[0], traded[1], traded[2]):
        symbols = ", ".join([SYMBOLS[state.board.symbol[card]] for card in traded])
        raise IllegalMove(
            f"A set is three alike, one of each, or any two cards and a wild, not {symbols}"
        )
    if bonus != NONE:
        _bonus(state, traded, bonus)


def attack(state: State, action: Action) -> None:
    _front(state, action.source, action.target)
    if action.count < 1 or action.count > MOST_DICE:
        raise IllegalMove("The attacker rolls 1, 2 or 3 dice")
    if action.count >= state.armies[action.source]:
        raise _too_many_dice(state, action.source, state.armies[action.source] - 1)
    if action.known_attack != NO_THROW:
        defence_dice = combat.standing_dice(state, action.target)
        if defence_dice == NONE:
            raise IllegalMove("The defender will be asked, so the dice follow the move 'defend'")
        _known_dice(action, action.count, defence_dice)


def blitz(state: State, source: i64, target: i64, stop: i64) -> None:
    _front(state, source, target)
    if stop < 1:
        raise IllegalMove("One army always stays behind, so a blitz stops at 1 or more")
    if stop >= state.armies[source]:
        raise IllegalMove(
            f"{phrases.strength(state, source)}, and a blitz that stops at {stop} needs more"
        )


def defend(state: State, action: Action) -> None:
    _phase(state, DEFENDING, "defend")
    if action.count < 1 or action.count > state.options.defence_dice:
        allowed = "1 or 2" if state.options.defence_dice == 2 else "1, 2 or 3"
        raise IllegalMove(f"The defender rolls {allowed} dice")
    if action.count > state.armies[state.target]:
        raise _too_many_dice(state, state.target, state.armies[state.target])
    if action.known_attack != NO_THROW:
        if state.blitzing:
            raise IllegalMove("A blitz takes no known dice")
        _known_dice(action, state.declared_dice, action.count)


def occupy(state: State, armies: i64) -> None:
    _phase(state, OCCUPYING, "occupy")
    least = state.least_occupation
    if armies < least:
        raise IllegalMove(
            f"The last roll was of {phrases.dice(least)}, "
            f"so at least {phrases.armies(least)} must move in"
        )
    _one_stays(state, state.source, armies)


def fortify(state: State, source: i64, target: i64, armies: i64) -> None:
    _phase(state, ATTACKING, "fortify")
    if state.fortified:
        raise IllegalMove(f"{phrases.mover(state)} has already fortified this turn")
    _own(state, source)
    _own(state, target)
    if source == target:
        raise IllegalMove("Fortifying moves armies from one territory to another")
    if not state.options.fortifies_connected:
        _border(state, source, target)
    elif target not in state.fortify_targets(source):
        names = state.board.names
        raise IllegalMove(
            f"No chain of {phrases.mover(state)}'s territories "
            f"leads from {names[source]} to {names[target]}"
        )
    if armies < 1:
        raise IllegalMove("Fortifying moves at least 1 army")
    _one_stays(state, source, armies)


def end(state: State) -> None:
    _phase(state, ATTACKING, "end the turn")


def resign(state: State, seat: i64) -> None:
    if state.in_setup():
        raise IllegalMove("Nobody can resign until the setup is finished")
    still_playing(state, seat)


def still_playing(state: State, seat: i64) -> None:
    if state.phase == OVER:
        raise IllegalMove("The game is over")
    if not state.is_playing(seat):
        raise IllegalMove(f"{state.options.names[seat]} is out of the game")


def _phase(state: State, phase: i64, wish: str) -> None:
    if state.phase != phase:
        raise _untimely(state, wish)


def _untimely(state: State, wish: str) -> IllegalMove:
    return IllegalMove(f"Cannot {wish} now: {phrases.duty(state)}")


def _own(state: State, territory: i64) -> None:
    if state.owner[territory] != state.turn:
        raise IllegalMove(f"{phrases.ownership(state, territory)}, not to {phrases.mover(state)}")


def _border(state: State, source: i64, target: i64) -> None:
    if state.board.borders(source, target):
        return
    here, there = state.board.names[source], state.board.names[target]
    if state.board.borders(target, source):
        raise IllegalMove(f"The border is one-way, from {there} to {here}")
    raise IllegalMove(f"{here} does not border {there}")


def _front(state: State, source: i64, target: i64) -> None:
    _phase(state, ATTACKING, "attack")
    _own(state, source)
    if state.owner[target] == state.turn:
        raise IllegalMove(f"{phrases.ownership(state, target)}, who cannot attack it")
    _border(state, source, target)
    if state.armies[source] < 2:
        raise IllegalMove(f"{phrases.strength(state, source)}, and an attack needs at least 2")


def _one_stays(state: State, source: i64, moving: i64) -> None:
    spare = state.armies[source] - 1
    if moving > spare:
        limit = f"at most {spare}" if spare else "none"
        raise IllegalMove(f"{phrases.strength(state, source)} and must keep 1, so {limit} can move")


def _too_many_dice(state: State, territory: i64, most: i64) -> IllegalMove:
    return IllegalMove(
        f"{phrases.strength(state, territory)}, so it can roll at most {phrases.dice(most)}"
    )


def _known_dice(action: Action, attack_dice: i64, defence_dice: i64) -> None:
    given_attack = len(dice.unpack(action.known_attack))
    given_defence = len(dice.unpack(action.known_defence))
    if given_attack != attack_dice or given_defence != defence_dice:
        raise IllegalMove(
            f"This roll is {phrases.dice(attack_dice)} against {defence_dice}, "
            f"not {given_attack} against {given_defence}"
        )


def _in_hand(state: State, traded: tuple[int, ...]) -> None:
    hand = state.hands[state.turn]
    lacking = cards.without(traded, hand)
    if lacking:
        held = hand.count(lacking[0])
        amount = f"only {held}" if held else "no"
        name = state.board.card_name(lacking[0])
        raise IllegalMove(f"{phrases.mover(state)} holds {amount} {name} card{'s' * (held > 1)}")


def _bonus(state: State, traded: tuple[int, ...], bonus: i64) -> None:
    if state.options.territory_bonus == 0:
        raise IllegalMove("This game is played without the territory bonus")
    if state.bonus_taken:
        raise IllegalMove("The territory bonus is paid once a turn, and has been")
    if bonus not in traded:
        raise IllegalMove(f"No bonus is due: none of these cards shows {state.board.names[bonus]}")
    if state.owner[bonus] != state.turn:
        raise IllegalMove(f"No bonus is due: {phrases.ownership(state, bonus)}")
