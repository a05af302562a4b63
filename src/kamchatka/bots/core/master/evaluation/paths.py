"""The cheapest conquests that lead from a player's armies to each enemy territory."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine.codes import NONE
from kamchatka.engine.topology import filled

FAR: Final = 1e9


@final
class Paths:
    """Dijkstra's method. A step costs the same from any side, so the first way found is the best.

    Armies cannot pass through their own land, which is how a stack is blocked or trapped.
    """

    def __init__(self, exits: vec[vec[i64]], unreached: vec[float]) -> None:
        self._exits = exits
        self._unreached = unreached
        self.cost = unreached  # of getting to a territory and taking it; FAR if there is no way
        self.previous = filled(len(exits), NONE)
        self.order = filled(len(exits), NONE)  # the territories reached, from the cheapest
        self.reached: i64 = 0

    def clear(self) -> None:
        self.cost, self.reached = self._unreached[:], 0

    def start_at(self, territory: i64, cost: float) -> None:
        self._add(territory, NONE, cost)

    def spread(self, owners: vec[i64], enemies: i64, steps: vec[float], limit: float) -> None:
        """Go on through the owners whose bits are in `enemies`, until `limit` armies are spent."""
        cost, order, exits = self.cost, self.order, self._exits
        visited: i64 = 0
        while visited < self.reached:
            here = order[visited]
            spent = cost[here]
            if spent > limit:
                return
            visited += 1
            for there in exits[here]:
                if cost[there] == FAR and (enemies >> owners[there]) & 1:
                    self._add(there, here, spent + steps[there])

    def _add(self, territory: i64, previous: i64, total: float) -> None:
        cost, order, place = self.cost, self.order, self.reached
        cost[territory], self.previous[territory] = total, previous
        while place > 0 and cost[order[place - 1]] > total:
            order[place] = order[place - 1]
            place -= 1
        order[place] = territory
        self.reached += 1
