"""One side's dice. A throw is three octal digits, highest die first: 5 and 6 are 0o650."""

from collections.abc import Iterable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine.chance import FOR_DICE, Chance

MOST_DICE: Final = 3
NO_THROW: Final = 0


def pack(faces: Iterable[int]) -> i64:
    high, middle, low = [*sorted(faces, reverse=True), 0, 0, 0][:MOST_DICE]
    return high << 6 | middle << 3 | low


def unpack(throw: i64) -> tuple[int, ...]:
    faces: list[int] = [throw >> 6, throw >> 3 & 7, throw & 7]
    return tuple([face for face in faces if face])


def _every_throw(count: int) -> vec[i64]:
    """Indexed by the dice read as a number in base six."""
    return vec[i64]([pack([n // 6**die % 6 + 1 for die in range(count)]) for n in range(6**count)])


THROWS: Final = vec[vec[i64]]([_every_throw(count) for count in range(MOST_DICE + 1)])


def throw(chance: Chance, count: i64) -> i64:
    throws = THROWS[count]
    if chance.source is None:
        return throws[chance.generator.below(len(throws))]
    # Outside sources are asked die by die, which is how people check them.
    return pack([chance.below(FOR_DICE, 6) + 1 for _ in range(count)])


def pairs_won(attack: i64, defence: i64, pairs: i64) -> i64:
    """How many of the highest `pairs` pairs the attacker wins. A tie goes to the defender."""
    won = i64(attack >> 6 > defence >> 6)
    if pairs > 1:
        won += i64(attack & 0o70 > defence & 0o70)
    if pairs > 2:
        won += i64(attack & 0o7 > defence & 0o7)
    return won
