"""Who plays: names, colours and standing orders."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, replace

from kamchatka import reading
from kamchatka.engine.codes import MAX_PLAYERS, ORDERS

COLOURS = ("red", "sky", "gold", "green", "plum", "blue")
NEUTRAL_NAME = "neutral"
MAX_NAME = 40


@dataclass(frozen=True, slots=True)
class Player:
    """A seat's name, its colour (by default the first free one) and its first standing order."""

    name: str
    _: KW_ONLY
    colour: str | None = None
    defence: str = "most"

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", reading.label(self.name, MAX_NAME))
        if name_key(self.name) == NEUTRAL_NAME:
            raise ValueError(f"a player cannot be called {self.name!r}: that is the neutral army")
        if self.colour is not None:
            object.__setattr__(self, "colour", reading.choice(self.colour, "colour", COLOURS))
        object.__setattr__(self, "defence", reading.choice(self.defence, "defence", ORDERS))


def name_key(name: str) -> str:
    """Names are the same if they differ only in letter case, spacing or invisible hints."""
    return reading.spelling(name).casefold()


def seated(players: Iterable[str | Player]) -> tuple[Player, ...]:
    """Two to six players with different names, each given a colour of their own."""
    if isinstance(players, str) or not isinstance(players, Iterable):
        raise ValueError(f"expected a list of players, not {reading.quoted(players)}")
    given = [player if isinstance(player, Player) else Player(player) for player in players]
    if not 2 <= len(given) <= MAX_PLAYERS:
        raise ValueError(f"a game has 2 to {MAX_PLAYERS} players, not {len(given)}")
    _refuse_repeats("are called", [name_key(player.name) for player in given])
    taken = [player.colour for player in given if player.colour]
    _refuse_repeats("have the colour", taken)
    # A seat keeps its usual colour where it can; the others take what is left.
    usual = {seat: COLOURS[seat] for seat, player in enumerate(given) if not player.colour}
    kept = {seat: colour for seat, colour in usual.items() if colour not in taken}
    free = (colour for colour in COLOURS if colour not in taken and colour not in kept.values())
    return tuple(
        player if player.colour else replace(player, colour=kept.get(seat) or next(free))
        for seat, player in enumerate(given)
    )


def _refuse_repeats(verb: str, values: list[str]) -> None:
    for value in values:
        if values.count(value) > 1:
            raise ValueError(f"two players {verb} {value!r}")
