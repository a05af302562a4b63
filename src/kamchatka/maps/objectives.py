"""Missions by name: `asia+africa`, `europe+any`, `hold-24`, `hold-18x2`, `asia/hold-24`."""

import re
from dataclasses import dataclass
from math import ceil

ANY_CONTINENT = "any"
OR = "/"
_HOLD = re.compile(r"(?:(.+)/)?hold-([1-9][0-9]{0,5})(?:x([1-9][0-9]{0,5}))?")


@dataclass(frozen=True, slots=True)
class Objective:
    """What must be held: named continents and further ones, or territories with a garrison."""

    continents: tuple[str, ...] = ()
    further_continents: int = 0
    territories: int = 0
    garrison: int = 1

    @property
    def continent_count(self) -> int:
        return len(self.continents) + self.further_continents

    @property
    def name(self) -> str:
        """The name that `parse` reads."""
        continents = "+".join([*self.continents, *[ANY_CONTINENT] * self.further_continents])
        hold = f"hold-{self.territories}" + f"x{self.garrison}" * (self.garrison > 1)
        return OR.join(filter(None, (continents, hold if self.territories else "")))


def parse(mission: str) -> Objective:
    """What a mission's name asks for. Whatever is no count is read as continents."""
    hold = _HOLD.fullmatch(mission)
    continents, count, garrison = hold.groups() if hold else (mission, None, None)
    parts = [] if continents is None else continents.split("+")
    named = tuple(part for part in parts if part != ANY_CONTINENT)
    return Objective(named, len(parts) - len(named), int(count or 0), int(garrison or 1))


def scaled_defaults(territories: int) -> tuple[str, str]:
    """The classic 'hold 24' and 'hold 18 with two armies', for a board of this size."""
    return f"hold-{ceil(territories * 24 / 42)}", f"hold-{ceil(territories * 18 / 42)}x2"


def fallback(missions: tuple[str, ...], territories: int) -> str:
    """The fallback mission of a board that names none."""
    plain_holds = (name for name in missions if re.fullmatch("hold-[0-9]+", name))
    return next(plain_holds, scaled_defaults(territories)[0])
