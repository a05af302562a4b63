"""The last turn before a round limit, in which only the lead counts and armies need no saving."""

from math import fsum

from kamchatka.analysis.core.campaign_search import MOST_CONQUESTS
from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.search.turn_plan import ADVANCE, TurnPlan, evaluate, extend


def leading_rival(judge: Evaluator, sketch: ExpectedBoard) -> int:
    rivals = (seat for seat in range(judge.players) if seat != judge.seat)
    return max(rivals, key=lambda seat: _score(sketch, seat))


def is_ahead(judge: Evaluator, sketch: ExpectedBoard) -> bool:
    """Whether the judge's seat would win, or share the win, if the game ended on this board."""
    return _score(sketch, judge.seat) >= _score(sketch, leading_rival(judge, sketch))


def for_the_lead(judge: Evaluator, chain: list[TurnPlan]) -> list[TurnPlan]:
    """The expert's conquests as far as the lead, with long shots added if they fall short of it.

    If even those do not get there, the chain is left as it is.
    """
    longer = chain[:1]
    while longer[-1].board_value != WON and not is_ahead(judge, longer[-1].expected):
        step = chain[len(longer)] if len(longer) < len(chain) else _long_shot(judge, longer[-1])
        if step is None or len(longer) > MOST_CONQUESTS:
            return chain
        longer.append(step)
    evaluate(judge, longer[-1])
    return longer


def _long_shot(judge: Evaluator, plan: TurnPlan) -> TurnPlan | None:
    """The likeliest conquest, however unlikely. One from the leader is worth two."""
    sketch, leader = plan.expected, leading_rival(judge, plan.expected)
    attacks = [
        (source, target)
        for source, owner in enumerate(sketch.owner)
        if owner == judge.seat and sketch.armies[source] >= 2
        for target in judge.board.neighbours[source]
        if sketch.owner[target] != judge.seat
    ]

    def appeal(attack: tuple[int, int]) -> float:
        source, target = attack
        win, _, _ = judge.table.fight(sketch.armies[source], 0.0, sketch.armies[target])
        return win if sketch.owner[target] == leader else win * win

    if plan.trades or not attacks:
        return None
    return extend(judge, plan, *max(attacks, key=appeal), 0.0, ADVANCE)


def _score(sketch: ExpectedBoard, seat: int) -> tuple[int, float]:
    holdings = zip(sketch.owner, sketch.armies, strict=True)
    return sketch.held[seat], fsum(armies for owner, armies in holdings if owner == seat)
