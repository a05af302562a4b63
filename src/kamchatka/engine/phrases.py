"""The wording that refusals share."""

from mypy_extensions import i64

from kamchatka.engine import cards
from kamchatka.engine.codes import (
    ATTACKING,
    CLAIMING,
    DEFENDING,
    DEPLOYING,
    NAMING_CAPITALS,
    NEUTRAL,
    OCCUPYING,
    OVER,
    UNCLAIMED,
)
from kamchatka.engine.public import Public
from kamchatka.reading import counted


def armies(count: int) -> str:
    return counted(count, "army", "armies")


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def mover(public: Public) -> str:
    return public.options.names[public.to_move()]


def owner(public: Public, seat: i64) -> str:
    if seat == UNCLAIMED:
        return "nobody"
    return "the neutral army" if seat == NEUTRAL else public.options.names[seat]


def ownership(public: Public, territory: i64) -> str:
    return f"{public.board.names[territory]} belongs to {owner(public, public.owner[territory])}"


def strength(public: Public, territory: i64) -> str:
    return f"{public.board.names[territory]} has {armies(public.armies[territory])}"


def duty(public: Public) -> str:
    """What the game is waiting for."""
    if public.phase == OVER:
        return "the game is over"
    return f"{mover(public)} {_task(public)}"


def _task(public: Public) -> str:
    if public.phase == CLAIMING:
        return "must claim an empty territory"
    if public.phase == DEPLOYING:
        return "must deploy a starting army"
    if public.phase == NAMING_CAPITALS:
        return "must name a capital"
    if public.phase == ATTACKING:
        return f"may attack{'' if public.fortified else ', fortify'} or end the turn"
    if public.phase == DEFENDING:
        return f"must choose the dice that defend {public.board.names[public.target]}"
    if public.phase == OCCUPYING:
        return f"must first occupy {public.board.names[public.target]}"
    if cards.must_trade(public):
        return f"holds {public.hand_size[public.turn]} cards, and must first trade a set"
    return f"must first place {armies(public.to_place)}"
