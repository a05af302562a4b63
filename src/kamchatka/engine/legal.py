"""The moves that a seat can make, worked out from its window alone."""

from typing import final

from mypy_extensions import i64

from kamchatka.engine import actions, cards, combat, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import (
    ATTACKING,
    CLAIMING,
    DEFENDING,
    DEPLOYING,
    NAMING_CAPITALS,
    NONE,
    OCCUPYING,
    OVER,
    UNCLAIMED,
)
from kamchatka.engine.public import Public
from kamchatka.engine.window import Window


@final
class Offer:
    """A legal action, which stays legal with any count from `least` to `most`."""

    def __init__(self, action: Action, least: i64, most: i64) -> None:
        self.action = action
        self.least = least
        self.most = most


def offers(window: Window) -> list[Offer]:
    """All but resigning and standing orders, which need not wait for one's move."""
    public = window.public
    if public.phase == OVER or window.me != public.to_move():
        return []
    if public.phase == CLAIMING:
        return [_only(actions.claim(empty)) for empty in public.territories_of(UNCLAIMED)]
    if public.phase == DEPLOYING:
        return _placements(public, setup.deploying_for(public), 1)
    if public.phase == NAMING_CAPITALS:
        return [_only(actions.capital(own)) for own in public.territories_of(window.me)]
    if public.phase == ATTACKING:
        return [*_attacks(public), *_fortifications(public), _only(actions.end())]
    if public.phase == DEFENDING:
        return [_up_to(actions.defend(public.most_defence_dice(public.target)), 1)]
    if public.phase == OCCUPYING:
        return [_up_to(actions.occupy(public.armies[public.source] - 1), public.least_occupation)]
    if cards.must_trade(public):
        return _trades(window)
    found = _trades(window)
    for owner in range(public.options.players):
        if public.may_reinforce(window.me, owner):
            found += _placements(public, owner, public.to_place)
    return found


def _only(action: Action) -> Offer:
    return Offer(action, action.count, action.count)


def _up_to(action: Action, least: i64) -> Offer:
    return Offer(action, least, action.count)


def _placements(public: Public, owner: i64, armies: i64) -> list[Offer]:
    return [_up_to(actions.place(own, armies), 1) for own in public.territories_of(owner)]


def _trades(window: Window) -> list[Offer]:
    public = window.public
    if not cards.may_trade(public):
        return []
    return [
        _only(actions.trade(found, bonus))
        for found in cards.sets_in(public.board, window.hand)
        for bonus in cards.bonus_territories(public, found) or [NONE]
    ]


def _attacks(public: Public) -> list[Offer]:
    found = []
    for source in public.territories_of(public.turn):
        dice = combat.most_attack_dice(public, source)
        for target in public.exits(source):
            if dice > 0 and public.may_attack(public.turn, public.owner[target]):
                found.append(_up_to(actions.attack(source, target, dice), 1))
                found.append(Offer(actions.blitz(source, target, 1), 1, public.armies[source] - 1))
    return found


def _fortifications(public: Public) -> list[Offer]:
    if public.fortified:
        return []
    return [
        _up_to(actions.fortify(source, target, public.armies[source] - 1), 1)
        for source in public.territories_of(public.turn)
        if public.armies[source] > 1
        for target in public.fortify_targets(source)
    ]
