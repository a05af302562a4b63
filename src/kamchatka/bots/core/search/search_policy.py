"""The bots `medium`, `hard` and `expert`: plan the whole turn, and plan again when luck differs."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.bots.core import attrition, heuristics
from kamchatka.bots.core.battle_table import BattleTable
from kamchatka.bots.core.evaluation.board_totals import BoardTotals
from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.expected_board import ExpectedBoard, expected_board_of
from kamchatka.bots.core.heuristics import best_set, bring_up_reserves, safest_territory
from kamchatka.bots.core.policy import Policy
from kamchatka.bots.core.search import diplomacy, opening, placement, turn_plan
from kamchatka.bots.core.search.character import Character, Grudges
from kamchatka.bots.core.search.level import Level
from kamchatka.bots.core.search.lookahead import Lookahead
from kamchatka.bots.core.search.turn_memory import TurnMemory
from kamchatka.bots.core.search.turn_plan import ADVANCE, SPLIT, STAY, TurnPlan, evaluate
from kamchatka.bots.core.search.turn_search import TurnSearch
from kamchatka.engine import actions, cards, fog, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.chance import Generator
from kamchatka.engine.codes import NEUTRAL, NONE
from kamchatka.engine.public import Public
from kamchatka.engine.window import Window

REPLANNING: Final = 3  # a turn's later searches get this fraction of the budget
LEAST_LOOKAHEAD: Final = 250
HOARD: Final = 7  # so many cards are traded even where the rules do not force it


class SearchPolicy(Policy):
    """Follows a plan only while the game goes as it foresaw, so it can join at any moment."""

    def __init__(
        self,
        generator: Generator,
        table: BattleTable,
        level: Level,
        character: Character | None = None,
    ) -> None:
        super().__init__(generator)
        self.table = table
        self.level = level
        self.character = character
        self._peace = 0.0 if character is None else character.peace
        self._tastes = vec[float]()
        self._grudges = Grudges()
        self._totals: BoardTotals | None = None
        self._turn = TurnMemory()
        self._placements: list[tuple[i64, i64]] = []
        self._steps: list[TurnPlan] = []
        self._offers = diplomacy.OfferMaker()

    def claim(self, window: Window) -> i64:
        public, spoiling = window.public, 1.0 if self.character is None else self.character.spoiling
        teamwork = self.level.teamwork
        return opening.claim(public, self.generator, teamwork, self.tastes(public), spoiling)

    def deploy(self, window: Window) -> i64:
        if setup.deploying_for(window.public) == NEUTRAL:
            return opening.deploy_neutral(self.evaluator(window))
        return opening.deploy(self.evaluator(window))

    def name_capital(self, window: Window) -> i64:
        return safest_territory(window.public, window.me)

    def reinforce(self, window: Window) -> Action:
        public = window.public
        self._grudges.note_losses(public, window.me)
        found = best_set(window)
        if found and (self._is_due(window) or not self.level.eliminates):
            self._placements = []
            return actions.trade(found, NONE)
        if not self._placements_fit(public):
            evaluator = self.evaluator(window)
            if window.truce_offers and self.level.makes_truces:
                partner = diplomacy.offer_to_accept(window, evaluator, self._peace)
                if partner != NONE:
                    return actions.accept_truce(partner)
            expected = expected_board_of(public, window.me)
            roots = self.root_plans(evaluator, expected, float(public.to_place))
            if found:
                with_set = float(public.to_place + cards.set_value(public, found))
                roots += self.root_plans(evaluator, _after_trade(public, found), with_set)
            steps = self._replan(evaluator, roots, 1)
            self._placements = _placements(steps)
            if steps[0].expected.sets_traded > public.sets_traded:
                if len(window.hand) >= 2 * cards.SET_SIZE:
                    self._placements = []  # There may be another set to think about.
                return actions.trade(found, NONE)
        territory, armies = self._placements.pop()
        return actions.place(territory, armies)

    def attack(self, window: Window) -> Action:
        public = window.public
        if public.is_done_attacking():
            return self.finish_turn(self.evaluator(window), expected_board_of(public, window.me))
        if not self._next_step_fits(public):
            evaluator = self.evaluator(window)
            root = evaluate(evaluator, TurnPlan(expected_board_of(public, window.me), None))
            if root.board_value == WON:
                return actions.end()
            self._replan(evaluator, [root], REPLANNING)
            if not self._steps:
                return self._after_conquests(window, evaluator, root.expected)
        step = self._steps[0]
        # Stop in time to think again if the dice go badly.
        stop = max(i64(2), public.armies[step.target] * 3 // 5)
        return actions.blitz(step.source, step.target, min(stop, public.armies[step.source] - 1))

    def occupy(self, window: Window) -> i64:
        public = window.public
        step = self._steps.pop(0) if self._steps else None
        if step is not None and _went_as_planned(public, step):
            return _occupation(public, step.advance)
        evaluator = self.evaluator(window)
        advances = [ADVANCE, STAY, SPLIT] + ([step.advance] if step is not None else [])
        options = sorted({int(_occupation(public, advance)) for advance in advances})
        roots = [_root_after_occupying(evaluator, public, armies) for armies in options]
        return options[roots.index(self._replan(evaluator, roots, REPLANNING)[0])]

    def planned_conquests(self) -> list[TurnPlan]:
        """The conquests that it means to make in the rest of this turn, as of its last move."""
        return self._steps.copy()

    def evaluator(self, window: Window) -> Evaluator:
        public, totals = window.public, self._totals
        if totals is None or not totals.is_for(public):
            totals = self._totals = BoardTotals(public, self.level.teamwork)
        evaluator = self.new_evaluator(totals, window)
        if self.character is not None:
            evaluator.bias = self.character.bias(self._grudges.worst_offender(public))
        return evaluator

    def new_evaluator(self, totals: BoardTotals, window: Window) -> Evaluator:
        network = self.level.network_for(window.public)
        return Evaluator(totals, window.me, window.mission, network, self.table, window.target)

    def root_plans(
        self, evaluator: Evaluator, expected: ExpectedBoard, armies: float
    ) -> list[TurnPlan]:
        """The placements of these armies from which the search begins."""
        return [turn_plan.root_plan(evaluator, expected, armies)]

    def look_ahead(self, evaluator: Evaluator, found: list[TurnPlan], budget: i64) -> TurnPlan:
        return Lookahead(evaluator, self.generator).choose(found, budget)

    def finish_turn(self, evaluator: Evaluator, expected: ExpectedBoard) -> Action:
        if not heuristics.goes_on_fortifying(evaluator.public):
            return actions.end()
        source, target, armies, _ = placement.best_fortification(evaluator, expected)
        if source == NONE:
            return bring_up_reserves(evaluator.public)
        return actions.fortify(source, target, int(armies))

    def tastes(self, public: Public) -> vec[float]:
        """How well it likes each continent in this game, where 1 is usual."""
        continents, character = i64(len(public.board.bonus)), self.character
        if character is None:
            return vec[float]([1.0] * continents)
        if len(self._tastes) != continents:
            self._tastes = opening.random_tastes(self.generator, continents, character.whim)
        return self._tastes

    def _is_due(self, window: Window) -> bool:
        return len(window.hand) >= HOARD or cards.must_trade(window.public, window.hand)

    def _after_conquests(
        self, window: Window, evaluator: Evaluator, expected: ExpectedBoard
    ) -> Action:
        if (attack := attrition.wearing_attack(window.public)) is not None:
            return attack
        if window.public.options.has_truces and self.level.makes_truces:
            partner = self._offers.choose(window, evaluator, self._peace)
            if partner != NONE:
                return actions.offer_truce(partner, diplomacy.OFFERED_TURNS)
        if self.character is not None and self.character.bears_grudges:
            self._grudges.note_end_of_turn(window.public, window.me)
        return self.finish_turn(evaluator, expected)

    def _replan(self, evaluator: Evaluator, roots: list[TurnPlan], share: i64) -> list[TurnPlan]:
        """Choose the rest of the turn with 1 / `share` of the budget, and return its steps."""
        if self._turn.begins_turn(evaluator.public):
            self._steps = []
        # A long turn must not take long to think about.
        share *= 1 + (self._turn.searches - 1) // 4
        size = evaluator.board.size
        search = TurnSearch(evaluator, self.level.nodes_for(size) // share, self.level.eliminates)
        best = search.run(roots, self._steps)
        lookahead = self.level.lookahead_for(size) // share
        if lookahead >= LEAST_LOOKAHEAD:
            best = self.look_ahead(evaluator, search.found, lookahead)
        steps = best.chain()
        self._steps = steps[1:]
        return steps

    def _placements_fit(self, public: Public) -> bool:
        total: i64 = 0
        for territory, armies in self._placements:
            total += armies
            is_open = public.may_reinforce(public.turn, public.owner[territory])
            if not is_open or armies > public.room(territory):
                return False
        # Under an army limit, a plan leaves out the armies for which there is no room.
        is_all = total == public.to_place or (public.options.has_army_limit and total > 0)
        return is_all and total <= public.to_place and self._turn.is_current(public)

    def _next_step_fits(self, public: Public) -> bool:
        if not self._steps or not self._turn.is_current(public):
            return False
        step = self._steps[0]
        assert step.parent is not None
        planned = step.parent.expected.armies[step.source] + step.boost
        return (
            public.owner[step.source] == public.turn
            and public.may_attack_from(step.source)
            and public.may_attack(public.turn, public.owner[step.target])
            and float(public.armies[step.source]) >= max(2.0, 0.85 * planned - 0.5)
            and float(public.armies[step.target]) <= step.parent.expected.armies[step.target]
        )


def _placements(steps: list[TurnPlan]) -> list[tuple[i64, i64]]:
    """Where a plan puts its new armies, up to its first trade."""
    expected = steps[0].expected.copy()
    places = [int(expected.placed_on), *[territory for territory, _ in expected.overflow]]
    before = expected.armies[:]
    before[expected.placed_on] -= expected.pool
    for territory, armies in expected.overflow:
        before[territory] -= armies
    for step in steps[1:]:
        expected.boost(step.source, step.boost)
        expected.attack_from(step.source)
        places.append(step.source)
        if step.trades:
            break
    placed = {each: int(expected.armies[each] - before[each]) for each in places}
    return [(i64(territory), i64(armies)) for territory, armies in placed.items() if armies > 0]


def _went_as_planned(public: Public, step: TurnPlan) -> bool:
    surprise = abs(float(public.armies[public.source]) - step.left)
    is_same_battle = step.source == public.source and step.target == public.target
    return is_same_battle and surprise < 1 + 0.12 * step.left and _was_guessed(public, step)


def _was_guessed(public: Public, step: TurnPlan) -> bool:
    """Whether what a conquest has brought out of the fog is much as the plan took it to be."""
    expected = step.expected
    return not fog.is_down(public) or all(
        public.owner[other] == expected.owner[other]
        and (
            expected.is_own(other) or abs(float(public.armies[other]) - expected.armies[other]) < 2
        )
        for other in public.exits(step.target)
    )


def _occupation(public: Public, advance: float) -> i64:
    return turn_plan.armies_to_move(public.armies[public.source], public.least_occupation, advance)


def _root_after_occupying(evaluator: Evaluator, public: Public, armies: i64) -> TurnPlan:
    expected = expected_board_of(public, public.turn)
    expected.armies[public.source] -= float(armies)
    expected.armies[public.target] += float(armies)
    return evaluate(evaluator, TurnPlan(expected, None))


def _after_trade(public: Public, found: tuple[int, ...]) -> ExpectedBoard:
    expected = expected_board_of(public, public.turn)
    expected.trade()
    for territory in heuristics.bonuses_paid(public, found):
        bonus = min(public.options.territory_bonus, public.room(territory))
        expected.armies[territory] += float(bonus)
    return expected
