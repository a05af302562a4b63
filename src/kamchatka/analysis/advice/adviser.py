"""The recommended turn: the expert's plan, with its exact odds and the points at which to stop."""

from kamchatka.analysis import effort
from kamchatka.analysis.advice import last_turn, reasons
from kamchatka.analysis.advice.plan_builder import Rehearsal
from kamchatka.analysis.advice.retreats import stop_for
from kamchatka.analysis.core.assaults import Aim, Assault, Field
from kamchatka.analysis.core.tracing import trace
from kamchatka.analysis.forecast.turn_order import is_last_turn
from kamchatka.analysis.perspective import Standpoint, Subject, standpoint_of
from kamchatka.analysis.plans import Plan
from kamchatka.bots import builtin
from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.expected_board import expected_board_of
from kamchatka.bots.core.heuristics import bring_up_reserves
from kamchatka.bots.core.search import placement, turn_plan
from kamchatka.bots.core.search.search_policy import SearchPolicy
from kamchatka.bots.knowledge import battle_table
from kamchatka.engine import actions
from kamchatka.engine.chance import seeded
from kamchatka.engine.codes import ATTACKING, DEFENDING, NONE, OCCUPYING, REINFORCING
from kamchatka.messages import Message

Attack = tuple[int, Aim]  # from where, and how


def advise(subject: Subject) -> Plan:
    """The best plan for the rest of the turn; in the setup or in defence, the best move.

    `subject` is the view of the player to move, a game, or a position. Only what that player may
    know is used, so a position need not give the others' cards or missions.
    """
    return Adviser(standpoint_of(subject), effort.ADVICE_NODES).plan()


class Adviser:
    """Writes one plan. Its `rehearsal` then has the cues for following that again."""

    def __init__(self, standpoint: Standpoint, nodes: int) -> None:
        standpoint.check_to_move()
        self.rehearsal = Rehearsal(standpoint)
        self._level = builtin.level(f"expert:{nodes}")

    def plan(self) -> Plan:
        rehearsal, state = self.rehearsal, self.rehearsal.state
        if state.in_setup() or state.phase == DEFENDING:
            action = self._expert().decide(rehearsal.window())
            reason = reasons.for_move(rehearsal.setting, state, action)
            rehearsal.play(action)
            return rehearsal.plan(reason, 1.0, [], cut_short=False)
        expert = self._expert()
        while state.phase in (REINFORCING, OCCUPYING):
            action = expert.decide(rehearsal.window())
            rehearsal.play(action)
            expert = expert if action.kind == actions.PLACE else self._expert()
        if state.phase != ATTACKING:
            return rehearsal.plan(Message("advice-win-by-occupying"), 1.0, [], cut_short=False)
        return self._attack(self._expert())

    def _expert(self) -> SearchPolicy:
        """A new one for each part of the turn, so that whoever asks again there hears the same."""
        table = battle_table(self.rehearsal.setting.rules.defence_dice)
        return SearchPolicy(seeded(0, "coach"), table, self._level)

    def _attack(self, expert: SearchPolicy) -> Plan:
        rehearsal, window = self.rehearsal, self.rehearsal.window()
        window.public = rehearsal.state.copy()
        expert.decide(window)
        judge, field = expert.evaluator(window), effort.field_for(window.public, window.me)
        chain = _replanned(judge, expert.planned_conquests())
        if is_last_turn(window.public):
            chain = last_turn.for_the_lead(judge, chain)
        attacks = _attacks_in(judge, chain)
        traces = {
            each.assault.aim.target: each
            for base, orders in _orders(field, attacks).items()
            for each in trace(field, orders, base)
        }
        for _, aim in _stack_by_stack(attacks):
            rehearsal.conquer(field, traces[aim.target])
        self._finish(judge, chain[-1])

        def chance_of(wanted: list[int]) -> float:
            return _chance(field, _needed(attacks, wanted))

        reason = reasons.for_turn(rehearsal.setting, judge, chain, chance_of)
        return rehearsal.plan(reason, _chance(field, attacks), [], cut_short=False)

    def _finish(self, judge: Evaluator, last: turn_plan.TurnPlan) -> None:
        rehearsal, state = self.rehearsal, self.rehearsal.state
        turn = state.turns_ended
        is_final = last.board_value == WON or is_last_turn(state)
        if state.phase == ATTACKING and not state.fortified and not is_final:
            source, target, armies, _ = placement.best_fortification(judge, last.expected)
            if source != NONE:
                rehearsal.fortify(source, target, armies / (last.expected.armies[source] - 1))
            elif (move := bring_up_reserves(state)).kind == actions.FORTIFY:
                rehearsal.fortify(move.source, move.target, 1)
        if state.phase == ATTACKING and state.turns_ended == turn:
            rehearsal.play(actions.end())


def _replanned(judge: Evaluator, steps: list[turn_plan.TurnPlan]) -> list[turn_plan.TurnPlan]:
    """The board with the new armies on it, then after each conquest up to a forced trade."""
    chain = [turn_plan.TurnPlan(expected_board_of(judge.public, judge.seat), None)]
    for step in steps:
        if chain[-1].trades or chain[-1].expected.armies[step.source] < 2:
            break
        chain.append(
            turn_plan.extend(judge, chain[-1], step.source, step.target, 0.0, step.advance)
        )
    turn_plan.evaluate(judge, chain[-1])
    return chain


def _attacks_in(judge: Evaluator, chain: list[turn_plan.TurnPlan]) -> list[Attack]:
    """Each with the point at which to stop. In a game's last turn there is none."""
    attacks, is_last = [], is_last_turn(judge.public)
    for number, step in enumerate(chain[1:], 1):
        stop = 1 if is_last else stop_for(judge, chain[number:])
        attacks.append((step.source, Aim(step.target, stop, step.advance)))
    return attacks


def _stack_by_stack(attacks: list[Attack]) -> list[Attack]:
    """Easier to follow, with the same odds. The last attack, which may force a trade, stays so."""
    bases: dict[int, int] = {}
    for source, aim in attacks:
        bases[aim.target] = bases.get(source, source)
    finish = {bases[aim.target]: place for place, (_, aim) in enumerate(attacks)}
    return sorted(attacks, key=lambda attack: finish[bases[attack[1].target]])


def _orders(field: Field, attacks: list[Attack]) -> dict[int, Assault]:
    """Each stack's orders, by the territory that it starts from."""
    orders: dict[int, Assault] = {}
    for source, aim in reversed(attacks):
        orders[source] = field.assault(aim, orders.pop(aim.target, None), orders.get(source))
    return orders


def _chance(field: Field, attacks: list[Attack]) -> float:
    chance = 1.0
    for base, orders in _orders(field, attacks).items():
        chance *= orders.chances[field.public.armies[base]]
    return chance


def _needed(attacks: list[Attack], wanted: list[int]) -> list[Attack]:
    """The attacks on the wanted territories, and the earlier ones of the same stacks."""
    needed: list[Attack] = []
    sources: set[int] = set()
    for source, aim in reversed(attacks):
        if aim.target in wanted or sources & {source, aim.target}:
            needed.append((source, aim))
            sources.add(source)
    return needed[::-1]
