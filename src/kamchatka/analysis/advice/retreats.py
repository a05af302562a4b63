"""When to give up an attack that is going badly."""

from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.search.turn_plan import TurnPlan, evaluate, extend

GROWTH = 8  # a large stack's stop is found to within this fraction
CLEARLY = 0.003  # in the chance of winning: a plan is not given up for less
WORTH_SAYING = 0.01  # a stop that is less likely to be reached is left out


def stop_for(judge: Evaluator, steps: list[TurnPlan]) -> int:
    """The most armies with which stopping the first of these conquests beats going on with them.

    The defenders are taken to be as many as are usually left by then.
    """
    step = steps[0]
    assert step.parent is not None
    stack, stop = step.parent.expected.armies[step.source], 1
    while (left := stop + 1 + stop // GROWTH) < stack - 1 and not _goes_on(judge, steps, left):
        stop = left
    doubt, defenders = (
        step.parent.expected.variance[step.source],
        step.parent.expected.armies[step.target],
    )
    in_time, _, _ = judge.table.fight(stack - stop + 1, doubt, defenders)
    return stop if 1 - in_time > WORTH_SAYING else 1


def _goes_on(judge: Evaluator, steps: list[TurnPlan], left: int) -> bool:
    source, target, before = steps[0].source, steps[0].target, steps[0].parent
    assert before is not None
    sketch = before.expected.copy()
    _, _, holders = judge.table.fight(sketch.armies[source] - left + 1, 0.0, sketch.armies[target])
    sketch.armies[source], sketch.variance[source] = float(left), 0.0
    sketch.armies[target] = float(round(holders))
    plan = stopped = evaluate(judge, TurnPlan(sketch, None))
    for step in steps:
        if plan.expected.armies[step.source] < 2:
            break
        plan = evaluate(judge, extend(judge, plan, step.source, step.target, 0.0, step.advance))
        if plan.value > stopped.value - CLEARLY:
            return True
    return False
