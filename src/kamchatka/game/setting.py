"""What never changes in a game, and the translation between its names and the engine's numbers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from kamchatka import reading
from kamchatka.engine import blizzards, setup
from kamchatka.engine.chance import Chance
from kamchatka.engine.codes import NEUTRAL, NONE, ORDERS, OWNERS
from kamchatka.engine.goals.missions import objective
from kamchatka.engine.goals.registry import GOALS
from kamchatka.engine.options import Options
from kamchatka.engine.public import Public
from kamchatka.engine.state import State
from kamchatka.engine.topology import Topology
from kamchatka.game import missions
from kamchatka.game.players import NEUTRAL_NAME, Player, name_key, seated
from kamchatka.game.rules import Rules, values_of
from kamchatka.maps import Board
from kamchatka.maps.internal import data_of
from kamchatka.messages import Message

WILD_NAME = "wild"


class Setting:
    """The board, the rules and the seats. It holds no secret, so views share it."""

    def __init__(self, board: Board, rules: Rules, seats: Iterable[tuple[str, str]]) -> None:
        self.board = board
        self.rules = rules
        self.colours = dict(seats)
        self.names = tuple(self.colours)
        # By owner; None for a territory that is unclaimed, frozen or hidden.
        named = dict(enumerate(self.names)) | {NEUTRAL: NEUTRAL_NAME}
        self.owner_names = tuple(map(named.get, range(OWNERS)))
        data = data_of(board)
        self.topology, self.territories, self._index = data.topology, data.ids, data.index
        self.cards = (*self.territories, WILD_NAME)
        self._seats = {name_key(name): seat for seat, name in enumerate(self.names)}
        self.fallbacks = missions.deck(board, rules, self.colours)
        self.missions = tuple(self.fallbacks)
        self.options = self._options()
        # Whether what a player sees of an event depends on more than the event.
        self.has_sights = rules.fog != "none" or rules.teams is not None
        self._refuse_misfits()

    def __reduce__(self) -> tuple[Any, ...]:
        return Setting, (self.board, self.rules, list(self.colours.items()))

    def empty_state(self, chance: Chance) -> State:
        return State(self.topology, self.options, chance)

    def seat(self, name: object) -> int:
        if name in self.names:
            return self.names.index(name)
        seat = self._seats.get(name_key(name)) if isinstance(name, str) else None
        if seat is None:
            raise reading.unknown("player", name, self.names)
        return seat

    def viewer(self, name: str | None) -> int:
        """A player's seat, or without a name NONE, for a spectator."""
        return NONE if name is None else self.seat(name)

    def owner(self, name: object) -> int:
        if name in self.names:
            return self.names.index(name)
        is_neutral = isinstance(name, str) and name_key(name) == NEUTRAL_NAME
        return NEUTRAL if is_neutral else self.seat(name)

    def owner_name(self, owner: int) -> str:
        return NEUTRAL_NAME if owner == NEUTRAL else self.names[owner]

    def teams(self) -> tuple[tuple[str, ...], ...]:
        count = self.options.teams
        return tuple(self.names[team::count] for team in range(count))

    def territory(self, name: Any) -> int:
        is_id = isinstance(name, str) and name in self._index
        return self._index[name if is_id else self.board.territory(name).id]

    def card(self, name: Any) -> int:
        if isinstance(name, str) and reading.fold(name) == WILD_NAME:
            return len(self.territories)
        return self.territory(name)

    def card_names(self, cards: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.cards[card] for card in cards)

    def objective(self, public: Public, seat: int, card: int) -> str:
        """The name of the mission in force for the holder of a mission card."""
        mission = self.missions[card]
        is_replaced = objective(public, seat, card) is not public.options.missions[card]
        return (self.fallbacks[mission] if is_replaced else None) or mission

    def describe_mission(self, mission: str) -> Message:
        return missions.describe(mission, self.board, self.colours)

    def _options(self) -> Options:
        *deck, fallback = (
            missions.for_engine(name, fallback, self.board, self.colours)
            for name, fallback in (*self.fallbacks.items(), (self.board.fallback_mission, None))
        )
        goal = [each.name for each in GOALS].index(self.rules.goal)
        return Options(values_of(self.rules), self.names, goal, tuple(deck), fallback)

    def _refuse_misfits(self) -> None:
        options, players, size = self.options, len(self.names), len(self.territories)
        if players < GOALS[options.goal].least_players:
            raise ValueError(Message("setup-players-too-few", goal=self.rules.goal))
        if options.has_capitals and (wanted := options.capitals_to_win) >= players:
            fault = Message("setup-capitals", players=players, others=players - 1, wanted=wanted)
            raise ValueError(fault.at("capitals_to_win"))
        if options.teams >= players:
            raise ValueError(
                Message("setup-teams", teams=options.teams, players=players).at("teams")
            )
        if options.blizzards > (most := _most_blizzards(self.topology, options.blizzards)):
            fault = Message("setup-blizzards", most=most, wanted=options.blizzards)
            raise ValueError(fault.at("blizzards"))
        size -= options.blizzards
        if options.portals > size:
            fault = Message("setup-portals", size=size, wanted=options.portals)
            raise ValueError(fault.at("portals"))
        if options.blizzards and size < players + options.has_neutral:
            fault = Message("setup-blizzards-leave-few", size=size, players=players)
            raise ValueError(fault.at("blizzards"))
        if size < players + options.has_neutral:
            raise ValueError(
                Message(
                    "setup-board-small", size=size, players=players, neutral=options.has_neutral
                )
            )


@lru_cache(maxsize=16)
def _most_blizzards(board: Topology, wanted: int) -> int:
    """How many of the blizzards that are wanted the board allows."""
    return (
        len(blizzards.choose(board, range(board.size), min(wanted, board.size // 6)))
        if wanted
        else 0
    )


class Lineup:
    """A setting with its players' first standing orders: all it takes to deal games."""

    def __init__(self, players: Iterable[str | Player], rules: Rules, board: Board) -> None:
        self.players = seated(players)
        self.setting = Setting(board, rules, ((p.name, str(p.colour)) for p in self.players))

    def empty_state(self, chance: Chance) -> State:
        state = self.setting.empty_state(chance)
        for seat, player in enumerate(self.players):
            state.order[seat] = ORDERS.index(player.defence)
        return state

    def deal(self, chance: Chance) -> State:
        state = self.empty_state(chance)
        setup.begin(state)
        return state
