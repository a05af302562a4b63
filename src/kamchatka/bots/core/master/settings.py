"""What the master knows, and how it spends its time."""

from typing import Final, final

from mypy_extensions import i64

from kamchatka.bots.core.master.evaluation.network import DeepNetwork
from kamchatka.bots.core.master.impatience import Impatience
from kamchatka.bots.core.search.level import Level

CAREFUL: Final = 60  # nodes
THOROUGH: Final = 1000
LEAST_DRAFTS: Final = 6
NODES_FOR_A_DRAFT: Final = 50


@final
class Settings:
    """`rivals` are the bots whose answers it imagines, and `nodes` is its budget."""

    def __init__(
        self,
        network: DeepNetwork,
        rivals: list[Level],
        nodes: i64,
        impatience: Impatience,
    ) -> None:
        self.network = network
        self.rivals = rivals
        self.impatience = impatience
        self.marches = nodes >= CAREFUL
        is_thorough = nodes >= THOROUGH
        self.drafts = max(i64(LEAST_DRAFTS), nodes // NODES_FOR_A_DRAFT)  # imagined for a claim
        self.splits: i64 = 2 if is_thorough else 1  # of the starting armies
        self.armies_per_plan: i64 = 2 if is_thorough else 6  # deployed before it thinks again
        self.placements: i64 = 3 if is_thorough else 1  # from which a turn's search begins
