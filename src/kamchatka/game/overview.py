"""The questions about a game that anybody may ask. `Game` and `View` both answer them."""

from collections.abc import Mapping
from typing import NamedTuple

from kamchatka import reading
from kamchatka.engine import cards, setup
from kamchatka.engine.codes import (
    DEFENDING,
    DEPLOYING,
    ENDINGS,
    FULL_FOG,
    NONE,
    OCCUPYING,
    OVER,
    PHASES,
    UNSEEN,
)
from kamchatka.engine.goals import share
from kamchatka.engine.public import Public
from kamchatka.engine.window import Memory
from kamchatka.game.rules import Rules
from kamchatka.game.setting import Setting
from kamchatka.maps import Board
from kamchatka.messages import Message, enumerated


class Battle(NamedTuple):
    """The attack that waits in phase `defend`, or the conquest in phase `occupy`.

    An end that is in the fog is None.
    """

    attacker: str
    source: str | None
    target: str | None
    blitz: bool


class Truce(NamedTuple):
    """A truce, or the offer of one. It ends as the `turns`-th next turn of `acceptor` begins."""

    offerer: str
    acceptor: str
    turns: int


class Income(NamedTuple):
    """What a player would receive if their turn began now. `total` includes their capitals'."""

    total: int
    territories: int
    continents: Mapping[str, int]


class Overview:
    """The public facts of a game. Players are names and territories ids, in any letter case.

    A `View` gives None for what the fog hides.
    """

    __slots__ = ()
    _setting: Setting

    @property
    def _public(self) -> Public:
        raise NotImplementedError

    @property
    def _memory(self) -> Memory:
        return {}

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
    def teams(self) -> tuple[tuple[str, ...], ...]:
        """The players of each team; empty in a game without teams."""
        return self._setting.teams()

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
    def to_place(self) -> int | None:
        """The armies that the player to move has yet to place; in the setup, starting armies."""
        public = self._public
        if not public.sees_all_of(public.turn):
            return None
        return public.to_deploy[public.turn] if public.in_setup() else public.to_place

    @property
    def placing_for(self) -> str | None:
        """In phase `deploy`, whose army comes next: the mover's own, or the `neutral`'s."""
        if self._public.phase != DEPLOYING or not self._public.sees_all_of(self._public.turn):
            return None
        return self._setting.owner_name(setup.deploying_for(self._public))

    @property
    def captured(self) -> bool | None:
        """Whether this turn has earned a card."""
        public = self._public
        return public.captured if public.sees_all_of(public.turn) else None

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
        if public.phase not in (DEFENDING, OCCUPYING) or public.source == public.target == NONE:
            return None
        is_blitz = public.blitzing and public.phase == DEFENDING
        source, target = (
            None if end == NONE else name[end] for end in (public.source, public.target)
        )
        return Battle(self.players[public.turn], source, target, is_blitz)

    @property
    def blizzards(self) -> tuple[str, ...]:
        """The frozen territories."""
        return self._setting.card_names(self._public.blizzards)

    @property
    def portals(self) -> tuple[str, ...]:
        return self._setting.card_names(self._public.portals)

    @property
    def taken(self) -> tuple[str, ...]:
        """Under `trench`, the territories that were taken in this turn, and so cannot attack."""
        return self._setting.card_names(self._public.taken)

    @property
    def truces(self) -> tuple[Truce, ...]:
        """The truces in force."""
        return tuple(Truce(self.players[a], self.players[b], n) for a, b, n in self._public.truces)

    @property
    def territories_to_win(self) -> int | None:
        """Under the goal `share`, how many territories a player or a team must hold."""
        return share.territories_to_win(self._public) if self.rules.goal == "share" else None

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
        """How it ended: `last-player` (or team), `mission`, `capitals`, `share`, `assassin`,
        `round-limit` or `agreement`.
        """
        return None if self._public.ending == NONE else ENDINGS[self._public.ending]

    def colour(self, player: str) -> str:
        return self._setting.colours[self.players[self._setting.seat(player)]]

    def is_playing(self, player: str) -> bool:
        """Whether a player is neither eliminated nor resigned."""
        return self._public.is_playing(self._setting.seat(player))

    def may_attack(self, player: str, owner: str) -> bool:
        """Whether an owner is a player's enemy now: not themselves, a teammate or under a truce."""
        return self._public.may_attack(self._setting.seat(player), self._setting.owner(owner))

    def neighbours(self, territory: str) -> tuple[str, ...]:
        """Where armies can cross to from a territory now: through portals too, but not into ice."""
        return self._setting.card_names(self._public.exits(self._setting.territory(territory)))

    def owner(self, territory: str) -> str | None:
        """A player's name or `neutral`; None for a territory that is unclaimed or frozen."""
        return self._setting.owner_names[self._public.owner[self._setting.territory(territory)]]

    def armies(self, territory: str) -> int | None:
        armies = self._public.armies[self._setting.territory(territory)]
        return None if armies == UNSEEN else armies

    def territories(self, owner: str) -> Mapping[str, int | None]:
        """The known territories of a player, or of the `neutral`, with the armies on each."""
        public, name = self._public, self._setting.territories
        held = public.territories_of(self._setting.owner(owner))
        return {name[t]: None if public.armies[t] == UNSEEN else public.armies[t] for t in held}

    def card_count(self, player: str) -> int:
        return self._public.hand_size[self._setting.seat(player)]

    def income(self, player: str) -> Income | None:
        public, seat = self._public, self._setting.seat(player)
        if not public.is_playing(seat):
            return Income(0, 0, {})
        if public.options.fog == FULL_FOG and not public.sees_all_of(seat):
            return None
        continents = enumerate(self.board.continents.values())
        bonuses = {c.id: c.bonus for index, c in continents if public.holds_continent(seat, index)}
        return Income(public.income(seat), public.territory_income(seat), bonuses)

    def describe_mission(self, mission: str) -> str:
        """A mission of this game in words: `asia+africa` is 'hold Asia and Africa'."""
        setting = self._setting
        fallbacks = filter(None, (setting.board.fallback_mission, *setting.fallbacks.values()))
        known = dict.fromkeys((*setting.missions, *fallbacks))
        return self._setting.describe_mission(reading.choice(mission, "mission", known))

    def svg(self, colouring: str = "owner") -> str:
        """The position as a picture, coloured by `owner` or by `continent`. It shows no cards."""
        from kamchatka.game.picture import draw_position

        return draw_position(self._setting, self._public, self._summary(), colouring, self._memory)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _summary(self) -> Message:
        if self.is_over:
            return Message("picture-won", winners=enumerated(self.winners), round=self.round)
        in_setup, player = self._public.in_setup(), str(self.to_move)
        return Message(
            "picture-moment", setup=in_setup, round=self.round, player=player, phase=self.phase
        )
