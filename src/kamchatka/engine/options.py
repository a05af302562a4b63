"""What is settled before a game begins: the rules in force and the missions in play."""

from typing import Any, Final, final

from mypy_extensions import i64

from kamchatka.engine.set_values import SetValues

TERRITORY_BONUS: Final = 2


@final
class Mission:
    """Destroy the seat `victim`, or hold everything that the other fields ask for."""

    def __init__(
        self,
        victim: i64,
        continents: tuple[int, ...],
        further_continents: i64,
        territories: i64,
        garrison: i64,
    ) -> None:
        self.victim = victim
        self.continents = continents
        self.further_continents = further_continents
        self.territories = territories
        self.garrison = garrison


@final
class Options:
    """The values of `Rules`, as the engine reads them for one set of players. 0 is no limit."""

    def __init__(
        self,
        rules: dict[str, Any],
        names: tuple[str, ...],
        goal: i64,
        missions: tuple[Mission, ...],
        fallback_mission: Mission,
    ) -> None:
        self.names = names
        self.players: i64 = len(names)
        # Setup.
        self.has_neutral: bool = rules["neutral"] and len(names) == 2
        self.always_deals: bool = rules["setup"] != "standard"
        self.deploys_at_random: bool = rules["setup"] == "auto"
        self.rerolls_first_turn: bool = rules["first_turn"] == "reroll"
        # Cards.
        self.has_cards: bool = rules["card_values"] != "none"
        self.set_values = SetValues(rules)
        self.territory_bonus: i64 = 0 if rules["territory_bonus"] == "none" else TERRITORY_BONUS
        self.one_bonus_a_turn: bool = rules["territory_bonus"] == "per-turn"
        # The turn.
        self.fortifies_connected: bool = rules["fortify"] == "connected"
        self.fortify_ends_turn: bool = rules["fortify_timing"] == "last"
        self.defence_dice: i64 = rules["defence_dice"]
        # Winning. The goal is its place in `goals.registry.GOALS`.
        self.goal = goal
        self.round_limit: i64 = rules["round_limit"] or 0
        self.has_missions = len(missions) > 0
        self.missions = missions
        self.fallback_mission = fallback_mission
        self.wins_at_once: bool = self.has_missions and rules["mission_win"] == "at-once"
        self.stolen_kill_counts: bool = rules["stolen_kill"] == "counts"
        self.has_capitals: bool = rules["goal"] == "capital"
        self.capitals_to_win: i64 = rules["capitals_to_win"] or len(names) - 1
