"""Reading what the variants add to a position: ice, portals, targets, truces, trenches, memory."""

from collections.abc import Sequence
from typing import Any

from kamchatka import reading
from kamchatka.engine import blizzards, fog, portals, truces
from kamchatka.engine.codes import FROZEN, NONE, OCCUPYING, OVER, UNSEEN
from kamchatka.engine.goals.assassin import chain, ring_members
from kamchatka.engine.public import Truce
from kamchatka.engine.state import State
from kamchatka.game.formats.position_turn import MAX_ARMIES
from kamchatka.game.rules import MAX_ROUNDS
from kamchatka.game.setting import Setting
from kamchatka.maps.internal import labelled
from kamchatka.messages import Message
from kamchatka.reading import at, at_worded

KEYS = ("blizzards", "portals", "truces", "truce_offers", "taken")
PLAYER_KEYS = ("target", "last_seen")

Entry = dict[str, Any]


def read_board(setting: Setting, state: State, given: Entry) -> None:
    """Put the blizzards and portals on an empty board. Portals that are not listed are drawn."""
    with at("blizzards"):
        frozen = _counted(setting, given.get("blizzards", ()), "blizzards")
        if (continent := blizzards.frozen_continent(state.board, frozen)) != NONE:
            name = list(labelled(setting.board).continents.values())[continent].name
            raise ValueError(Message("position-continent-frozen", continent=name))
        if frozen and blizzards.cuts_a_route(state.board, frozen):
            raise ValueError(Message("position-route-cut"))
        state.freeze(frozen)
    with at("portals"):
        if "portals" in given:
            state.set_portals(_counted(setting, given["portals"], "portals"))
            for portal in state.portals:
                check_unfrozen(state, portal)
        elif state.options.portals:
            portals.draw(state)


def check_unfrozen(state: State, territory: int) -> None:
    if state.owner[territory] == FROZEN:
        raise ValueError(Message("position-frozen", territory=state.board.names[territory]))


def read_targets(setting: Setting, state: State, players: Sequence[Entry]) -> None:
    """Read the targets that are given, which must be able to form one ring."""
    targets = [NONE] * len(players)
    for seat, entry in enumerate(players):
        with at("players"), at(setting.names[seat]), at("target"):
            if "target" in entry:
                _check_option(state.options.has_targets, '"goal": "assassin"')
                targets[seat] = _target(setting, state, seat, entry["target"])
    ring = ring_members(state, targets) if state.phase != OVER else []
    for seat in ring:
        with at("players"), at(setting.names[seat]), at("target"):
            _check_place_in_ring(setting, targets, ring, seat)
    state.targets = tuple(targets) if state.options.has_targets else ()


def read_truces(setting: Setting, state: State, given: Entry) -> None:
    with at("truces"):
        state.set_truces(_truces(setting, state, given.get("truces", ()), are_mutual=True))
    with at("truce_offers"):
        offers = _truces(setting, state, given.get("truce_offers", ()), are_mutual=False)
        state.truce_offers = tuple(sorted(offers))


def read_taken(setting: Setting, state: State, value: object) -> None:
    taken = _territories(setting, value)
    _check_option(state.options.has_trench or not taken, '"trench": true')
    for territory in taken:
        if state.owner[territory] != state.turn and state.phase != OVER:
            name, mover = state.board.names[territory], setting.names[state.turn]
            raise ValueError(Message("position-not-taken", territory=name, player=mover))
    state.taken = tuple(sorted({*state.taken, *taken}))


def read_memory(setting: Setting, state: State, seat: int, value: object) -> None:
    sightings = {}
    for name, sighting in reading.mapping(value).items():
        _check_option(setting.rules.fog != "none", '"fog": "full"')
        territory = setting.territory(name)
        with at(setting.territories[territory]):
            check_unfrozen(state, territory)
            sightings[territory] = _sighting(setting, sighting)
    if sightings:
        fog.add_memory(state, seat, sightings)


def _sighting(setting: Setting, value: object) -> tuple[int, int, int]:
    if not isinstance(value, list | tuple) or len(value) != 3:
        raise ValueError(Message("position-not-sighting", value=reading.quoted(value)))
    with at("armies"):
        armies = UNSEEN if value[1] is None else reading.whole(value[1], 1, MAX_ARMIES)
    with at("round"):
        round = reading.whole(value[2], 0, MAX_ROUNDS)
    return setting.owner(value[0]), armies, round


def _check_option(is_set: bool, option: str) -> None:
    if not is_set:
        raise ValueError(Message("position-needs-option", option=option))


def _territories(setting: Setting, value: object) -> tuple[int, ...]:
    found = tuple(map(setting.territory, reading.listed(value, len(setting.territories))))
    if len(set(found)) < len(found):
        twice = next(each for each in found if found.count(each) > 1)
        raise ValueError(Message("position-listed-twice").at(setting.territories[twice]))
    return found


def _counted(setting: Setting, value: object, option: str) -> tuple[int, ...]:
    """The territories in a list that must be as long as the option of the same name says."""
    found, due = _territories(setting, value), getattr(setting.rules, option)
    if len(found) != due:
        raise ValueError(Message("position-other-count", option=option, due=due, given=len(found)))
    return found


def _target(setting: Setting, state: State, seat: int, name: object) -> int:
    target = setting.seat(name)
    if target == seat:
        raise ValueError(Message("position-target-self"))
    is_falling = state.phase == OCCUPYING and state.fate[target] == seat
    if state.is_playing(seat) and not (
        state.is_playing(target) or is_falling or state.phase == OVER
    ):
        raise ValueError(Message("position-target-out", player=setting.names[target]))
    return target


def _check_place_in_ring(setting: Setting, targets: list[int], ring: list[int], seat: int) -> None:
    if targets[seat] == NONE:
        return
    if any(targets[other] == targets[seat] for other in ring if other < seat):
        raise ValueError(Message("position-target-twice", player=setting.names[targets[seat]]))
    followed = chain(targets, seat)
    if targets[followed[-1]] == seat and len(followed) < len(ring):
        raise ValueError(Message("position-target-small-ring"))


def _truces(setting: Setting, state: State, value: object, are_mutual: bool) -> list[Truce]:
    found: list[Truce] = []
    for number, item in enumerate(reading.listed(value, len(setting.names) ** 2), 1):
        _check_option(state.options.has_truces, '"truces": true')
        if state.in_setup() or state.phase == OVER or not truces.are_possible(state):
            raise ValueError(Message("position-truce-untimely"))
        with at_worded("position-number", number=number):
            truce = _truce(setting, state, item)
            pairs = [truce[:2], truce[1::-1]] if are_mutual else [truce[:2]]
            if any(each[:2] in pairs for each in found):
                raise ValueError(Message("position-listed-twice"))
            found.append(truce)
    return found


def _truce(setting: Setting, state: State, value: object) -> Truce:
    keys = ("from", "to", "turns")
    entry = reading.fields(value, keys, required=keys)
    one, other = setting.seat(entry["from"]), setting.seat(entry["to"])
    if one == other or not state.is_playing(one) or not state.is_playing(other):
        raise ValueError(Message("position-truce-players"))
    with at("turns"):
        return one, other, reading.whole(entry["turns"], 1, truces.MOST_TURNS)
