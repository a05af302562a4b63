"""What happens in a game. `Game.play` returns these, and a view's `history` has those it saw."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from kamchatka.engine import phrases
from kamchatka.game.moves import Roll
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.maps import Board
from kamchatka.messages import enumerated
from kamchatka.reading import counted

Namer = Callable[[str], str]


@dataclass(frozen=True, slots=True)
class Event:
    """Players are names; territories and cards are ids. A secret that is withheld is None."""

    def seen_by(self, player: str | None) -> "Event | None":
        """This event as that player (None: a spectator) sees it, if they do at all."""
        return None

    def describe(self, board: Board | None = None) -> str:
        """A sentence, with the board's display names if it is given."""

        def name(id: str) -> str:
            territory = board.territories.get(id) if board else None
            return territory.name if territory else id

        return self._sentence(name)

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values, with the class's name in snake case under `event`."""
        kind = re.sub(r"(?<!^)(?=[A-Z])", "_", type(self).__name__).lower()
        return {"event": kind} | _plain_fields(self)

    def __str__(self) -> str:
        return self.describe()

    def _sentence(self, name: Namer) -> str:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class _Open(Event):
    """An event that everybody sees whole. Any other must say what it shows, or is hidden."""

    def seen_by(self, player: str | None) -> Event:
        return self


@dataclass(frozen=True, slots=True)
class Claimed(_Open):
    player: str
    territory: str

    def _sentence(self, name: Namer) -> str:
        return f"{self.player} claims {name(self.territory)}"


@dataclass(frozen=True, slots=True)
class Placed(_Open):
    player: str
    territory: str
    armies: int
    neutral: bool = False

    def _sentence(self, name: Namer) -> str:
        placed = "a neutral army" if self.neutral else phrases.armies(self.armies)
        return f"{self.player} places {placed} on {name(self.territory)}"


@dataclass(frozen=True, slots=True)
class CapitalNamed(Event):
    player: str
    territory: str | None

    def seen_by(self, player: str | None) -> Event:
        return self if player == self.player else CapitalNamed(self.player, None)

    def _sentence(self, name: Namer) -> str:
        which = f": {name(self.territory)}" if self.territory else ""
        return f"{self.player} names a capital{which}"


@dataclass(frozen=True, slots=True)
class CapitalsRevealed(_Open):
    """`capitals` pairs each player with a territory."""

    capitals: tuple[tuple[str, str], ...]

    def _sentence(self, name: Namer) -> str:
        capitals = (f"{name(territory)} ({player})" for player, territory in self.capitals)
        return f"The capitals are {enumerated(capitals)}"


@dataclass(frozen=True, slots=True)
class RolledForFirst(_Open):
    """The second roll of `first_turn=reroll`. `rolls` pairs players with faces, in order."""

    player: str
    rolls: tuple[tuple[str, int], ...]

    def _sentence(self, name: Namer) -> str:
        rolls = ", ".join(f"{player} {face}" for player, face in self.rolls)
        return f"{self.player} wins the roll to start ({rolls})"


@dataclass(frozen=True, slots=True)
class TurnStarted(_Open):
    player: str
    round: int
    income: int

    def _sentence(self, name: Namer) -> str:
        return f"Round {self.round}: {self.player} receives {phrases.armies(self.income)}"


@dataclass(frozen=True, slots=True)
class Traded(_Open):
    """`bonus` is the territory that got two armies more, if any."""

    player: str
    cards: tuple[str, ...]
    armies: int
    bonus: str | None

    def _sentence(self, name: Namer) -> str:
        bonus = f", and 2 more on {name(self.bonus)}" if self.bonus else ""
        cards = enumerated(map(name, self.cards))
        return f"{self.player} trades {cards} for {self.armies} armies{bonus}"


@dataclass(frozen=True, slots=True)
class AttackDeclared(_Open):
    """An attack that waits for `chooser` to pick the defending dice."""

    player: str
    source: str
    target: str
    chooser: str
    blitz: bool

    def _sentence(self, name: Namer) -> str:
        what = "a blitz" if self.blitz else "an attack"
        return f"{self.player} declares {what} on {name(self.target)} from {name(self.source)}"


@dataclass(frozen=True, slots=True)
class Fought(_Open):
    """One roll, or all the rolls of a blitz."""

    player: str
    source: str
    target: str
    defender: str
    rolls: tuple[Roll, ...]
    attacker_losses: int
    defender_losses: int

    def _sentence(self, name: Namer) -> str:
        dice = str(self.rolls[0]) if len(self.rolls) == 1 else f"{len(self.rolls):,} rolls"
        sides = (self.player, self.attacker_losses), (self.defender, self.defender_losses)
        losses = ", ".join(f"{_owner(side)} loses {lost}" for side, lost in sides if lost)
        attack = f"{self.player} attacks {name(self.target)} from {name(self.source)}"
        return f"{attack} ({dice}): {losses}"


@dataclass(frozen=True, slots=True)
class Conquered(_Open):
    player: str
    territory: str
    defender: str

    def _sentence(self, name: Namer) -> str:
        return f"{self.player} takes {name(self.territory)} from {_owner(self.defender)}"


@dataclass(frozen=True, slots=True)
class Eliminated(Event):
    """Only the two players see which cards change hands."""

    player: str
    by: str
    card_count: int
    cards: tuple[str, ...] | None

    def seen_by(self, player: str | None) -> Event:
        knows = player in (self.player, self.by)
        return self if knows else Eliminated(self.player, self.by, self.card_count, None)

    def _sentence(self, name: Namer) -> str:
        spoils = f" and takes {counted(self.card_count, 'card')}"
        which = f": {enumerated(map(name, self.cards))}" if self.cards else ""
        return f"{self.by} eliminates {self.player}{spoils if self.card_count else ''}{which}"


@dataclass(frozen=True, slots=True)
class Occupied(_Open):
    player: str
    source: str
    target: str
    armies: int

    def _sentence(self, name: Namer) -> str:
        return f"{self.player} moves {phrases.armies(self.armies)} into {name(self.target)}"


@dataclass(frozen=True, slots=True)
class Fortified(_Open):
    player: str
    source: str
    target: str
    armies: int

    def _sentence(self, name: Namer) -> str:
        moved = f"{phrases.armies(self.armies)} from {name(self.source)}"
        return f"{self.player} fortifies {name(self.target)} with {moved}"


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The discards become the deck, whose order no player sees."""

    deck: tuple[str, ...] | None

    def seen_by(self, player: str | None) -> Event:
        return Reshuffled(None)

    def _sentence(self, name: Namer) -> str:
        return "The discards are shuffled into a new deck"


@dataclass(frozen=True, slots=True)
class CardDrawn(Event):
    player: str
    card: str | None

    def seen_by(self, player: str | None) -> Event:
        return self if player == self.player else CardDrawn(self.player, None)

    def _sentence(self, name: Namer) -> str:
        return f"{self.player} draws a card{f': {name(self.card)}' if self.card else ''}"


@dataclass(frozen=True, slots=True)
class TurnEnded(_Open):
    player: str

    def _sentence(self, name: Namer) -> str:
        return f"{self.player} ends the turn"


@dataclass(frozen=True, slots=True)
class Resigned(_Open):
    player: str

    def _sentence(self, name: Namer) -> str:
        return f"{self.player} resigns"


@dataclass(frozen=True, slots=True)
class DefenceChanged(Event):
    """Nobody else learns even that a standing order changed."""

    player: str
    order: str

    def seen_by(self, player: str | None) -> Event | None:
        return self if player == self.player else None

    def _sentence(self, name: Namer) -> str:
        return f"{self.player}'s standing order is now '{self.order}'"


@dataclass(frozen=True, slots=True)
class Noted(_Open):
    """What happened at the table: `entry` is `takeover`, `return`, `timeout` or `agreed`."""

    player: str
    entry: str

    def _sentence(self, name: Namer) -> str:
        return ENTRIES[self.entry].format(self.player)


ENTRIES = {
    "takeover": "A bot takes over from {}",
    "return": "{} takes the seat back",
    "timeout": "{} is out of time, and a bot finishes the turn",
    "agreed": "{} is the last to agree to a draw",
}


@dataclass(frozen=True, slots=True)
class GameOver(_Open):
    """`ending` is `last-player`, `mission`, `capitals`, `round-limit` or `agreement`.

    Missions are revealed.
    """

    winners: tuple[str, ...]
    ending: str
    missions: tuple[tuple[str, str], ...] = ()

    def _sentence(self, name: Namer) -> str:
        verb = "wins" if len(self.winners) == 1 else "share the win"
        return f"{enumerated(self.winners)} {verb} {_REASONS[self.ending]}"


_REASONS = {
    "last-player": "as the last player left",
    "mission": "by completing a mission",
    "capitals": "by holding the capitals",
    "round-limit": "at the round limit",
    "agreement": "in a draw by agreement",
}


def _owner(name: str) -> str:
    return "the neutral army" if name == NEUTRAL_NAME else name


def _plain_fields(value: Any) -> dict[str, Any]:
    return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}


def _plain(value: object) -> object:
    if isinstance(value, Roll):
        return _plain_fields(value)
    return [_plain(item) for item in value] if isinstance(value, tuple) else value
