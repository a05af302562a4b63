"""The questions about a game that anybody may ask. `Game` and `View` both answer them."""

from collections.abc import Mapping
from typing import NamedTuple

from kamchatka import reading
from kamchatka.engine import cards, setup
from kamchatka.engine.codes import (
    DEFENDING,
    DEPLOYING,
    ENDINGS,
    NONE,
    OCCUPYING,
    OVER,
    PHASES,
    UNCLAIMED,
)
from kamchatka.engine.public import Public
from kamchatka.game.rules import Rules
from kamchatka.game.setting import Setting
from kamchatka.maps import Board
from kamchatka.messages import Message, enumerated


class Battle(NamedTuple):
    """The attack that waits in phase `defend`, or the conquest in phase `occupy`."""

    attacker: str
    source: str
    target: str
    blitz: bool


class Income(NamedTuple):
    """What a player would receive if their turn began now."""

    total: int
    territories: int
    continents: Mapping[str, int]


class Overview:
    """The public facts of a game. Players are names and territories ids, in any letter case."""

    __slots__ = ()
    _setting: Setting

    @property
    def _public(self) -> Public:
        raise NotImplementedError

    @property
    def board(self) -> Board:
        return self._setting.board

    @property
    def rules(self) -> Rules:
        return self._setting.rules

    @property
    def players(self) -> tuple[str, ...]:
        """Everyone who began the game, in seat order."""
        return self._setting.names

    @property
    def phase(self) -> str:
        return PHASES[self._public.phase]

    @property
    def to_move(self) -> str | None:
        """Who must move (in phase `defend`, the one who chooses); None when the game is over."""
        return None if self.is_over else self.players[self._public.to_move()]

    @property
    def round(self) -> int:
        return self._public.round

    @property
    def to_place(self) -> int:
        """The armies that the player to move has yet to place; in the setup, starting armies."""
        public = self._public
        return public.to_deploy[public.turn] if public.in_setup() else public.to_place

    @property
    def placing_for(self) -> str | None:
        """In phase `deploy`, whose army comes next: the mover's own, or the `neutral`'s."""
        if self._public.phase != DEPLOYING:
            return None
        return self._setting.owner_name(setup.deploying_for(self._public))

    @property
    def captured(self) -> bool:
        """Whether this turn has earned a card."""
        return self._public.captured

    @property
    def sets_traded(self) -> int:
        return self._public.sets_traded

    @property
    def next_set_value(self) -> int:
        """What the next set pays; where values are fixed, the most that one can."""
        return cards.next_set_value(self._public)

    @property
    def battle(self) -> Battle | None:
        public, name = self._public, self._setting.territories
        if public.phase not in (DEFENDING, OCCUPYING):
            return None
        is_blitz = public.blitzing and public.phase == DEFENDING
        return Battle(self.players[public.turn], name[public.source], name[public.target], is_blitz)

    @property
    def capitals(self) -> dict[str, str]:
        """Each founder's capital, once they are revealed."""
        revealed = self._setting.card_names(self._public.capitals)
        return dict(zip(self.players, revealed, strict=False))

    @property
    def is_over(self) -> bool:
        return self._public.phase == OVER

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self._public.winners)

    @property
    def ending(self) -> str | None:
        """How it ended: `last-player`, `mission`, `capitals`, `round-limit` or `agreement`."""
        return None if self._public.ending == NONE else ENDINGS[self._public.ending]

    def colour(self, player: str) -> str:
        return self._setting.colours[self.players[self._setting.seat(player)]]

    def is_playing(self, player: str) -> bool:
        """Whether a player is neither eliminated nor resigned."""
        return self._public.is_playing(self._setting.seat(player))

    def owner(self, territory: str) -> str | None:
        """A player's name, `neutral`, or None for a territory not yet claimed."""
        owner = self._public.owner[self._setting.territory(territory)]
        return None if owner == UNCLAIMED else self._setting.owner_name(owner)

    def armies(self, territory: str) -> int:
        return self._public.armies[self._setting.territory(territory)]

    def territories(self, owner: str) -> dict[str, int]:
        """The territories of a player, or of the `neutral`, with the armies on each."""
        public, name = self._public, self._setting.territories
        return {
            name[t]: public.armies[t] for t in public.territories_of(self._setting.owner(owner))
        }

    def card_count(self, player: str) -> int:
        return self._public.hand_size[self._setting.seat(player)]

    def income(self, player: str) -> Income:
        public, seat = self._public, self._setting.seat(player)
        if not public.is_playing(seat):
            return Income(0, 0, {})
        continents = enumerate(self.board.continents.values())
        bonuses = {c.id: c.bonus for index, c in continents if public.holds_continent(seat, index)}
        return Income(public.income(seat), public.territory_income(seat), bonuses)

    def describe_mission(self, mission: str) -> str:
        """A mission of this game in words: `asia+africa` is 'hold Asia and Africa'."""
        known = (*self._setting.missions, self._setting.fallback_mission)
        return self._setting.describe_mission(reading.choice(mission, "mission", known))

    def svg(self, colouring: str = "owner") -> str:
        """The position as a picture, coloured by `owner` or by `continent`. It shows no secret."""
        from kamchatka.game.picture import draw_position

        return draw_position(self._setting, self._public, self._summary(), colouring)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _summary(self) -> Message:
        if self.is_over:
            return Message("picture-won", winners=enumerated(self.winners), round=self.round)
        in_setup, player = self._public.in_setup(), str(self.to_move)
        return Message(
            "picture-moment", setup=in_setup, round=self.round, player=player, phase=self.phase
        )
