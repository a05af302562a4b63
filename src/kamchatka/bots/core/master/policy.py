"""The bot `master`: a searching bot with its own setup, evaluation and lookahead."""

from typing import final

from mypy_extensions import i64

from kamchatka.bots.core.battle_table import BattleTable
from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.evaluation.evaluator import Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard
from kamchatka.bots.core.heuristics import bring_up_reserves
from kamchatka.bots.core.master import deployment, draft
from kamchatka.bots.core.master.evaluation.evaluator import MasterEvaluator
from kamchatka.bots.core.master.lookahead import MasterLookahead
from kamchatka.bots.core.master.marching import march_pays
from kamchatka.bots.core.master.settings import Settings
from kamchatka.bots.core.search import placement
from kamchatka.bots.core.search.character import Character
from kamchatka.bots.core.search.level import Level
from kamchatka.bots.core.search.search_policy import SearchPolicy
from kamchatka.bots.core.search.turn_plan import TurnPlan, placed_plan
from kamchatka.engine import setup
from kamchatka.engine.actions import Action
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import NEUTRAL
from kamchatka.engine.window import Window


@final
class MasterPolicy(SearchPolicy):
    """The `level` gives its budget, and the networks with which rivals are taken to think."""

    def __init__(
        self,
        generator: Generator,
        table: BattleTable,
        level: Level,
        settings: Settings,
        character: Character | None = None,
    ) -> None:
        super().__init__(generator, table, level, character)
        self.settings = settings
        self._deployment: list[int] = []

    def claim(self, window: Window) -> i64:
        public = window.public
        drafts = max(i64(2), self.settings.drafts * setup.CLASSIC_SIZE // public.board.size)
        evaluator = self.evaluator(window)
        return draft.claim(evaluator, self.generator, self.tastes(public), drafts)

    def deploy(self, window: Window) -> i64:
        public, plan = window.public, self._deployment
        if setup.deploying_for(public) == NEUTRAL:
            return deployment.place_neutral(self._setup_evaluator(window))
        left = public.to_deploy[window.me]
        is_stale = len(plan) != left or left % self.settings.armies_per_plan == 0
        if is_stale or plan[-1] not in setup.deploy_targets(public):
            plan = deployment.plan_armies(self._setup_evaluator(window), self.settings.splits)
        self._deployment = plan[:-1]
        return plan[-1]

    def name_capital(self, window: Window) -> i64:
        return deployment.best_capital(self._setup_evaluator(window))

    def new_evaluator(self, totals: BoardTotals, window: Window) -> Evaluator:
        deep, plain = self.settings.network, self.level.network_for(window.public)
        return MasterEvaluator(totals, window, deep, plain, self.table, self.settings.impatience)

    def finish_turn(self, evaluator: Evaluator, expected: ExpectedBoard) -> Action:
        if self.settings.marches and march_pays(evaluator, expected):
            return bring_up_reserves(evaluator.public)
        return super().finish_turn(evaluator, expected)

    def root_plans(
        self, evaluator: Evaluator, expected: ExpectedBoard, armies: float
    ) -> list[TurnPlan]:
        places = placement.ranked_placements(evaluator, expected, armies)[
            : self.settings.placements
        ]
        return [placed_plan(evaluator, expected.copy(), place, armies) for place in places]

    def look_ahead(self, evaluator: Evaluator, found: list[TurnPlan], budget: i64) -> TurnPlan:
        assert isinstance(evaluator, MasterEvaluator)
        return MasterLookahead(evaluator, self.settings.rivals, self.generator).choose(
            found, budget
        )

    def _setup_evaluator(self, window: Window) -> Evaluator:
        return self.evaluator(window.on_board(deployment.with_capitals(window.public)))
