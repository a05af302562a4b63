"""What is settled before a game begins: the rules in force and the missions in play."""

from typing import final

from mypy_extensions import i64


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
    """The options of `Rules`, resolved for one set of players. A limit of 0 is no limit."""

    def __init__(
        self,
        *,
        names: tuple[str, ...],
        has_neutral: bool,
        deals_territories: bool,
        deploys_at_random: bool,
        rerolls_first_turn: bool,
        card_values: i64,
        territory_bonus: i64,
        one_bonus_a_turn: bool,
        fortifies_connected: bool,
        fortify_ends_turn: bool,
        defence_dice: i64,
        missions: tuple[Mission, ...],
        fallback_mission: Mission,
        missions_win_at_once: bool,
        stolen_kill_counts: bool,
        capitals_to_win: i64,
        round_limit: i64,
    ) -> None:
        self.names = names
        self.players: i64 = len(names)
        self.has_neutral = has_neutral
        self.deals_territories = deals_territories
        self.deploys_at_random = deploys_at_random
        self.rerolls_first_turn = rerolls_first_turn
        self.card_values = card_values
        self.territory_bonus = territory_bonus
        self.one_bonus_a_turn = one_bonus_a_turn
        self.fortifies_connected = fortifies_connected
        self.fortify_ends_turn = fortify_ends_turn
        self.defence_dice = defence_dice
        self.has_missions = len(missions) > 0
        self.missions = missions
        self.fallback_mission = fallback_mission
        self.missions_win_at_once = missions_win_at_once and self.has_missions
        self.stolen_kill_counts = stolen_kill_counts
        self.has_capitals = capitals_to_win > 0
        self.capitals_to_win = capitals_to_win
        self.round_limit = round_limit
