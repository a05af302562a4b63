"""Which set to trade."""

from kamchatka.engine import cards
from kamchatka.engine.public import Public
from kamchatka.engine.window import Window


def best_set(window: Window) -> tuple[int, ...]:
    """The set that pays most and spends the fewest wild cards; empty if none can be traded."""
    public = window.public
    if len(window.hand) < cards.SET_SIZE or not cards.may_trade(public):
        return ()
    sets = cards.sets_in(public.board, window.hand)
    return max(sets, key=lambda each: _merit(public, each)) if sets else ()


def _merit(public: Public, found: tuple[int, ...]) -> int:
    bonus = public.options.territory_bonus if cards.bonus_territories(public, found) else 0
    return int(4 * (cards.set_value(public, found) + bonus)) - found.count(public.board.wild)
