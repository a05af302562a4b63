"""A board's design, as read from its file in `designs/`. README.md there explains the keys."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, Literal

import msgspec

FOLDER = Path(__file__).with_name("designs")

Place = tuple[float, float]  # longitude, latitude
Claim = str | Place


class Move(msgspec.Struct, forbid_unknown_fields=True):
    """Islands that are drawn larger than life, or away from where they lie."""

    territories: list[str]
    by: Place = (0, 0)
    scale: float = 1


class Continent(msgspec.Struct):
    bonus: int
    title: Place | None
    territories: dict[str, list[Claim]]


class Design(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    window: tuple[float, float, float, float]
    continents: dict[str, Continent]
    missions: list[str]
    countries: str = ""
    outside: list[Claim] = []
    follows_provinces: bool = True
    projection: Literal["azimuthal", "cylindrical"] = "azimuthal"
    turn: float = 0
    evenness: float = 0.6
    swell: float = 1
    spacing: float = 80
    margins: tuple[float, float, float, float] = (50, 40, 50, 40)
    backdrop: bool = True
    sizes: dict[str, float] = {}
    seas: list[tuple[float, float, float, float]] = []
    moves: list[Move] = []
    lanes: list[tuple[str, str]] = []
    barriers: list[tuple[str, str]] = []

    @property
    def claims(self) -> dict[str, list[Claim]]:
        """Each territory's claims, by its name and in the board's order."""
        continents = self.continents.values()
        return {name: claims for each in continents for name, claims in each.territories.items()}

    def number(self, territory: str) -> int:
        return list(self.claims).index(territory)

    def numbered(self, pairs: list[tuple[str, str]]) -> set[tuple[int, int]]:
        """Pairs of territories by their numbers, the lower first."""
        numbers = ((self.number(a), self.number(b)) for a, b in pairs)
        return {(min(pair), max(pair)) for pair in numbers}


def slug(name: str) -> str:
    """The id for a name, in plain letters."""
    plain = unicodedata.normalize("NFKD", name.lower()).encode("ascii", "ignore").decode()
    return re.sub("[^a-z0-9]+", "-", plain.replace("'", ""))


def names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def read(name: str) -> Design:
    fields: dict[str, Any] = tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    fields["continents"] = {
        continent: {"bonus": keys.pop("bonus"), "title": keys.pop("title", None)}
        | {"territories": keys}
        for continent, keys in fields["continents"].items()
    }
    return msgspec.convert(fields | {"name": name}, Design)
