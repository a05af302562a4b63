"""Ways in which people play, as bots: to train `master` against, and to try it against.

    kamchatka match scripts/master/strategies.py:Turtle master master master

They are for games without fog. All but `Turtle` let `hard` play a turn in which it sees a kill,
and the fight between the last two.
"""

import random
from collections.abc import Callable, Iterable
from heapq import heappop, heappush

from kamchatka import View
from kamchatka.bots.builtin import new_policy
from kamchatka.bots.core.heuristics import best_set, bring_up_reserves, entrances, on_front, threat
from kamchatka.bots.core.policy import Policy
from kamchatka.bots.core.search.search_policy import SearchPolicy
from kamchatka.engine import actions, cards, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import (
    ATTACKING,
    CLAIMING,
    DEPLOYING,
    NONE,
    OCCUPYING,
    REINFORCING,
    UNCLAIMED,
)
from kamchatka.engine.public import Public
from kamchatka.engine.window import Window
from kamchatka.game import encoding
from kamchatka.game.internal import setting_of, window_of
from kamchatka.game.moves import Move
from kamchatka.game.rules import Rules


def cost_of(public: Public, territories: Iterable[int]) -> float:
    """Roughly the armies that it takes to conquer these."""
    return sum(0.9 * float(public.armies[each]) + 0.7 for each in territories)


def _cheapest_exit(public: Public, territory: int) -> int:
    exits = public.exits(territory)
    foreign = [
        int(public.armies[t]) for t in exits if public.may_attack(public.turn, public.owner[t])
    ]
    return min(foreign, default=10**9)


def way_to(public: Public, source: int, targets: list[int]) -> tuple[float, int]:
    """The cost of the cheapest conquests from `source` up to a target, and the first of them."""
    seen, queue = {source}, [(0.0, source, NONE)]
    while queue:
        cost, here, first = heappop(queue)
        if here in targets:
            return cost, first
        for there in public.exits(here):
            if there not in seen and public.may_attack(public.turn, public.owner[there]):
                seen.add(there)
                step = cost_of(public, [there])
                heappush(queue, (cost + step, there, there if first == NONE else first))
    return float("inf"), NONE


class Strategy:
    """One stack, a card a turn, and sets held until they must be traded or pay for a kill."""

    borrows_kills = True
    borrows_setup = False
    holds_sets = True
    gathers = True
    continent_size = 4  # of the continent that it would like best

    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)
        self.seed = self.random.getrandbits(32)
        self.turn = NONE
        self.killer: Policy | None = None  # while it is playing a turn
        self.targets: list[int] = []
        self.home = NONE

    def choose(self, view: View) -> Move:
        return encoding.decode(setting_of(view), self.decide(window_of(view), view.rules))

    def decide(self, window: Window, rules: Rules) -> Action:
        public = window.public
        if public.in_setup() and self.borrows_setup:
            return new_policy("hard", self.random.getrandbits(32), rules).decide(window)
        if public.phase == CLAIMING:
            return actions.claim(self.claim(public))
        if public.phase == DEPLOYING and setup.deploying_for(public) == window.me:
            return actions.place(self.base(public), 1)
        if public.phase == REINFORCING and cards.must_trade(public, window.hand):
            return actions.trade(best_set(window), NONE)
        if public.phase == REINFORCING and self.turn != public.turn_number():
            self.turn, self.killer = public.turn_number(), self._killer(window, rules)
            self.targets = self.aim(window)
        if self.killer is not None and self.turn == public.turn_number():
            return self.killer.decide(window)
        if public.phase == REINFORCING:
            return self.reinforce(window)
        if public.phase == ATTACKING:
            return self.attack(public)
        if public.phase == OCCUPYING:
            return actions.occupy(self.occupy(public))
        return new_policy("easy", self.seed, rules).decide(window)

    def aim(self, window: Window) -> list[int]:
        """The territories that it means to take in this turn."""
        return []

    def claim(self, public: Public) -> int:
        def liking(continent: int) -> float:
            owners = [public.owner[each] for each in public.board.members[continent]]
            own, free = owners.count(public.turn), owners.count(UNCLAIMED)
            misfit = abs(len(owners) - self.continent_size)
            share = (2 * own + free) / len(owners) - 0.04 * misfit + 0.05 * self.random.random()
            return share if free else -9

        continent = max(range(len(public.board.bonus)), key=liking)
        members = public.board.members[continent]
        return self.random.choice([each for each in members if public.owner[each] == UNCLAIMED])

    def base(self, public: Public) -> int:
        """Where new armies go: the largest stack on the front, at first in its best continent."""
        if public.in_setup():
            self.home = self.best_continent(public)
        own = list(public.territories_of(public.turn))
        fronts = [each for each in own if on_front(public, each)] or own
        return max(fronts, key=lambda t: (public.armies[t], public.board.continent[t] == self.home))

    def best_continent(self, public: Public) -> int:
        """The cheapest for its bonus of those that it has a foot in and does not hold."""

        def bargain(continent: int) -> float:
            lacking = self.lacking(public, continent)
            is_open = 0 < len(lacking) < len(public.board.members[continent])
            return (
                is_open * (1 + public.board.bonus[continent]) / (3 + cost_of(public, lacking)) ** 2
            )

        return max(range(len(public.board.bonus)), key=bargain)

    def lacking(self, public: Public, continent: int) -> list[int]:
        members = public.board.members[continent]
        return [each for each in members if public.may_attack(public.turn, public.owner[each])]

    def force(self, public: Public) -> float:
        return int(public.armies[self.base(public)] + public.to_place - 1)

    def reinforce(self, window: Window) -> Action:
        public, found = window.public, best_set(window)
        needs_set = cost_of(public, self.targets) > 0.7 * self.force(public)
        if found and (needs_set or not self.holds_sets):
            return actions.trade(found, NONE)
        return actions.place(self.base(public), public.to_place)

    def attack(self, public: Public) -> Action:
        if public.is_done_attacking():
            return actions.end()
        self.targets = [t for t in self.targets if public.may_attack(public.turn, public.owner[t])]
        own = [t for t in public.territories_of(public.turn) if public.may_attack_from(t)]
        stacks = sorted(own, key=lambda each: -public.armies[each])
        for source in stacks[:3] if self.targets else []:
            cost, step = way_to(public, source, self.targets)
            if cost + 1 < float(public.armies[source] - 1):
                return actions.blitz(source, step, 1)
        if not public.captured and public.options.has_cards:
            cheap = [
                (public.armies[target], -public.armies[source], source, target)
                for source in stacks
                for target in public.exits(source)
                if public.may_attack(public.turn, public.owner[target])
                and float(public.armies[source]) > 1.4 * float(public.armies[target]) + 1
            ]
            if cheap:
                return actions.blitz(*min(cheap)[2:], 2)
        return self.fortify(public)

    def fortify(self, public: Public) -> Action:
        """Gather the most armies that one move can bring to the main stack."""
        base = self.base(public)
        beside = [each for each in public.entries(base) if public.owner[each] == public.turn]
        source = max(beside, key=lambda each: public.armies[each], default=base)
        if source == base or public.armies[source] < 2 or not self.gathers:
            return bring_up_reserves(public)
        return actions.fortify(source, base, public.most_movable(source, base))

    def occupy(self, public: Public) -> int:
        """The stack stays, unless it is on its way or has no more cards to win where it is."""
        is_moving = self.targets or _cheapest_exit(public, public.source) > 2 * _cheapest_exit(
            public, public.target
        )
        return public.armies[public.source] - 1 if is_moving else public.least_occupation

    def rivals(self, public: Public) -> list[int]:
        seats = range(public.options.players)
        return [
            each for each in seats if public.held[each] and public.may_attack(public.turn, each)
        ]

    def _killer(self, window: Window, rules: Rules) -> Policy | None:
        """A `hard` bot to play this turn, if it would eliminate somebody or one rival is left."""
        if not self.borrows_kills:
            return None
        hard = new_policy("hard", self.seed, rules)
        if len(self.rivals(window.public)) == 1:
            return hard
        assert isinstance(hard, SearchPolicy)
        hard.decide(window)
        for last in hard.planned_conquests()[-1:]:
            if any(last.expected.held[each] == 0 for each in self.rivals(window.public)):
                return new_policy("hard", self.seed, rules)
        return None


class Turtle(Strategy):
    """Kills by its own reckoning, when the victim's cards are worth a third of what they cost."""

    borrows_kills = False

    def aim(self, window: Window) -> list[int]:
        public = window.public
        value = float(cards.next_set_value(public))
        force = self.force(public) + value * bool(best_set(window))
        for rival in sorted(self.rivals(public), key=public.total_armies):
            lands = list(public.territories_of(rival))
            cost = cost_of(public, lands) + 1.5 * len(lands)
            pays = (
                float(public.hand_size[rival]) * value / 3 > cost / 3
                or len(self.rivals(public)) == 1
            )
            if pays and force > 1.1 * cost:
                return lands
        return []


class Ambusher(Strategy):
    """A turtle with `hard`'s setup, and its eye for a kill."""

    borrows_setup = True


class Builder(Strategy):
    """Takes one continent after another, and guards the ways in."""

    holds_sets = gathers = False
    margin = 1.6  # the force that it wants, for the cost of a continent

    def aim(self, window: Window) -> list[int]:
        lacking = self.lacking(window.public, self.best_continent(window.public))
        is_ready = self.force(window.public) > self.margin * cost_of(window.public, lacking)
        return lacking if is_ready else []

    def reinforce(self, window: Window) -> Action:
        public = window.public
        gates = [
            gate
            for continent in range(len(public.board.bonus))
            if public.holds_continent(public.turn, continent)
            for gate in entrances(public, continent)
            if on_front(public, gate)
            and public.armies[gate] < min(8, 3 + threat(public, gate) // 2)
        ]
        if gates and not self.targets:
            return actions.place(min(gates, key=lambda each: public.armies[each]), 1)
        return super().reinforce(window)


class Raider(Strategy):
    """Breaks every continent that it can reach, and otherwise takes a cheap one."""

    continent_size = 6

    def aim(self, window: Window) -> list[int]:
        public, targets = window.public, []
        force = self.force(public)
        for continent in range(len(public.board.bonus)):
            if any(public.holds_continent(rival, continent) for rival in self.rivals(public)):
                gates = list(entrances(public, continent))
                costs = {gate: way_to(public, self.base(public), [gate])[0] for gate in gates}
                gate = min(gates, key=costs.__getitem__, default=NONE)
                if gates and costs[gate] < min(force / 2, 4 * float(public.board.bonus[continent])):
                    targets.append(gate)
        lacking = self.lacking(public, self.best_continent(public))
        return targets or (lacking if cost_of(public, lacking) < force / 2 else [])


# The rest are kept out of training.


class Fortress(Strategy):
    """Takes one small continent, and sits in its gate with all that it earns."""

    borrows_setup = True

    def aim(self, window: Window) -> list[int]:
        public = window.public
        self.home = self.best_continent(public) if self.home == NONE else self.home
        lacking = self.lacking(public, self.home)
        return lacking if self.force(public) > 1.2 * cost_of(public, lacking) else []


class Expander(Builder):
    """Goes for a large continent early, and for the next as soon as it may succeed."""

    continent_size = 9
    margin = 1.05


class Leveller(Fortress):
    """Attacks whoever is well ahead."""

    def aim(self, window: Window) -> list[int]:
        public = window.public
        leader = max(self.rivals(public), key=public.income, default=NONE)
        is_ahead = leader != NONE and public.income(leader) > public.income(public.turn) + 2
        return (
            _weakest_land(public, leader, self.force(public) / 3)
            if is_ahead
            else super().aim(window)
        )


class Avenger(Fortress):
    """Strikes back at whoever has taken the most from it since its last turn."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self.held: list[int] = []

    def aim(self, window: Window) -> list[int]:
        public = window.public
        takers = [public.owner[each] for each in self.held]
        worst = max(self.rivals(public), key=takers.count, default=NONE)
        if takers.count(worst) < 2:
            return super().aim(window)
        return _weakest_land(public, worst, self.force(public) / 2)

    def attack(self, public: Public) -> Action:
        self.held = list(public.territories_of(public.turn))
        return super().attack(public)


def _weakest_land(public: Public, owner: int, armies: float) -> list[int]:
    """As many of an owner's territories as these armies can take: in their continents first."""

    def order(territory: int) -> tuple[bool, int]:
        is_held = public.holds_continent(owner, public.board.continent[territory])
        return not is_held, public.armies[territory]

    lands = sorted(public.territories_of(owner), key=order)
    return [land for count, land in enumerate(lands, 1) if cost_of(public, lands[:count]) < armies]


TRAINED_AGAINST: list[Callable[[int], Strategy]] = [Turtle, Ambusher, Ambusher, Builder, Raider]
