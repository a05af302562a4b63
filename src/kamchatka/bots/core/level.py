"""What sets the searching bots apart: how they judge, and how much they look."""

from typing import final

from mypy_extensions import i64

from kamchatka.bots.core.network import Network


@final
class Level:
    """Budgets are in nodes, for a turn's first search on a board of the classic size.

    `nodes` go to planning the turn, and `foresight` to playing the rivals' answers to the best
    plans. A bot that `hunts` plans eliminations, and keeps its sets for the right moment.
    """

    def __init__(self, network: Network, nodes: i64, hunts: bool, foresight: i64) -> None:
        self.network = network
        self.nodes = nodes
        self.hunts = hunts
        self.foresight = foresight
