"""The master's look past its turn: rivals of several kinds answer, and it judges what they do."""

from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.master.evaluation.evaluator import MasterEvaluator
from kamchatka.bots.core.search import placement
from kamchatka.bots.core.search.level import Level
from kamchatka.bots.core.search.lookahead import (
    RESOLUTION,
    TURNS_AHEAD,
    distinct,
    next_seat,
    outcome_of,
    uniform,
)
from kamchatka.bots.core.search.turn_plan import NEGLIGIBLE, TurnPlan, root_plan
from kamchatka.bots.core.search.turn_search import TurnSearch
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import NONE

FORTIFIED_PLANS: Final = 20
MOST_FINALISTS: Final = 12
NODES_FOR_A_FINALIST: Final = 1500
HOPELESS_GAP: Final = 0.06
REPLY_NODES: Final = 40
# Futures are a noisy guide. Of what n of them show, TRUST * n / (n + DOUBT) is believed.
TRUST: Final = 0.8
DOUBT: Final = 3.0
OWN_NODE_COST: Final = 3  # in the nodes of a rival's plain network
SETTLED: Final = 0.985  # with a plan this good, there is nothing to look out for


@final
class _Finalist:
    """A plan, with its best fortifying move made on `expected` and counted in `value`."""

    def __init__(self, evaluator: Evaluator, plan: TurnPlan) -> None:
        self.plan = plan
        self.expected = expected = plan.expected.copy()
        self.value = plan.value
        self.change = 0.0  # summed over the futures
        if plan.board_value != WON:
            source, target, armies, value = placement.best_fortification(evaluator, expected)
            self.value += plan.chance * (value - plan.board_value)
            if source != NONE:
                expected.armies[source] -= armies
                expected.armies[target] += armies


@final
class MasterLookahead:
    """Tries each plan in the same imagined futures, and drops the worse half after each round.

    A future is scored by what each turn in it is expected to change, whatever its dice then do.
    """

    def __init__(self, judge: MasterEvaluator, rivals: list[Level], generator: Generator) -> None:
        self.judge = judge
        self.rivals = [level.network_for(judge.public) for level in rivals]
        self.generator = generator
        self.nodes: i64 = 0

    def choose(self, found: list[TurnPlan], budget: i64) -> TurnPlan:
        finalists = [_Finalist(self.judge, plan) for plan in distinct(found, FORTIFIED_PLANS)]
        finalists.sort(key=lambda each: -each.value)
        most = min(i64(MOST_FINALISTS), 2 + budget // NODES_FOR_A_FINALIST)
        finalists = [
            each for each in finalists[:most] if each.value > finalists[0].value - HOPELESS_GAP
        ]
        rounds = (
            i64(int(len(finalists) - 1).bit_length()) if finalists[0].value < SETTLED else i64(0)
        )
        futures = 0.0
        for done in range(1, rounds + 1):
            while futures == 0 or self.nodes < budget * done // rounds:
                future = self.generator.split()
                futures += 1
                for each in finalists:
                    each.change += self._change(each.expected.copy(), future.copy())
            trust = TRUST / (futures + DOUBT)
            finalists.sort(key=lambda each: -each.value - trust * each.plan.chance * each.change)
            finalists = finalists[: (len(finalists) + 1) // 2]
        return finalists[0].plan

    def _change(self, expected: ExpectedBoard, future: Generator) -> float:
        """How much the coming turns are expected to add to this bot's chance."""
        me, change = self.judge.seat, 0.0
        for _ in range(i64(TURNS_AHEAD)):
            before, seat = self._chance(expected), next_seat(expected)
            plan = self._reply(self._planner(expected, seat, future), expected, uniform(future))
            change += self._chance_after(plan) - before
            outcome = outcome_of(plan, uniform(future))
            expected = outcome.expected
            if outcome.board_value == WON or expected.is_eliminated(me) or seat == me:
                break
            placement.fortify_roughly(expected)
        return change

    def _planner(self, expected: ExpectedBoard, seat: i64, future: Generator) -> Evaluator:
        """How a seat is taken to think in this future. The judge has just valued the board."""
        judge, rivals = self.judge, self.rivals
        guess, luck, kind = future.below(RESOLUTION), uniform(future), future.below(len(rivals))
        if seat == judge.seat:
            return judge
        if judge.public.options.has_missions:
            guess = _drawn(judge.routes.goal_routes.likelihoods(expected, seat), luck)
        rival = judge.for_rival(expected, seat, guess)
        rival.network = rivals[kind]
        return rival

    def _reply(self, planner: Evaluator, expected: ExpectedBoard, luck: float) -> TurnPlan:
        """The plan of the next turn. With `luck` below its chance, the seat has a set."""
        judge, seat, nodes = self.judge, planner.seat, planner.nodes
        armies = judge.threats.income[seat] + judge.threats.bonus[seat]
        expected.begin_turn(seat)
        armies += expected.trade_down()
        roots = [root_plan(planner, expected.copy(), armies)]
        if luck < judge.routes.sets.chance_of(expected, seat, expected.cards[seat]):
            roots.append(root_plan(planner, expected, armies + expected.trade()))
        plan = TurnSearch(planner, REPLY_NODES, True).run(roots, [])
        self.nodes += (planner.nodes - nodes) * (OWN_NODE_COST if planner is judge else 1)
        return plan

    def _chance_after(self, plan: TurnPlan) -> float:
        """This bot's chance over the ways in which a plan's dice may fall."""
        judge, total, defeats = self.judge, 0.0, 0.0
        if plan.expected.seat == judge.seat:
            return plan.observer_chance
        for step in plan.chain():
            parent = step.parent
            if parent is not None:
                defeats += parent.chance - step.chance
                if defeats > NEGLIGIBLE:
                    total += defeats * self._chance(outcome_of(step, parent.chance).expected)
                    defeats = 0.0
        if plan.board_value == WON:
            is_ally = judge.public.options.are_allied(judge.seat, plan.expected.seat)
            return total + (plan.chance + defeats) * float(is_ally)
        ended = plan.expected.copy()
        placement.fortify_roughly(ended)
        return total + (plan.chance + defeats) * self._chance(ended)

    def _chance(self, expected: ExpectedBoard) -> float:
        self.nodes += OWN_NODE_COST
        self.judge.value(expected)
        return self.judge.observer_chance


def _drawn(likelihoods: list[tuple[float, float]], luck: float) -> i64:
    for index, (_, likelihood) in enumerate(likelihoods):
        luck -= likelihood
        if luck < 0:
            return index
    return 0
