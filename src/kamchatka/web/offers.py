"""A seat's legal moves, laid out for a client that knows no rules."""

from functools import lru_cache
from typing import Any

import msgspec

from kamchatka.engine import actions
from kamchatka.game import events, moves
from kamchatka.game.view import View
from kamchatka.web.forecast import forecast, is_small

Json = dict[str, Any]

_ON_A_BORDER = {
    actions.ATTACK: moves.Attack.verb,
    actions.BLITZ: moves.Blitz.verb,
    actions.FORTIFY: moves.Fortify.verb,
}


def offers(view: View) -> list[Json]:
    """Each has a `verb`, its territories, and `least` and `most` if the move takes a number."""
    legal, ids, dice = view.legal_moves(), view.board._ids, view.rules.defence_dice
    armies = view._public.armies
    trades, others = [], []
    # The common kinds, of which there may be hundreds, are too many to make typed moves of.
    for number, offer in enumerate(legal._offers):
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
                entry["odds"] = _odds(armies[source], armies[target], dice)
            others.append(entry)
        elif kind == actions.PLACE:
            others.append({"verb": "place", "target": ids[target], "least": least, "most": most})
        elif isinstance(move := legal[number], moves.Trade):
            trades.append(_trade(view, move))
        else:
            others.append(_other(move))
    return sorted(trades, key=_merit, reverse=True) + others


@lru_cache(maxsize=20_000)
def _odds(attackers: int, defenders: int, dice: int) -> msgspec.Raw | None:
    if not is_small(attackers, defenders):
        return None
    return msgspec.Raw(msgspec.json.encode(forecast(attackers, defenders, dice)))


def _other(move: moves.Move) -> Json:
    offer: Json = {"verb": move.verb}
    if isinstance(move, moves.Claim | moves.Capital):
        offer["target"] = move.territory
    if isinstance(move, moves.CountedMove) and move.counts:
        offer |= {"least": move.counts[0], "most": move.counts[-1]}
    return offer


def _trade(view: View, move: moves.Trade) -> Json:
    """What a set pays is found by trading it in a sample of the game."""
    traded = next(e for e in view.sample(0).play(move) if isinstance(e, events.Traded))
    return {
        "verb": move.verb,
        "move": str(move),
        "cards": move.cards,
        "armies": traded.armies,
        "bonus": traded.bonus,
        "at_front": traded.bonus is not None and _is_at_front(view, traded.bonus),
    }


def _is_at_front(view: View, territory: str) -> bool:
    neighbours = view.board.territories[territory].neighbours
    return any(view.owner(other) != view.me for other in neighbours)


def _merit(trade: Json) -> tuple[int, int, bool, bool]:
    """The best set pays most, spares wild cards, and puts a bonus where it is of use."""
    wilds = trade["cards"].count("wild")
    return trade["armies"], -wilds, trade["bonus"] is not None, trade["at_front"]
