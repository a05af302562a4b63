"""What is settled before a game begins: the rules in force and the missions in play."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine.codes import FOGS, FROZEN, OWNERS
from kamchatka.engine.set_values import SetValues

TERRITORY_BONUS: Final = 2
UNLIMITED: Final = 1 << 60


@final
class Mission:
    """Destroy the seat `victim`, or hold the continents or the territories that are asked for.

    Where it asks for both continents and territories, either will do. `fallback` replaces a
    mission to destroy a seat, if it has one of its own.
    """

    def __init__(
        self,
        victim: i64,
        continents: tuple[int, ...],
        further_continents: i64,
        territories: i64,
        garrison: i64,
        fallback: "Mission | None" = None,
    ) -> None:
        self.victim = victim
        self.continents = continents
        self.further_continents = further_continents
        self.territories = territories
        self.garrison = garrison
        self.fallback = fallback
        self.has_continents = len(continents) > 0 or further_continents > 0


@final
class Options:
    """The values of `Rules`, as the engine reads them for one set of players.

    A number that the rules leave out is 0, unless it is said to be UNLIMITED.
    """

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
        # Sides. By owner, a bit for each owner: itself and its team, and those it may attack.
        self.teams: i64 = rules["teams"] or 0
        self.allies = vec[i64](
            [_allies(owner, self.players, self.teams) for owner in range(i64(OWNERS))]
        )
        self.enemies = vec[i64]([~(allies | 1 << FROZEN) for allies in self.allies])
        self.enemies[FROZEN] = 0
        self.has_truces: bool = rules["truces"]
        # The board.
        self.fog: i64 = FOGS.index(rules["fog"])
        self.blizzards: i64 = rules["blizzards"]
        self.portals: i64 = rules["portals"]
        self.portal_rounds: i64 = (rules["portal_rounds"] or 0) if rules["portals"] else 0
        self.has_army_limit: bool = rules["army_limit"] is not None
        self.army_limit: i64 = rules["army_limit"] or UNLIMITED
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
        self.bonus_for_each_card: bool = rules["territory_bonus"] == "per-card"
        self.forces_trades: bool = rules["forced_trades"]
        # The turn.
        self.fortifies_connected: bool = rules["fortify"] == "connected"
        self.fortify_ends_turn: bool = rules["fortify_timing"] == "last"
        moves = rules["fortify_moves"]
        self.fortify_moves: i64 = UNLIMITED if moves == "unlimited" else moves
        self.defence_dice: i64 = rules["defence_dice"]
        self.has_steady_dice: bool = rules["dice"] == "steady"
        self.has_trench: bool = rules["trench"]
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
        self.capital_dice: i64 = (self.has_capitals and rules["capital_dice"]) or self.defence_dice
        self.capital_income: i64 = rules["capital_income"] if self.has_capitals else 0
        self.has_targets: bool = rules["goal"] == "assassin"
        self.share: i64 = rules["share"] if rules["goal"] == "share" else 0

    def fallback_of(self, mission: Mission) -> Mission:
        """What replaces a mission to destroy a seat, where that cannot be done."""
        return self.fallback_mission if mission.fallback is None else mission.fallback

    def side(self, seat: i64) -> i64:
        """The number of a seat's team, or without teams the seat itself."""
        return seat % self.teams if self.teams > 0 else seat

    def are_allied(self, owner: i64, other: i64) -> bool:
        """Whether two owners are one and the same, or teammates."""
        return self.allies[owner] >> other & 1 == 1


def _allies(owner: i64, players: i64, teams: i64) -> i64:
    bits: i64 = 1 << owner
    if teams > 0 and owner < players:
        for seat in range(players):
            if seat % teams == owner % teams:
                bits |= 1 << seat
    return bits
