"""The part of a game that everybody at the table can see, unless there is fog."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from kamchatka.engine.codes import (
    CLAIMING,
    DEFENDING,
    FROZEN,
    MAX_PLAYERS,
    NEUTRAL,
    NO_FOG,
    NONE,
    OWNERS,
    PLAYING,
    REINFORCING,
    UNCLAIMED,
    UNSEEN,
)
from kamchatka.engine.options import Options
from kamchatka.engine.topology import Topology, filled

LEAST_TERRITORY_INCOME: Final = 3
LEAST_INCOME: Final = 1  # however much negative bonuses cost
TERRITORIES_PER_ARMY: Final = 3
EVERYBODY: Final = -1

# The seat that offered it, the seat that it was offered to, and its turns, counted by the latter's.
Truce = tuple[int, int, int]


class Public:
    """An empty board. A field belongs here only if every player may know it, or `fog` hides it.

    Tuples and `enemies` are replaced, never changed, so copies share them.
    """

    def __init__(self, board: Topology, options: Options) -> None:
        self.board = board
        self.options = options
        self.blizzards: tuple[int, ...] = ()
        self.portals: tuple[int, ...] = ()
        # A bit for each owner whose armies are all in sight.
        self.fully_seen: i64 = EVERYBODY
        # By territory.
        self.owner = filled(board.size, UNCLAIMED)
        self.armies = filled(board.size, 0)
        # By owner.
        self.held = filled(OWNERS, 0)
        self.held[UNCLAIMED] = board.size
        self.to_deploy = filled(OWNERS, 0)
        self.hand_size = filled(OWNERS, 0)
        self.fate = filled(OWNERS, PLAYING)
        self.enemies = options.enemies
        self.truces: tuple[Truce, ...] = ()
        # Setup.
        self.first: i64 = 0
        self.placed_in_go: i64 = 0
        self.capital_namers: tuple[int, ...] = ()
        self.capitals: tuple[int, ...] = ()
        # The turn.
        self.phase: i64 = CLAIMING
        self.round: i64 = 1
        self.turns_ended: i64 = 0
        self.turn: i64 = 0
        self.to_place: i64 = 0
        self.captured = False
        self.fortifications: i64 = 0
        self.taken: tuple[int, ...] = ()  # only under `trench`
        self.bonus_taken = False
        self.trading_down = False
        # The battle, while it waits for the defender or to be occupied.
        self.source: i64 = NONE
        self.target: i64 = NONE
        self.blitzing = False
        self.least_occupation: i64 = 0
        # Cards.
        self.sets_traded: i64 = 0
        self.face_up_discards: tuple[int, ...] = ()
        # The end.
        self.winners: tuple[int, ...] = ()
        self.ending: i64 = NONE
        self.revealed_missions: tuple[int, ...] = ()
        self.revealed_targets: tuple[int, ...] = ()

    def copy_public(self, other: "Public") -> None:
        """Take over all that is public in `other`: the allow-list behind every view."""
        self.board = other.board
        self.blizzards = other.blizzards
        self.portals = other.portals
        self.fully_seen = other.fully_seen
        self.owner = other.owner[:]
        self.armies = other.armies[:]
        self.held = other.held[:]
        self.to_deploy = other.to_deploy[:]
        self.hand_size = other.hand_size[:]
        self.fate = other.fate[:]
        self.enemies = other.enemies
        self.truces = other.truces
        self.first = other.first
        self.placed_in_go = other.placed_in_go
        self.capital_namers = other.capital_namers
        self.capitals = other.capitals
        self.phase = other.phase
        self.round = other.round
        self.turns_ended = other.turns_ended
        self.turn = other.turn
        self.to_place = other.to_place
        self.captured = other.captured
        self.fortifications = other.fortifications
        self.taken = other.taken
        self.bonus_taken = other.bonus_taken
        self.trading_down = other.trading_down
        self.source = other.source
        self.target = other.target
        self.blitzing = other.blitzing
        self.least_occupation = other.least_occupation
        self.sets_traded = other.sets_traded
        self.face_up_discards = other.face_up_discards
        self.winners = other.winners
        self.ending = other.ending
        self.revealed_missions = other.revealed_missions
        self.revealed_targets = other.revealed_targets

    def hand_over(self, territory: i64, owner: i64) -> None:
        self.held[self.owner[territory]] -= 1
        self.held[owner] += 1
        self.owner[territory] = owner

    def freeze(self, blizzards: tuple[int, ...]) -> None:
        """Put the blizzards on an empty board."""
        self.blizzards = tuple(sorted(blizzards))
        self.board = self.board.altered(self.blizzards, self.portals)
        for territory in blizzards:
            self.hand_over(territory, FROZEN)

    def set_portals(self, portals: tuple[int, ...]) -> None:
        self.portals = tuple(sorted(portals))
        self.board = self.board.altered(self.blizzards, self.portals)

    def set_truces(self, truces: list[Truce]) -> None:
        self.truces = tuple(sorted(truces))
        self.enemies = self.options.enemies[:]
        for one, other, _ in truces:
            self.enemies[one] &= ~(1 << other)
            self.enemies[other] &= ~(1 << one)

    def is_fogged(self) -> bool:
        """Whether this is one side's sight of a game in fog, with HIDDEN and UNSEEN in it."""
        return self.fully_seen != EVERYBODY

    def sees(self, territory: i64) -> bool:
        return self.armies[territory] != UNSEEN

    def sees_all_of(self, owner: i64) -> bool:
        """Whether an owner's total of armies is known, with what they have to place."""
        return self.fully_seen >> owner & 1 == 1

    def in_setup(self) -> bool:
        return self.phase < REINFORCING

    def is_playing(self, seat: i64) -> bool:
        return self.fate[seat] == PLAYING

    def may_attack(self, seat: i64, owner: i64) -> bool:
        """Whether the rules let `seat` attack the territories of `owner`."""
        return self.enemies[seat] >> owner & 1 == 1

    def may_reinforce(self, seat: i64, owner: i64) -> bool:
        """Whether `seat` may place armies on the territories of `owner`, or fortify into them."""
        if owner == seat:
            return True
        return (
            self.options.teams > 0 and not self.in_setup() and self.options.are_allied(seat, owner)
        )

    def may_attack_from(self, territory: i64) -> bool:
        """Whether the mover is neither stopped there by a trench, nor done with attacking."""
        return not self.is_done_attacking() and not (
            self.options.has_trench and territory in self.taken
        )

    def is_done_attacking(self) -> bool:
        """Whether the turn goes on only for more fortifying."""
        options = self.options
        return self.fortifications > 0 and options.fortify_ends_turn and options.fortify_moves > 1

    def may_fortify(self) -> bool:
        return self.fortifications < self.options.fortify_moves

    def room(self, territory: i64) -> i64:
        """How many more armies the army limit allows here. Without one it is beyond any number."""
        return max(self.options.army_limit - self.armies[territory], 0)

    def most_movable(self, source: i64, target: i64) -> i64:
        """The most armies that can occupy or fortify `target` from `source`."""
        return min(self.armies[source] - 1, self.room(target))

    def exits(self, territory: i64) -> vec[i64]:
        """The territories to which armies can now cross from this one."""
        return self.board.neighbours[territory]

    def entries(self, territory: i64) -> vec[i64]:
        """The territories from which armies can now cross to this one."""
        return self.board.approaches[territory]

    def borders(self, source: i64, target: i64) -> bool:
        """Whether armies can now cross from `source` to `target`; a border may be one-way."""
        return target in self.exits(source)

    def players_left(self) -> i64:
        count: i64 = 0
        for seat in range(self.options.players):
            count += i64(self.is_playing(seat))
        return count

    def sides_left(self) -> i64:
        """The teams that are still in, or without teams the players."""
        count: i64 = 0
        counted: i64 = 0
        for seat in range(self.options.players):
            if self.is_playing(seat) and counted >> seat & 1 == 0:
                counted |= self.options.allies[seat]
                count += 1
        return count

    def after(self, seat: i64) -> i64:
        """The next seat, whether or not it is still playing."""
        return seat + 1 if seat + 1 < self.options.players else 0

    def turn_number(self) -> i64:
        """A number of this turn alone. A position holds it, as it does not hold `turns_ended`."""
        return self.round * MAX_PLAYERS + self.turn

    def to_move(self) -> i64:
        """The seat that must move. Where the fog hides who is attacked, it is the attacker."""
        is_asked = self.phase == DEFENDING and self.target != NONE
        return self.dice_chooser(self.target) if is_asked else self.turn

    def dice_chooser(self, target: i64) -> i64:
        """Who chooses the dice that defend `target`; NONE where they are simply the most."""
        if self.owner[target] != NEUTRAL:
            return self.owner[target]
        # In fog the other player may not see the battle.
        is_duel = self.options.players == 2 and self.options.fog == NO_FOG
        return self.after(self.turn) if is_duel else NONE

    def defence_dice_at(self, territory: i64) -> i64:
        """The most dice that a territory defends with, given the armies for them."""
        options = self.options
        if options.capital_dice != options.defence_dice and territory in self.capitals:
            return options.capital_dice
        return options.defence_dice

    def most_defence_dice(self, target: i64) -> i64:
        return min(self.defence_dice_at(target), self.armies[target])

    def holds_continent(self, owner: i64, continent: i64) -> bool:
        return self.holds_continent_given(self.owner, owner, continent)

    def territory_income(self, seat: i64) -> i64:
        return self.territory_income_given(self.held, seat)

    def income(self, seat: i64) -> i64:
        return self.income_given(self.owner, self.held, seat)

    def territories_of(self, owner: i64) -> vec[i64]:
        return self.territories_given(self.owner, self.held, owner)

    def total_armies(self, owner: i64) -> i64:
        total: i64 = 0
        for territory in range(self.board.size):
            if self.owner[territory] == owner:
                total += self.armies[territory]
        return total

    def fortify_targets(self, source: i64) -> vec[i64]:
        """The territories to which armies may move from `source`, room allowing, nearest first."""
        return self.fortify_targets_given(self.owner, source)

    # The rules on any board, real or imagined, given its own version of `owner` or `held`.

    def territories_given(self, owners: vec[i64], held: vec[i64], owner: i64) -> vec[i64]:
        found = vec[i64](capacity=held[owner])
        for territory in range(self.board.size):
            if owners[territory] == owner:
                found = append(found, territory)
        return found

    def holds_continent_given(self, owners: vec[i64], owner: i64, continent: i64) -> bool:
        return all(owners[member] == owner for member in self.board.members[continent])

    def income_given(self, owners: vec[i64], held: vec[i64], seat: i64) -> i64:
        earned = self.territory_income_given(held, seat) + self.bonus_income_given(owners, seat)
        return earned if earned > LEAST_INCOME else LEAST_INCOME

    def territory_income_given(self, held: vec[i64], seat: i64) -> i64:
        earned = held[seat] // TERRITORIES_PER_ARMY
        return earned if earned > LEAST_TERRITORY_INCOME else LEAST_TERRITORY_INCOME

    def bonus_income_given(self, owners: vec[i64], seat: i64) -> i64:
        """All of a seat's income that does not come from its number of territories."""
        total: i64 = 0
        for continent in range(i64(len(self.board.bonus))):
            is_likely = owners[self.board.first_member[continent]] == seat  # far quicker to ask
            if is_likely and self.holds_continent_given(owners, seat, continent):
                total += self.board.bonus[continent]
        return total + self.capital_income_given(owners, seat)

    def capital_income_given(self, owners: vec[i64], seat: i64) -> i64:
        total: i64 = 0
        if self.options.capital_income > 0:
            for capital in self.capitals:
                total += self.options.capital_income * i64(owners[capital] == seat)
        return total

    def held_by_side_given(self, held: vec[i64], seat: i64) -> i64:
        """The number of territories of a seat and its teammates."""
        total: i64 = 0
        for other in range(self.options.players):
            total += held[other] * i64(self.options.are_allied(seat, other))
        return total

    def is_eliminated_given(self, held: vec[i64], owner: i64) -> bool:
        """Whether `owner` is a player, and out of the game for want of territories."""
        return owner < self.options.players and held[owner] == 0

    def is_last_player_given(self, held: vec[i64], seat: i64) -> bool:
        """Whether every rival of `seat` is eliminated."""
        for other in range(self.options.players):
            if not self.is_eliminated_given(held, other) and not self.options.are_allied(
                seat, other
            ):
                return False
        return True

    def fortify_targets_given(self, owners: vec[i64], source: i64) -> vec[i64]:
        seat, seen = owners[source], filled(self.board.size, 0)
        seen[source] = 1
        found = vec[i64]([source])
        visited: i64 = 0
        while visited < len(found) and (visited == 0 or self.options.fortifies_connected):
            here = found[visited]
            visited += 1
            if owners[here] != seat:
                continue  # Armies go into a teammate's territory, but never through it.
            for neighbour in self.exits(here):
                if not seen[neighbour] and self.may_reinforce(seat, owners[neighbour]):
                    seen[neighbour] = 1
                    found = append(found, neighbour)
        return found[1:]
