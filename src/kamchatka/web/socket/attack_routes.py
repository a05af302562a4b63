"""The likeliest route by which one stack takes a distant territory, with its exact odds.

The stack blitzes each territory down to a stop, and all but one of the survivors move on. A route
is found in a seat's view, and passes only where that sees the armies.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import accumulate
from operator import ge
from typing import NamedTuple

from librt.vecs import vec

from kamchatka import odds
from kamchatka.analysis.core.blitz import certainly
from kamchatka.analysis.dice_odds import attack_model
from kamchatka.game.game import View
from kamchatka.game.internal import public_of, setting_of, without_history
from kamchatka.messages import Message
from kamchatka.odds.digits import ALMOST_ONE
from kamchatka.table.blitz_limit import most_armies
from kamchatka.table.jobs.workers import Workers
from kamchatka.web import Json

# Work is counted in cells of a blitz's table. The event loop does a few milliseconds of it.
QUICK_WORK, MOST_WORK = 500_000, 500_000_000
_WORK_FOR_EACH_ARMY, _WORK_FOR_EACH_BATTLE = 40, 1500
# Among routes whose chances agree to so many decimals, the best brings most armies.
_DECIMALS = 6


class TooMuchWork(ValueError):
    """The search was given up."""


class _Route(NamedTuple):
    """`chances` has that of each conquest. `at_least[n]` is that of arriving with n or more."""

    rank: tuple[float, float]
    path: tuple[int, ...]
    chances: tuple[float, ...]
    stacks: list[float]
    at_least: list[float]

    @classmethod
    def of(cls, path: tuple[int, ...], earlier: tuple[float, ...], stacks: list[float]) -> "_Route":
        at_least = [*accumulate(reversed(stacks))][::-1]
        rank = -round(at_least[0], _DECIMALS), -sum(at_least[1:])
        return cls(rank, path, (*earlier, min(at_least[0], ALMOST_ONE)), stacks, at_least)


async def find(view: View, target: str, source: str | None, stop: int, workers: Workers) -> Json:
    """`best_route`, from a worker unless it is quickly found."""
    try:
        return best_route(view, target, source, stop, QUICK_WORK * (view.rules.dice != "steady"))
    except TooMuchWork:
        return await workers.run(best_route, without_history(view), target, source, stop)


def best_route(
    view: View, target: str, source: str | None, stop: int, most_work: int = MOST_WORK
) -> Json:
    """The `path` from `source`, or from any stack, and the `chances` of each conquest on it.

    `armies` arrive on average if it succeeds. The path is empty if no route has any chance.
    """
    setting = setting_of(view)
    goal, base = setting.territory(target), None if source is None else setting.territory(source)
    for route in _routes(view, base, stop, most_work):
        if route.path[-1] == goal and len(route.path) > 1:
            return {
                "path": [setting.territories[each] for each in route.path],
                "chances": route.chances[1:],
                "precise": odds.format_chance(route.chances[-1], 1),
                "armies": sum(route.at_least[1:]) / route.at_least[0],
            }
    return {"path": [], "chances": []}


def _routes(view: View, base: int | None, stop: int, work_left: int) -> Iterator[_Route]:
    """The mover's routes, the best first, but none that another to the same place outdoes."""
    public, most_defenders = public_of(view), most_armies(view.rules)
    model = attack_model(public, public.turn)
    sources = [
        each
        for each in public.territories_of(public.turn)
        if base in (None, each) and public.armies[each] > stop and public.may_attack_from(each)
    ]
    size = 1 + max((public.armies[each] for each in sources), default=0)

    def spend(defenders: int) -> None:
        nonlocal work_left
        work_left -= size * (defenders + _WORK_FOR_EACH_ARMY) + _WORK_FOR_EACH_BATTLE
        if work_left < 0:
            raise TooMuchWork(Message("server-route-too-large"))

    def targets(path: tuple[int, ...]) -> Iterator[int]:
        for each in public.exits(path[-1]) if public.may_attack_from(path[-1]) else ():
            is_open = public.sees(each) and public.may_attack(public.turn, public.owner[each])
            if is_open and each not in path and public.armies[each] <= most_defenders:
                yield each

    queue = []
    for each in sources:
        spend(0)
        queue.append(_Route.of((each,), (), list(certainly(public.armies[each], size))))
    heapify(queue)
    arrived: dict[int, list[_Route]] = defaultdict(list)
    while queue:
        route = heappop(queue)
        rivals = arrived[route.path[-1]]
        if any(all(map(ge, rival.at_least, route.at_least)) for rival in rivals):
            continue
        rivals.append(route)
        yield route
        if public.options.has_trench and len(route.path) > 1:
            continue
        for each in targets(route.path):
            spend(defenders := public.armies[each])
            blitz, holding = model.blitz_at(each), certainly(defenders, defenders + 1)
            survivors = list(blitz.survivors(vec[float](route.stacks), holding, stop))
            if any(survivors):
                heappush(queue, _Route.of((*route.path, each), route.chances, [*survivors[1:], 0]))
