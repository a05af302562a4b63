"""What happens in a game. `Game.play` returns these, and a view's `history` has those it saw."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from kamchatka.engine import projection
from kamchatka.game.moves import Roll
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.maps import Board
from kamchatka.messages import Message, enumerated

ENTRIES = ("takeover", "return", "timeout", "agreed")
_BOARD_FIELDS = ("territory", "source", "target", "bonus", "card")
Namer = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Event:
    """Anything that happens. Players are names, territories and cards ids, and secrets None."""

    def seen_by(self, player: str | None) -> "Event | None":
        """This event as that player (None: a spectator) sees it, if they do at all."""
        seen: Event | None = projection.event_for(self, player)
        return seen

    def describe(self, board: Board | None = None) -> str:
        """A sentence, with the board's display names if it is given."""

        def name(id: str) -> str:
            territory = board.territories.get(id) if board else None
            return territory.name if territory else id

        # A field that is None is left out, and the message selects on `known`.
        args = {
            f.name: v for f in fields(self) if isinstance(v := getattr(self, f.name), str | int)
        }
        args |= {f: name(str(args[f])) for f in _BOARD_FIELDS if f in args}
        return Message(f"event-{_spelt(type(self).__name__, '-')}", **args | self._details(name))

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values, with the class's name in snake case under `event`."""
        values = {field.name: _plain(getattr(self, field.name)) for field in fields(self)}
        return {"event": _spelt(type(self).__name__, "_")} | values

    def __str__(self) -> str:
        return str(self.describe())

    def _details(self, name: Namer) -> dict[str, Any]:
        """The message's parameters, beyond the fields that are plain text or numbers."""
        return {}


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    player: str
    territory: str


@dataclass(frozen=True, slots=True)
class Placed(Event):
    player: str
    territory: str
    armies: int
    neutral: bool = False


@dataclass(frozen=True, slots=True)
class CapitalNamed(Event):
    player: str
    territory: str | None

    def _details(self, name: Namer) -> dict[str, Any]:
        return {"known": bool(self.territory)}


@dataclass(frozen=True, slots=True)
class CapitalsRevealed(Event):
    """`capitals` pairs each player with a territory."""

    capitals: tuple[tuple[str, str], ...]

    def _details(self, name: Namer) -> dict[str, Any]:
        each = (Message("event-capital", territory=name(id), player=p) for p, id in self.capitals)
        return {"capitals": enumerated(each)}


@dataclass(frozen=True, slots=True)
class RolledForFirst(Event):
    """The second roll of `first_turn=reroll`. `rolls` pairs players with faces, in order."""

    player: str
    rolls: tuple[tuple[str, int], ...]

    def _details(self, name: Namer) -> dict[str, Any]:
        return {"rolls": [f"{player} {face}" for player, face in self.rolls]}


@dataclass(frozen=True, slots=True)
class TurnStarted(Event):
    player: str
    round: int
    income: int


@dataclass(frozen=True, slots=True)
class Traded(Event):
    """`bonus` is the territory that got two armies more, if any."""

    player: str
    cards: tuple[str, ...]
    armies: int
    bonus: str | None

    def _details(self, name: Namer) -> dict[str, Any]:
        return {"cards": enumerated(map(name, self.cards)), "known": bool(self.bonus)}


@dataclass(frozen=True, slots=True)
class AttackDeclared(Event):
    """An attack that waits for `chooser` to pick the defending dice."""

    player: str
    source: str
    target: str
    chooser: str
    blitz: bool


@dataclass(frozen=True, slots=True)
class Fought(Event):
    """One roll, or all the rolls of a blitz."""

    player: str
    source: str
    target: str
    defender: str
    rolls: tuple[Roll, ...]
    attacker_losses: int
    defender_losses: int

    def _details(self, name: Namer) -> dict[str, Any]:
        sides = (self.player, self.attacker_losses), (_owner(self.defender), self.defender_losses)
        losses = [Message("event-loss", owner=side, armies=lost) for side, lost in sides if lost]
        return {"rolls": len(self.rolls), "dice": str(self.rolls[0]), "losses": losses}


@dataclass(frozen=True, slots=True)
class Conquered(Event):
    player: str
    territory: str
    defender: str

    def _details(self, name: Namer) -> dict[str, Any]:
        return {"defender": _owner(self.defender)}


@dataclass(frozen=True, slots=True)
class Eliminated(Event):
    """Only the two players see which cards change hands."""

    player: str
    by: str
    card_count: int
    cards: tuple[str, ...] | None

    def _details(self, name: Namer) -> dict[str, Any]:
        taken = enumerated(map(name, self.cards)) if self.cards else ""
        return {"cards": self.card_count, "taken": taken, "known": bool(taken)}


@dataclass(frozen=True, slots=True)
class Occupied(Event):
    player: str
    source: str
    target: str
    armies: int


@dataclass(frozen=True, slots=True)
class Fortified(Event):
    player: str
    source: str
    target: str
    armies: int


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The discards become the deck, whose order no player sees."""

    deck: tuple[str, ...] | None


@dataclass(frozen=True, slots=True)
class CardDrawn(Event):
    player: str
    card: str | None

    def _details(self, name: Namer) -> dict[str, Any]:
        return {"known": bool(self.card)}


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    player: str


@dataclass(frozen=True, slots=True)
class Resigned(Event):
    player: str


@dataclass(frozen=True, slots=True)
class DefenceChanged(Event):
    """Nobody else learns even that a standing order changed."""

    player: str
    order: str


@dataclass(frozen=True, slots=True)
class Noted(Event):
    """What happened at the table: `entry` is `takeover`, `return`, `timeout` or `agreed`."""

    player: str
    entry: str


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    """`ending` is `last-player`, `mission`, `capitals`, `round-limit` or `agreement`.

    Missions are revealed.
    """

    winners: tuple[str, ...]
    ending: str
    missions: tuple[tuple[str, str], ...] = ()

    def _details(self, name: Namer) -> dict[str, Any]:
        return {"winners": enumerated(self.winners), "count": len(self.winners)}


@cache
def _spelt(name: str, separator: str) -> str:
    """A class's name in lower case, with the separator between its words."""
    return re.sub(r"(?<!^)(?=[A-Z])", separator, name).lower()


def _owner(name: str) -> str:
    return Message("common-neutral-army") if name == NEUTRAL_NAME else name


def _plain(value: object) -> object:
    if isinstance(value, Roll):
        return {"attacker": list(value.attacker), "defender": list(value.defender)}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
