"""Missions by name: `asia+africa`, `europe+australia+any`, `hold-24`, `hold-18x2`."""

import re
from dataclasses import dataclass
from math import ceil

ANY_CONTINENT = "any"
_HOLD = re.compile(r"hold-([1-9][0-9]{0,5})(?:x([1-9][0-9]{0,5}))?")


@dataclass(frozen=True, slots=True)
class Objective:
    """What must be held: named continents, further ones, and territories with a garrison."""

    continents: tuple[str, ...] = ()
    further_continents: int = 0
    territories: int = 0
    garrison: int = 1


def parse(mission: str) -> Objective:
    """What a mission's name asks for. Whatever is no count is read as continents."""
    if hold := _HOLD.fullmatch(mission):
        return Objective(territories=int(hold[1]), garrison=int(hold[2] or 1))
    parts = mission.split("+")
    named = tuple(part for part in parts if part != ANY_CONTINENT)
    return Objective(continents=named, further_continents=len(parts) - len(named))


def scaled_defaults(territories: int) -> tuple[str, str]:
    """The classic 'hold 24' and 'hold 18 with two armies', for a board of this size."""
    return f"hold-{ceil(territories * 24 / 42)}", f"hold-{ceil(territories * 18 / 42)}x2"


def fallback(missions: tuple[str, ...], territories: int) -> str:
    """The fallback mission of a board that names none."""
    plain_holds = (name for name in missions if parse(name).territories and "x" not in name)
    return next(plain_holds, scaled_defaults(territories)[0])
