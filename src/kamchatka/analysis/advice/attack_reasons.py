"""What each attack of a plan is for."""

from collections.abc import Collection, Iterator
from itertools import chain, islice

from kamchatka.analysis.core.attack_odds import AttackOdds
from kamchatka.analysis.forecast.turn_order import is_last_round
from kamchatka.analysis.perspective import Perspective
from kamchatka.analysis.whole_board import shows_all_owners
from kamchatka.analysis.wording import continent_name, paragraph
from kamchatka.bots.core.evaluation.goal_costs import objective_of
from kamchatka.bots.core.heuristics import on_front
from kamchatka.engine.codes import NEUTRAL
from kamchatka.engine.state import State
from kamchatka.messages import Message

MOST_PURPOSES = 2
MUCH_SAFER = 0.2
LEAST_STACK = 4  # fewer armies are no threat worth naming


class AttackReasons:
    """The reasons for the `attacks` of a plan, which leads from the board `start` to `end`.

    A question has `wanted` territories. If the plan is set beside a turn that `also_drew` a card,
    the card is not told as a gain. In fog only what the asker sees is told.
    """

    def __init__(
        self,
        asker: Perspective,
        attacks: list[AttackOdds],
        boards: tuple[State, State],
        wanted: Collection[int],
        also_drew: bool,
    ) -> None:
        self.setting, self.seen, self.me = asker.setting, asker.window.public, asker.window.me
        self.start, self.end = boards
        self.wanted, self.also_drew, self.names = wanted, also_drew, self.seen.board.names
        self.sources = {each.tree.attack.target: each.source for each in attacks}
        self.best_chance = max((each.chance for each in attacks), default=0.0)
        self.mission = objective_of(self.seen, self.me, asker.window.mission, asker.window.target)

    def of(self, attack: AttackOdds, before: State, after: State) -> str:
        target = attack.tree.attack.target
        purposes = chain(self._prizes(target), self._card(attack, before), self._way(target))
        if found := list(islice(purposes, MOST_PURPOSES)):
            is_only_card = len(found) == 1 and found[0].key == "why-card"
            found += islice(self._gains(target, before, after), is_only_card)
        else:
            found = list(islice(self._gains(target, before, after), MOST_PURPOSES))
        return paragraph(found) if found else self._exchange(attack, before, after)

    def _prizes(self, target: int) -> Iterator[Message]:
        """What a conquest is wanted for in itself."""
        seen, holder = self.seen, self.seen.owner[target]
        is_player = holder < seen.options.players
        if is_player and shows_all_owners(seen) and not self.end.held[holder]:
            rival, lacking = self.setting.names[holder], self._still_to_take(target, holder)
            cards = seen.hand_size[holder]
            yield Message("why-eliminate", rival=rival, count=lacking, cards=cards)
        if self.mission and self.mission.victim == holder:
            yield Message("why-victim", rival=self.setting.names[holder])
        if target in seen.capitals:
            founder = seen.capitals.index(target)
            player = self.setting.names[founder]
            yield Message("why-capital", player=player, is_own=founder == self.me)
        continent = seen.board.continent[target]
        name, bonus = continent_name(self.setting, continent), seen.board.bonus[continent]
        taken = [each for each in self.sources if seen.board.continent[each] == continent]
        if bonus > 0 and self.end.holds_continent(self.me, continent):
            lacking = len(taken) - taken.index(target) - 1
            yield Message("why-continent", continent=name, armies=bonus, count=lacking)
        elif (
            bonus > 0
            and target == taken[0]
            and is_player
            and seen.holds_continent(holder, continent)
        ):
            rival = self.setting.names[holder]
            yield Message("why-break", continent=name, rival=rival, armies=bonus)
        if self.mission and continent in self.mission.continents:
            yield Message("why-mission", continent=name)
        if [target] == self.wanted:
            yield Message("why-wanted")

    def _still_to_take(self, target: int, holder: int) -> int:
        order = [each for each in self.sources if self.seen.owner[each] == holder]
        return len(order) - order.index(target) - 1

    def _card(self, attack: AttackOdds, before: State) -> Iterator[Message]:
        """The card is no reason for a risky attack if a safe one would earn it anyway."""
        is_due = before.options.has_cards and not before.captured and not is_last_round(before)
        if is_due and attack.chance > self.best_chance - MUCH_SAFER:
            yield Message("why-card", also_drew=self.also_drew)

    def _way(self, target: int) -> Iterator[Message]:
        """The nearest prize that this conquest leads to."""
        reached = [target]
        for later, source in self.sources.items():
            if source in reached:
                reached.append(later)
                if later in self.wanted or any(self._prizes(later)):
                    if not any(self._prizes(target)):
                        yield Message("why-way", territory=self.names[later])
                    return

    def _gains(self, target: int, before: State, after: State) -> Iterator[Message]:
        """The lesser gains of a conquest, the most telling first."""
        seen, me, holder = self.seen, self.me, self.seen.owner[target]
        if not seen.sees(target):
            return
        if is_last_round(seen) or seen.options.share or (self.mission and self.mission.territories):
            yield Message("why-count", territories=after.held_by_side_given(after.held, me))
        beside = [each for each in seen.exits(target) if seen.owner[each] == me]
        is_player = holder < seen.options.players
        if is_player and beside and seen.armies[target] >= LEAST_STACK:
            rival, armies = self.setting.names[holder], seen.armies[target]
            own = self.names[min(beside, key=lambda each: self.end.armies[each])]
            yield Message("why-stack", rival=rival, armies=armies, territory=own)
        yield from self._continent_gains(target, after)
        if (income := after.territory_income(me)) > before.territory_income(me):
            yield Message("why-income", territories=after.held[me], armies=income)
        if sheltered := [each for each in beside if not on_front(after, each)]:
            yield Message("why-shelter", territory=self.names[sheltered[0]])
        knows_income = is_player and shows_all_owners(seen)
        if knows_income and after.territory_income(holder) < before.territory_income(holder):
            rival = self.setting.names[holder]
            yield Message("why-rival-income", rival=rival, territories=after.held[holder])
        if later := [each for each, source in self.sources.items() if source == target]:
            yield Message("why-way", territory=self.names[later[0]])

    def _continent_gains(self, target: int, after: State) -> Iterator[Message]:
        board, holder = self.seen.board, self.seen.owner[target]
        continent = board.continent[target]
        members, name = list(board.members[continent]), continent_name(self.setting, continent)
        lacking = sum(after.owner[each] != self.me for each in members)
        theirs = sum(self.seen.owner[each] == holder for each in members)
        is_shared = any(
            after.owner[each] != self.me and after.may_reinforce(self.me, after.owner[each])
            for each in members
        )
        if board.bonus[continent] <= 0:
            return
        if lacking and 2 * lacking <= len(members) and not is_shared:
            yield Message("why-nearer", continent=name, count=lacking)
        elif holder < self.seen.options.players and 3 * theirs >= 2 * len(members):
            rival, size = self.setting.names[holder], len(members)
            is_first = theirs == sum(after.owner[each] == holder for each in members) + 1
            facts = {"held": theirs, "size": size, "is_first": is_first}
            yield Message("why-hinder", rival=rival, continent=name, **facts)

    def _exchange(self, attack: AttackOdds, before: State, after: State) -> Message:
        target = attack.tree.attack.target
        if not self.seen.sees(target):
            return Message("why-unseen")
        holder, armies = self.seen.owner[target], self.seen.armies[target]
        if holder == NEUTRAL:
            return Message("why-count", territories=after.held_by_side_given(after.held, self.me))
        cost = before.total_armies(self.me) - after.total_armies(self.me)
        rival = self.setting.names[holder]
        return Message("why-exchange", rival=rival, armies=armies, cost=max(cost, 0))
