"""When to give up an attack that is going badly."""

from kamchatka.bots.core.judging.evaluation import Judge
from kamchatka.bots.core.search.conquests import Plan, appraise, extend

GROWTH = 8  # a large stack's stop is found to within this fraction
CLEARLY = 0.003  # in the chance of winning: a plan is not given up for less
WORTH_SAYING = 0.01  # a stop that is less likely to be reached is left out


def stop_for(judge: Judge, steps: list[Plan]) -> int:
    """The most armies with which stopping the first of these conquests beats going on with them.

    The defenders are taken to be as many as are usually left by then.
    """
    step = steps[0]
    assert step.parent is not None
    stack, stop = step.parent.sketch.armies[step.source], 1
    while (left := stop + 1 + stop // GROWTH) < stack - 1 and not _goes_on(judge, steps, left):
        stop = left
    doubt, defenders = step.parent.sketch.doubt[step.source], step.parent.sketch.armies[step.target]
    in_time, _, _ = judge.table.fight(stack - stop + 1, doubt, defenders)
    return stop if 1 - in_time > WORTH_SAYING else 1


def _goes_on(judge: Judge, steps: list[Plan], left: int) -> bool:
    source, target, before = steps[0].source, steps[0].target, steps[0].parent
    assert before is not None
    sketch = before.sketch.copy()
    _, _, holders = judge.table.fight(sketch.armies[source] - left + 1, 0.0, sketch.armies[target])
    sketch.armies[source], sketch.doubt[source] = float(left), 0.0
    sketch.armies[target] = float(round(holders))
    plan = stopped = appraise(judge, Plan(sketch, None))
    for step in steps:
        if plan.sketch.armies[step.source] < 2:
            break
        plan = appraise(judge, extend(judge, plan, step.source, step.target, 0.0, step.advance))
        if plan.value > stopped.value - CLEARLY:
            return True
    return False
