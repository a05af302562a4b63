"""The recommended turn: a strong bot's plan, with its exact odds and where to stop."""

from math import prod
from typing import NamedTuple

from kamchatka.analysis import effort, wording
from kamchatka.analysis.advice import last_turn, move_reasons, reasons
from kamchatka.analysis.advice.expert_plan import in_sight, stages_of, stop_for
from kamchatka.analysis.advice.plan_builder import PlanBuilder
from kamchatka.analysis.advice.step_reasons import explained
from kamchatka.analysis.answers import Plan
from kamchatka.analysis.core.attack_odds import odds_of_attacks
from kamchatka.analysis.core.order_tree import AttackModel, OrderTree, PlannedAttack
from kamchatka.analysis.dice_odds import attack_model
from kamchatka.analysis.forecast.turn_order import is_last_turn
from kamchatka.analysis.perspective import Perspective, Subject, perspective_of
from kamchatka.bots import builtin
from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.heuristics import bring_up_reserves, goes_on_fortifying
from kamchatka.bots.core.search import placement
from kamchatka.bots.core.search.search_policy import SearchPolicy
from kamchatka.bots.core.search.turn_plan import TurnPlan
from kamchatka.bots.knowledge import battle_table
from kamchatka.engine import actions, cards
from kamchatka.engine.chance import seeded
from kamchatka.engine.codes import ATTACKING, CLAIMING, DEFENDING, NONE, OCCUPYING, REINFORCING
from kamchatka.engine.public import Public
from kamchatka.messages import Message

Conquest = tuple[int, PlannedAttack]  # from where, and how


class Advice(NamedTuple):
    """A `plan` whose steps have no reasons yet, and the chance that it takes some territories."""

    plan: Plan
    builder: PlanBuilder
    chance_of: reasons.ChanceOf = lambda _: 1.0


def advise(subject: Subject) -> Plan:
    """The best plan for the rest of the turn; in the setup or in defence, the best move.

    `subject` is the view of the player to move, a game, or a position. Only what that player may
    know is used, so a position need not give the others' cards or missions. In fog the plan is made
    on a guess, and goes as far as the player sees. In the last turn before a round limit it is the
    likeliest way to end with the most territories, however long the odds.
    """
    perspective = perspective_of(subject)
    # The master's claims come from drafts that it imagines, which make no reason to tell.
    is_claim = perspective.window.public.phase == CLAIMING
    advice = best_turn(perspective, "expert" if is_claim else f"master:{effort.ADVICE_NODES}")
    return explained(advice.builder, advice.plan)


def best_turn(perspective: Perspective, bot: str) -> Advice:
    """The plan of a built-in bot that searches."""
    perspective.check_to_move()
    builder = PlanBuilder(perspective)
    state = builder.state

    def new_policy() -> SearchPolicy:
        # One for each part of the turn, so that whoever asks again there hears the same.
        return builtin.search_policy(
            bot, seeded(0, "coach"), battle_table(state.options), builder.setting.rules
        )

    policy = new_policy()
    if state.in_setup() or state.phase == DEFENDING:
        action = policy.decide(builder.window())
        reason = move_reasons.for_move(builder.setting, state, action)
        builder.play(action)
        return Advice(builder.plan(reason), builder)
    keeps_set = False
    while state.phase in (REINFORCING, OCCUPYING):
        action = policy.decide(window := builder.window())
        keeps_set = cards.may_trade(state, window.hand) and cards.has_set(state, window.hand)
        builder.play(action)
        policy = policy if action.kind == actions.PLACE else new_policy()
    if state.phase != ATTACKING:
        return Advice(builder.plan(Message("advice-win-by-occupying")), builder)
    if keeps_set:
        builder.notes.append(Message("advice-note-set-kept"))
    return _attack(builder, new_policy())


def _attack(builder: PlanBuilder, policy: SearchPolicy) -> Advice:
    while (action := policy.decide(window := builder.window())).kind == actions.OFFER_TRUCE:
        builder.play(action)
    seen, planned = builder.perspective.window.public, policy.planned_conquests()
    evaluator, model = policy.evaluator(window), attack_model(window.public, window.me)
    stages = stages_of(evaluator, in_sight(seen, planned))
    if is_last := is_last_turn(window.public) and not window.public.is_done_attacking():
        stages = last_turn.for_the_lead(evaluator, seen, stages)
    attacks = []
    for number, stage in enumerate(stages[1:], 1):
        stop = 1 if is_last else stop_for(evaluator, stages[number:])
        attacks.append((stage.source, PlannedAttack(stage.target, stop, stage.advance)))
    odds = {
        each.tree.attack.target: each
        for base, orders in _orders(model, attacks).items()
        for each in odds_of_attacks(model, orders, base)
    }
    for _, attack in _stack_by_stack(attacks):
        builder.conquer(model, odds[attack.target])
    _note_declined_truces(builder, window.public, list(odds))
    beyond = [seen.board.names[each.target] for each in planned if not seen.sees(each.target)]
    if attacks and beyond and not is_last:
        builder.notes.append(Message("advice-note-fog-ahead", territories=wording.listed(beyond)))
    elif attacks and is_last and last_turn.is_in_doubt(evaluator, seen, stages[-1].expected):
        builder.notes.append(Message("advice-note-fog-last-turn"))
    else:
        _finish(builder, evaluator, stages[-1])

    def chance_of(wanted: list[int]) -> float:
        return _chance(model, _needed(attacks, wanted))

    turn = reasons.TurnReasons(builder.perspective, evaluator, stages, chance_of)
    return Advice(builder.plan(turn.best(), _chance(model, attacks)), builder, chance_of)


def _note_declined_truces(builder: PlanBuilder, public: Public, targets: list[int]) -> None:
    accepted = [step.player for step in builder.steps if step.kind == "accept"]
    for offerer, receiver, _ in builder.perspective.window.truce_offers:
        other = builder.setting.names[offerer]
        is_open = (
            receiver == builder.seat and builder.perspective.window.public.phase == REINFORCING
        )
        if is_open and other not in accepted:
            attacks = any(public.owner[each] == offerer for each in targets)
            builder.notes.append(
                Message("advice-note-offer-declined", other=other, attacks=attacks)
            )


def _finish(builder: PlanBuilder, evaluator: Evaluator, last: TurnPlan) -> None:
    """Fortify, if that can still matter, and end the turn."""
    state, turn, expected = builder.state, builder.state.turns_ended, last.expected.copy()
    goes_on = last.board_value != WON and not is_last_turn(state)
    while state.phase == ATTACKING and state.turns_ended == turn:
        goes_on = goes_on and goes_on_fortifying(state) and _fortify(builder, evaluator, expected)
        if not goes_on:
            builder.play(actions.end())


def _fortify(builder: PlanBuilder, evaluator: Evaluator, expected: ExpectedBoard) -> bool:
    """Make the best fortifying move, on the expected board too, and say whether there was one."""
    source, target, armies, _ = placement.best_fortification(evaluator, expected)
    if source == NONE or builder.state.most_movable(source, target) < 1:
        if (move := bring_up_reserves(builder.state)).kind != actions.FORTIFY:
            return False
        source, target = move.source, move.target
        armies = min(expected.armies[source] - 1, expected.room(target))
    spare = expected.armies[source] - 1
    builder.fortify(
        source, target, armies / spare if armies < min(spare, expected.room(target)) else 1
    )
    expected.armies[source] -= armies
    expected.armies[target] += armies
    return True


def _stack_by_stack(attacks: list[Conquest]) -> list[Conquest]:
    """Group the attacks by stack, at the same odds. The last, which may force a trade, stays so."""
    bases: dict[int, int] = {}
    for source, attack in attacks:
        bases[attack.target] = bases.get(source, source)
    finish = {bases[attack.target]: place for place, (_, attack) in enumerate(attacks)}
    return sorted(attacks, key=lambda each: finish[bases[each[1].target]])


def _orders(model: AttackModel, attacks: list[Conquest]) -> dict[int, OrderTree]:
    """Each stack's orders, by the territory that it starts from."""
    orders: dict[int, OrderTree] = {}
    for source, attack in reversed(attacks):
        orders[source] = model.tree(attack, orders.pop(attack.target, None), orders.get(source))
    return orders


def _chance(model: AttackModel, attacks: list[Conquest]) -> float:
    stacks, armies = _orders(model, attacks).items(), model.public.armies
    return prod((orders.chances[armies[base]] for base, orders in stacks), start=1.0)


def _needed(attacks: list[Conquest], wanted: list[int]) -> list[Conquest]:
    """The attacks on the wanted territories, and the earlier ones of the same stacks."""
    needed: list[Conquest] = []
    sources: set[int] = set()
    for source, attack in reversed(attacks):
        if attack.target in wanted or sources & {source, attack.target}:
            needed.append((source, attack))
            sources.add(source)
    return needed[::-1]
