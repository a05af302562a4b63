"""A seat's legal moves, laid out for a client that knows no rules."""

from typing import Any

from kamchatka.game import events, moves
from kamchatka.game.view import View
from kamchatka.web.forecast import forecast, is_small

Json = dict[str, Any]


def offers(view: View) -> list[Json]:
    """Each has a `verb`, its territories, and `least` and `most` if the move takes a number."""
    legal = list(view.legal_moves())
    trades = [_trade(view, move) for move in legal if isinstance(move, moves.Trade)]
    trades.sort(key=_merit, reverse=True)
    return trades + [_offer(view, move) for move in legal if not isinstance(move, moves.Trade)]


def _offer(view: View, move: moves.Move) -> Json:
    offer: Json = {"verb": move.verb}
    if isinstance(move, moves.Claim | moves.Place | moves.Capital):
        offer["target"] = move.territory
    if isinstance(move, moves.Attack | moves.Blitz | moves.Fortify):
        offer |= {"source": move.source, "target": move.target}
    if isinstance(move, moves.CountedMove) and move.counts:
        offer |= {"least": move.counts[0], "most": move.counts[-1]}
    if isinstance(move, moves.Attack):
        armies = view.armies(move.source), view.armies(move.target)
        offer["odds"] = forecast(*armies, view.rules.defence_dice) if is_small(*armies) else None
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
