"""How much the coach takes on. Work is counted and never timed, so an answer can be repeated."""

from functools import cache

from kamchatka import odds
from kamchatka.analysis.core.assaults import Field
from kamchatka.analysis.core.combat import Combat
from kamchatka.engine import cards
from kamchatka.engine.dice import MOST_DICE
from kamchatka.engine.public import Public
from kamchatka.game.build import IS_COMPILED
from kamchatka.messages import Message

MAX_STACK = 5_000
# Uncompiled, everything is about fifty times slower: a smaller search keeps the wait bearable.
_THRIFT = 1 if IS_COMPILED else 10
ADVICE_NODES = 30_000 // _THRIFT
REVIEW_NODES = 5_000 // _THRIFT
QUESTION_CELLS = 120_000_000 // _THRIFT


def is_within_limit(public: Public) -> bool:
    return _largest_stack(public) <= MAX_STACK


def check_limit(public: Public) -> None:
    if not is_within_limit(public):
        armies = _largest_stack(public)
        raise ValueError(Message("advice-too-many-armies", most=MAX_STACK, armies=armies))


def _largest_stack(public: Public) -> int:
    return int(max(public.armies) + public.to_place + cards.next_set_value(public))


def field_for(public: Public, seat: int, pool: int = 0) -> Field:
    """A field for the attacks of a player who has `pool` armies to place."""
    largest = max(public.armies[each] for each in public.territories_of(seat))
    return Field(public, _combat(public.options.defence_dice), largest + pool)


@cache
def _combat(defence_dice: int) -> Combat:
    def kills(attack: int, defence: int) -> list[float]:
        roll = odds.roll(attack, defence) if attack and defence else {}
        return [float(roll[losses]) for losses in sorted(roll, reverse=True)]

    return Combat([[kills(a, d) for d in range(defence_dice + 1)] for a in range(MOST_DICE + 1)])
