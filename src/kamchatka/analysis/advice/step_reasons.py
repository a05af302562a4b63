"""The reason for each step of a plan, with what it changes in figures."""

from collections.abc import Collection
from dataclasses import replace

from kamchatka.analysis import wording
from kamchatka.analysis.advice import move_reasons
from kamchatka.analysis.advice.attack_reasons import LEAST_STACK, AttackReasons
from kamchatka.analysis.advice.dangers import Dangers
from kamchatka.analysis.advice.plan_builder import PlanBuilder
from kamchatka.analysis.advice.usual_boards import usual_boards
from kamchatka.analysis.answers import Plan
from kamchatka.analysis.core.attack_odds import AttackOdds, odds_of_attacks
from kamchatka.analysis.core.order_tree import AttackModel, OrderTree, PlannedAttack
from kamchatka.analysis.dice_odds import attack_model
from kamchatka.analysis.forecast.turn_order import is_last_turn
from kamchatka.bots.core.heuristics import on_front
from kamchatka.engine import actions, cards
from kamchatka.engine.codes import DEFENDING, OVER
from kamchatka.engine.state import State
from kamchatka.messages import Message, message_of

WORTH_TELLING = 0.08  # the least change in a chance that is given as a reason
GOOD_ODDS = 0.6
MAIN_STACK = 0.3  # the least share of a player's armies

Facts = dict[str, str | int]


def explained(
    builder: PlanBuilder, plan: Plan, wanted: Collection[int] = (), *, also_drew: bool = False
) -> Plan:
    """The builder's plan with a `why` for every step. See `AttackReasons` for the rest."""
    if builder.start.in_setup() or builder.start.phase == DEFENDING:
        return replace(plan, steps=tuple(replace(step, why=plan.reason) for step in plan.steps))
    reasons = _StepReasons(builder, wanted, also_drew)
    steps = (replace(step, why=reasons.of(number)) for number, step in enumerate(plan.steps))
    return replace(plan, steps=tuple(steps))


class _StepReasons:
    """Figures about the end of the turn are for its usual board, and say so after a battle."""

    def __init__(self, builder: PlanBuilder, wanted: Collection[int], also_drew: bool) -> None:
        self.asker, self.me = builder.perspective, builder.seat
        self.seen, self.names = self.asker.window.public, builder.start.board.names
        self.parts, self.model = builder.parts, builder.model
        self.boards = usual_boards(builder.start, [part.script for part in self.parts])
        self.end = self.boards[-1]
        self.attacks = [part.odds for part in self.parts if part.odds]
        ends = builder.start, self.end
        self.attack_reasons = AttackReasons(self.asker, self.attacks, ends, wanted, also_drew)

    def of(self, number: int) -> str:
        part, before, after = self.parts[number], *self.boards[number : number + 2]
        if part.odds:
            return self.attack_reasons.of(part.odds, before, after)
        if not part.script:
            return Message("why-wear-down")
        action = part.script[0].action
        if reason := move_reasons.for_other_player(before, self.seen, action):
            return reason
        match action.kind:
            case actions.TRADE:
                return self._trade(before, after)
            case actions.PLACE:
                return self._placement(number, action.target, action.count)
            case actions.OCCUPY:
                return self._occupation(before.source, before.target, after)
            case actions.FORTIFY:
                moved = after.armies[action.target] - before.armies[action.target]
                return self._fortification(number, action.source, action.target, moved)
        return self._ending(before, after)

    def _trade(self, before: State, after: State) -> Message:
        hand, armies = before.hands[self.me], after.to_place - before.to_place
        if cards.must_trade(before, hand):
            return Message("why-trade-forced", cards=len(hand))
        moves = [part.script[0].action for part in self.parts if part.script]
        for action in sorted(moves, key=lambda each: -each.count):
            is_paid_for = action.kind == actions.PLACE and action.count >= armies
            if is_paid_for and (boost := self._boost(action.target, armies)):
                return Message("why-trade-to-attack", **boost.args)
        values = before.options.set_values
        is_rising = values.after(before.sets_traded + 1) > values.after(before.sets_traded)
        return Message("why-trade-to-defend") if is_rising else Message("why-trade-no-rise")

    def _placement(self, number: int, territory: int, armies: int) -> str:
        if boost := self._boost(territory, armies):
            return boost
        for part in self.parts:
            if part.odds and territory in part.odds.tree.attack.helpers:
                return Message(
                    "why-place-helper", territory=self.names[part.odds.tree.attack.target]
                )
        return self._use_later(number, territory, armies)

    def _use_later(self, number: int, territory: int, armies: int) -> str:
        post = self._last_post(number, territory)
        use = self._use(post, armies)
        if post == territory:
            return use
        return wording.paragraph([Message("why-move-on", territory=self.names[post]), use])

    def _boost(self, base: int, armies: int) -> Message | None:
        """The attack of a stack that so many of its armies help most, if they matter to any."""
        first = next(
            (n for n, p in enumerate(self.parts) if p.odds and p.odds.source == base), None
        )
        if first is None or self.model is None or (odds := self.parts[first].odds) is None:
            return None
        model, fewer = self.model, self.boards[first].armies[base] - armies
        # A smaller stack would not keep the stops that were chosen for this one.
        orders = _without_stops(model, odds.tree)
        lesser = odds_of_attacks(model, orders, base, max(fewer, 1) - model.public.armies[base])
        planned = {each.tree.attack.target: each.chance for each in self.attacks}
        chances = [(t := each.tree.attack.target, each.chance, planned[t]) for each in lesser]
        target, without, chance = max(chances, key=lambda each: (each[2] - each[1]) * each[2])
        if chance - without < WORTH_TELLING:
            return None
        is_guess = not all(self.seen.sees(each) for each, _, _ in chances)
        return Message(
            "why-place-to-attack",
            territory=self.names[target],
            chance=wording.hedged(chance, is_guess),
            without=wording.hedged(without, is_guess),
        )

    def _last_post(self, number: int, territory: int) -> int:
        """Where most of the armies that are on a territory after a step end the turn."""
        for part, after in zip(self.parts[number + 1 :], self.boards[number + 2 :], strict=True):
            for action in (scripted.action for scripted in part.script[:1]):
                is_leaving = action.kind in (actions.BLITZ, actions.FORTIFY)
                is_leaving &= action.source == territory
                if is_leaving and after.armies[action.target] > after.armies[territory]:
                    territory = action.target
        return territory

    def _use(self, post: int, added: int) -> Message:
        """What so many of the armies on a territory are good for once the turn is over."""
        end, total = self.end, self.end.armies[post]
        if end.phase == OVER or is_last_turn(self.seen):
            return Message("why-decisive")
        fewer = end.copy()
        fewer.armies[post] = max(total - added, 1)
        facts: Facts = {
            "territory": self.names[post],
            "armies": total,
            "fewer": fewer.armies[post],
            "is_usual": bool(self.attacks),
        }
        mission = self.attack_reasons.mission
        if mission and fewer.armies[post] < mission.garrison <= total:
            return Message("why-garrison", armies=mission.garrison)
        if guard := self._guard(post, fewer, facts):
            return guard
        if not on_front(end, post):
            return Message("why-reserve", **facts)
        armies = [int(end.armies[each]) for each in end.territories_of(self.me)]
        is_main = total == max(armies) >= MAIN_STACK * sum(armies)
        if menace := self._menace(post, fewer, facts, LEAST_STACK if is_main else 1):
            return menace
        if is_main:
            return Message("why-together", **facts, total=sum(armies))
        return Message("why-toll", **facts)

    def _guard(self, post: int, fewer: State, facts: Facts) -> Message | None:
        dangers = Dangers(self.asker, self.end)
        danger, without = dangers.to_territory(post), Dangers(self.asker, fewer).to_territory(post)
        if without.chance - danger.chance < WORTH_TELLING:
            return None
        continent = self.end.board.continent[post]
        is_held = (
            self.end.holds_continent(self.me, continent) and self.end.board.bonus[continent] > 0
        )
        return Message(
            "why-guard",
            **facts,
            chance=dangers.percent(danger),
            without=dangers.percent(without),
            stake="capital" if post in self.end.capitals else "continent" if is_held else "none",
            continent=wording.continent_name(self.asker.setting, continent),
        )

    def _menace(self, post: int, fewer: State, facts: Facts, least: int) -> Message | None:
        """The neighbour, of at `least` so many, that the armies help most to take next turn."""
        if self.end.owner[post] != self.me:
            return None  # They are a teammate's now.
        model, chances = attack_model(self.end, self.me), []
        for target in (t for t in self._targets(self.end, post) if self.end.armies[t] >= least):
            by_armies = model.tree(PlannedAttack(target), None, None).chances
            chances.append(
                (target, by_armies[fewer.armies[post]], by_armies[self.end.armies[post]])
            )
        target, without, chance = max(chances, key=lambda c: c[2] - c[1], default=(0, 0.0, 0.0))
        if chance - without < WORTH_TELLING:
            return None
        return Message(
            "why-menace",
            **facts,
            target=self.names[target],
            defenders=self.end.armies[target],
            chance=wording.percent(chance),
            without=wording.percent(without),
        )

    def _targets(self, board: State, source: int) -> list[int]:
        beside = filter(self.seen.sees, board.exits(source))
        return [each for each in beside if board.may_attack(self.me, board.owner[each])]

    def _occupation(self, source: int, target: int, after: State) -> Message:
        for base in sorted((target, source), key=lambda each: -after.armies[each]):
            for attack in self.attacks:
                if attack.source == base:
                    ends = {"source": base, "target": attack.tree.attack.target}
                    return Message("why-occupy", **{k: self.names[t] for k, t in ends.items()})
        post = max(target, source, key=lambda each: after.armies[each])
        return self._use(post, after.armies[post] - 1)

    def _fortification(self, number: int, source: int, target: int, moved: int) -> str:
        use = self._use_later(number, target, moved)
        if on_front(self.boards[number], source) or not all(
            map(self.seen.sees, self.seen.exits(source))
        ):
            return use
        idle = Message("why-idle", territory=self.names[source])
        is_on_the_way = message_of(use).key == "why-reserve"
        return wording.paragraph([idle, Message("why-forward") if is_on_the_way else use])

    def _ending(self, before: State, after: State) -> Message:
        if after.phase == OVER:
            return Message(
                "why-end-game", wins=self.me in after.winners and not self.asker.is_in_fog
            )
        model, left = attack_model(before, self.me), list[AttackOdds]()
        for source in filter(before.may_attack_from, before.territories_of(self.me)):
            for target in self._targets(before, source) if before.armies[source] > 1 else []:
                left += odds_of_attacks(
                    model, model.tree(PlannedAttack(target), None, None), source
                )
        if not left:
            return Message("why-end-unable", is_usual=bool(self.attacks))
        best = max(left, key=lambda each: each.chance)
        return Message(
            "why-end",
            is_likely=best.chance >= GOOD_ODDS,
            territory=self.names[best.tree.attack.target],
            source=self.names[best.source],
            chance=wording.percent(best.chance),
            armies=before.armies[best.source],
            has_card=before.captured and before.options.has_cards,
        )


def _without_stops(model: AttackModel, orders: OrderTree) -> OrderTree:
    attack = PlannedAttack(orders.attack.target, 1, orders.attack.share, orders.attack.helpers)
    onward, then = (each and _without_stops(model, each) for each in (orders.onward, orders.then))
    return model.tree(attack, onward, then)
