"""A seat's legal moves, laid out for a client that knows no rules."""

from functools import lru_cache
from itertools import accumulate
from operator import itemgetter

import msgspec

from kamchatka.engine import actions, cards, legal
from kamchatka.engine.codes import NONE
from kamchatka.engine.public import Public
from kamchatka.game import moves
from kamchatka.game.encoding import decode
from kamchatka.game.game import View
from kamchatka.game.internal import public_of, setting_of, window_of
from kamchatka.maps.internal import data_of
from kamchatka.table.blitz_limit import least_stop, most_armies
from kamchatka.web import Json
from kamchatka.web.forecast import forecast, is_small

# More fortifying moves than this would be tens of megabytes, and are always sent in compact form.
MOST_FORTIFICATIONS = 300_000

Merit = tuple[int, int, bool, bool]

_ON_A_BORDER = {
    actions.ATTACK: moves.Attack.verb,
    actions.BLITZ: moves.Blitz.verb,
    actions.FORTIFY: moves.Fortify.verb,
}


def offers(view: View, is_compact: bool = False) -> list[Json]:
    """List the moves, each with a `verb`, its territories, and any `least` and `most`.

    Fortifying along paths has a move for each pair of connected territories. In compact form there
    is one offer for each source instead, with `connected` in the place of a target.
    """
    public = public_of(view)
    has_paths = view.rules.fortify == "connected" and view.phase == "attack"
    if not has_paths or not public.may_fortify() or not (is_compact or _has_too_many_paths(public)):
        return _listed(view, with_fortifying=True)
    return _listed(view, with_fortifying=False) + _path_offers(view)


def encoded_offers(view: View, is_compact: bool) -> bytes:
    return msgspec.json.encode(offers(view, is_compact))


def _fortifying_sources(public: Public) -> list[int]:
    return [
        source
        for source in public.territories_of(public.turn)
        if public.armies[source] > 1
        and any(public.may_reinforce(public.turn, public.owner[t]) for t in public.exits(source))
    ]


def _has_too_many_paths(public: Public) -> bool:
    counts = (len(public.fortify_targets(source)) for source in _fortifying_sources(public))
    return any(total > MOST_FORTIFICATIONS for total in accumulate(counts))


def _path_offers(view: View) -> list[Json]:
    ids, public, verb = data_of(view.board).ids, public_of(view), moves.Fortify.verb
    return [
        {"verb": verb, "source": ids[source], "connected": True, "least": 1, "most": most}
        for source in _fortifying_sources(public)
        if (most := _most_to_fortify(public, source))
    ]


def _most_to_fortify(public: Public, source: int) -> int:
    """The most armies that any one of a source's targets can take from it."""
    if not public.options.has_army_limit:
        return public.armies[source] - 1
    return max(public.most_movable(source, target) for target in public.fortify_targets(source))


def _listed(view: View, with_fortifying: bool) -> list[Json]:
    ids, public = data_of(view.board).ids, public_of(view)
    armies, usual_dice = public.armies, view.rules.defence_dice
    is_steady, most_at_risk = public.options.has_steady_dice, most_armies(view.rules)
    trades, others = [], []
    # The common kinds, of which there may be hundreds, are too many to make typed moves of.
    for offer in legal.offers(window_of(view), with_fortifying):
        action, least, most = offer.action, offer.least, offer.most
        kind, target = action.kind, action.target
        if verb := _ON_A_BORDER.get(kind):
            source = action.source
            entry: Json = {
                "verb": verb,
                "source": ids[source],
                "target": ids[target],
                "least": least,
                "most": most,
            }
            if kind == actions.ATTACK:
                dice = public.defence_dice_at(target)
                entry["odds"] = _odds(armies[source], armies[target], dice, is_steady)
                if dice != usual_dice:
                    entry["defence_dice"] = dice
            elif kind == actions.BLITZ:
                entry["least"] = least_stop(armies[source], armies[target], most_at_risk)
            others.append(entry)
        elif kind == actions.PLACE:
            others.append({"verb": "place", "target": ids[target], "least": least, "most": most})
        elif kind == actions.TRADE:
            trades.append(_trade(view, action))
        else:
            entry = _other(view, decode(setting_of(view), action, range(least, most + 1)))
            if kind == actions.OCCUPY:
                entry["onward"] = _onward(view, most)
            others.append(entry)
    return [trade for _, trade in sorted(trades, key=itemgetter(0), reverse=True)] + others


def _onward(view: View, armies: int) -> list[Json]:
    """The attacks that these armies could make from the territory that they are to occupy."""
    ids, public = data_of(view.board).ids, public_of(view)
    if armies < 2 or not public.may_attack_from(public.target):
        return []
    is_steady = public.options.has_steady_dice
    return [
        {
            "target": ids[each],
            "odds": _odds(armies, public.armies[each], public.defence_dice_at(each), is_steady),
        }
        for each in public.exits(public.target)
        if public.sees(each) and public.may_attack(public.turn, public.owner[each])
    ]


@lru_cache(maxsize=20_000)
def _odds(attackers: int, defenders: int, dice: int, is_steady: bool) -> msgspec.Raw | None:
    if not is_small(attackers, defenders):
        return None
    return msgspec.Raw(msgspec.json.encode(forecast(attackers, defenders, dice, 1, is_steady)))


def _other(view: View, move: moves.Move) -> Json:
    offer: Json = {"verb": move.verb}
    if isinstance(move, moves.Claim | moves.Capital):
        offer["target"] = move.territory
    if isinstance(move, moves.OfferTruce | moves.AcceptTruce):
        offer["player"] = move.player
    if isinstance(move, moves.AcceptTruce):
        offer["turns"] = next(t.turns for t in view.truce_offers if t.offerer == move.player)
    if isinstance(move, moves.CountedMove) and move.counts:
        offer |= {"least": move.counts[0], "most": move.counts[-1]}
    return offer


def _trade(view: View, action: actions.Action) -> tuple[Merit, Json]:
    """The offer of a set. The best pays most, spares wild cards, and puts a bonus at the front."""
    public, setting = public_of(view), setting_of(view)
    is_per_card = public.options.bonus_for_each_card
    named = [] if action.target == NONE else [action.target]
    due = cards.bonus_territories(public, action.cards) if is_per_card else named
    paid = [territory for territory in due if public.room(territory) > 0]
    armies, is_at_front = cards.set_value(public, action.cards), _is_at_front(public, paid)
    offer = {
        "verb": moves.Trade.verb,
        "move": str(decode(setting, action)),
        "cards": setting.card_names(action.cards),
        "armies": armies,
        "bonus": setting.territories[action.target] if named else None,
        "at_front": is_at_front,
    }
    if is_per_card:
        offer["bonuses"] = setting.card_names(paid)
        armies += public.options.territory_bonus * len(paid)
    return (armies, -action.cards.count(public.board.wild), bool(paid), is_at_front), offer


def _is_at_front(public: Public, territories: list[int]) -> bool:
    owners = (public.owner[each] for source in territories for each in public.exits(source))
    return any(public.may_attack(public.turn, owner) for owner in owners)
