"""What never changes in a game, and the translation between its names and the engine's numbers."""

from collections.abc import Iterable
from typing import Any

from kamchatka import reading
from kamchatka.engine import setup
from kamchatka.engine.chance import Chance
from kamchatka.engine.codes import CARD_VALUES, NEUTRAL, NONE, ORDERS
from kamchatka.engine.options import Mission, Options
from kamchatka.engine.state import State
from kamchatka.game.players import NEUTRAL_NAME, Player, name_key, seated
from kamchatka.game.rules import Rules
from kamchatka.maps import Board, objectives
from kamchatka.maps.internal import data_of
from kamchatka.messages import enumerated

WILD_NAME = "wild"
DESTROY = "destroy-"
TERRITORY_BONUS = 2


class Setting:
    """The board, the rules and the seats. It holds no secret, so views share it."""

    def __init__(self, board: Board, rules: Rules, seats: Iterable[tuple[str, str]]) -> None:
        self.board = board
        self.rules = rules
        self.colours = dict(seats)
        self.names = tuple(self.colours)
        self.territories = data_of(board).ids
        self.cards = (*self.territories, WILD_NAME)
        self.has_neutral = rules.neutral and len(self.names) == 2
        self._seats = {name_key(name): seat for seat, name in enumerate(self.names)}
        self._refuse_misfits()
        self.missions = self._mission_deck() if rules.goal == "mission" else ()
        self.fallback_mission = board.fallback_mission
        self.options = self._options()

    def __reduce__(self) -> tuple[Any, ...]:
        return Setting, (self.board, self.rules, list(self.colours.items()))

    def empty_state(self, chance: Chance) -> State:
        return State(data_of(self.board).topology, self.options, chance)

    def seat(self, name: object) -> int:
        if name in self.names:
            return self.names.index(name)
        seat = self._seats.get(name_key(name)) if isinstance(name, str) else None
        if seat is None:
            raise reading.unknown("player", name, self.names)
        return seat

    def owner(self, name: object) -> int:
        is_neutral = isinstance(name, str) and name_key(name) == NEUTRAL_NAME
        return NEUTRAL if is_neutral else self.seat(name)

    def owner_name(self, owner: int) -> str:
        return NEUTRAL_NAME if owner == NEUTRAL else self.names[owner]

    def territory(self, name: Any) -> int:
        return data_of(self.board).index[self.board.territory(name).id]

    def card(self, name: Any) -> int:
        if isinstance(name, str) and reading.fold(name) == WILD_NAME:
            return len(self.territories)
        return self.territory(name)

    def card_names(self, cards: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.cards[card] for card in cards)

    def describe_mission(self, mission: str) -> str:
        """A mission in words, such as 'hold Asia and Africa'."""
        if mission.startswith(DESTROY):
            colour = mission.removeprefix(DESTROY)
            return f"destroy {self.names[self._seat_of(colour)]} ({colour})"
        objective = objectives.parse(mission)
        if objective.territories:
            each = f" with at least {objective.garrison} armies on each" * (objective.garrison > 1)
            return f"hold {objective.territories} territories{each}"
        parts = [self.board.continents[id].name for id in objective.continents]
        if further := objective.further_continents:
            parts.append("any other continent" if further == 1 else f"{further} more continents")
        return "hold " + enumerated(parts)

    def _seat_of(self, colour: str) -> int:
        return list(self.colours.values()).index(colour)

    def _refuse_misfits(self) -> None:
        players, rules = len(self.names), self.rules
        if rules.goal != "world" and players == 2:
            mode = "Secret Mission" if rules.goal == "mission" else "Capitals"
            raise ValueError(f"{mode} needs three to six players")
        if rules.goal == "capital" and (rules.capitals_to_win or 0) >= players:
            raise ValueError(
                f"capitals_to_win: {players} players have {players - 1} opposing capitals, "
                f"not {rules.capitals_to_win}"
            )
        if len(self.territories) < players + self.has_neutral:
            raise ValueError(
                f"the board has {len(self.territories)} territories, "
                f"too few for {players} players{' and the neutral army' * self.has_neutral}"
            )

    def _mission_deck(self) -> tuple[str, ...]:
        extra = self.board.extra_missions if self.rules.missions == 14 else ()
        destroy = (DESTROY + colour for colour in self.colours.values())
        return (*self.board.missions, *extra, *destroy)

    def _mission(self, name: str) -> Mission:
        if name.startswith(DESTROY):
            return Mission(self._seat_of(name.removeprefix(DESTROY)), (), 0, 0, 0)
        wanted = objectives.parse(name)
        continents = tuple(map(list(self.board.continents).index, wanted.continents))
        return Mission(
            NONE, continents, wanted.further_continents, wanted.territories, wanted.garrison
        )

    def _options(self) -> Options:
        rules = self.rules
        capitals_to_win = rules.capitals_to_win or len(self.names) - 1
        is_dealt = rules.setup != "standard" or rules.goal == "mission" or self.has_neutral
        return Options(
            names=self.names,
            has_neutral=self.has_neutral,
            deals_territories=is_dealt,
            deploys_at_random=rules.setup == "auto",
            rerolls_first_turn=rules.first_turn == "reroll",
            card_values=CARD_VALUES.index(rules.card_values),
            territory_bonus=0 if rules.territory_bonus == "none" else TERRITORY_BONUS,
            one_bonus_a_turn=rules.territory_bonus == "per-turn",
            fortifies_connected=rules.fortify == "connected",
            fortify_ends_turn=rules.fortify_timing == "last",
            defence_dice=rules.defence_dice,
            missions=tuple(map(self._mission, self.missions)),
            fallback_mission=self._mission(self.fallback_mission),
            missions_win_at_once=rules.mission_win == "at-once",
            stolen_kill_counts=rules.stolen_kill == "counts",
            capitals_to_win=capitals_to_win if rules.goal == "capital" else 0,
            round_limit=rules.round_limit or 0,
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
