"""Writing a plan down by playing it, so that every move of it is a legal one."""

from dataclasses import replace
from typing import NamedTuple

from kamchatka.analysis import wording
from kamchatka.analysis.answers import Plan, Step
from kamchatka.analysis.core.attack_odds import AttackOdds
from kamchatka.analysis.core.order_tree import BEST_SHARE, AttackModel, OrderTree
from kamchatka.analysis.perspective import Perspective
from kamchatka.analysis.script import Script, ScriptedMove, fitted, scripted_move, win_outright
from kamchatka.analysis.whole_board import copy_of, shows_all_owners
from kamchatka.engine import actions, cards, referee
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import ATTACKING, NONE
from kamchatka.engine.projection import window_on
from kamchatka.engine.window import Window
from kamchatka.game import encoding
from kamchatka.game.moves import Move
from kamchatka.messages import Message
from kamchatka.odds.digits import uncertain


class Part(NamedTuple):
    """What lies behind a step: its moves, and an attack's `odds`. A helper's attack has neither."""

    script: Script
    odds: AttackOdds | None = None


class PlanBuilder:
    """Plays a turn in an imagined game, in which every attack succeeds without a loss.

    In fog that game is a guess, and the words say so wherever they rest on it.
    """

    def __init__(self, perspective: Perspective) -> None:
        self.perspective = perspective
        self.setting = perspective.setting
        self.seat = perspective.window.me
        self.start = perspective.imagine()
        self.state = self.start.copy()
        self.moves: list[Move] = []
        self.steps: list[Step] = []
        self.parts: list[Part] = []  # one for each step
        self.model: AttackModel | None = None
        self.notes: list[str] = []
        self._seen = perspective.window.public
        self._chance_at: dict[int, float] = {}  # that the stack there has won all its battles
        self._guessed_at: set[int] = set()  # where that chance rests on a guess
        self._has_long_shot = False
        self._has_fought = False
        self._is_stuck = False

    @property
    def script(self) -> Script:
        return [scripted for part in self.parts for scripted in part.script]

    def window(self) -> Window:
        """The player's window on the imagined board, without guessed cards that it can keep."""
        window = window_on(self.state, self.seat, copy_of(self.state))
        if self.perspective.guessed and not cards.must_trade(self.state, window.hand):
            window.hand = ()
        return window

    def play(self, action: Action) -> None:
        """Add any move but an attack. A trade's bonus goes to the largest stack that it can."""
        state = self.state
        if action.kind == actions.TRADE and action.target == NONE:
            action = actions.trade(action.cards, self._bonus_territory(action.cards))
        self.steps.append(wording.step_of(self.setting, window_on(state, self.seat, state), action))
        self.parts.append(Part([scripted_move(state, action)]))
        self._apply(action)

    def conquer(self, model: AttackModel, odds: AttackOdds) -> None:
        """Add an attack, and the occupation that follows it."""
        attack, source = odds.tree.attack, odds.source
        is_guess = source in self._guessed_at or not self._seen.sees(attack.target)
        self.steps += wording.attack_steps(self.perspective, model, odds, is_guess)
        self._guessed_at |= {source, attack.target} if is_guess else set()
        self._has_long_shot |= odds.chance < self._chance_at.get(source, 1) / 2
        self._chance_at[source] = self._chance_at[attack.target] = odds.chance
        action = actions.blitz(source, attack.target, attack.stop)
        blitz = ScriptedMove(action, attackers=odds.left)
        self.parts += [Part([]) for _ in attack.helpers]
        self.parts.append(Part([blitz, ScriptedMove(actions.occupy(0), _share(odds))], odds))
        self.model = model
        if attack.helpers:
            self._win(actions.blitz(attack.helpers[0], attack.target, 1), None)
        else:
            self._win(fitted(self.state, blitz), odds.tree)

    def fortify(self, source: int, target: int, share: float) -> None:
        """Fortify with this share of the armies that could move, however many the battles leave."""
        scripted = ScriptedMove(actions.fortify(source, target, 1), share)
        state, action = self.state, fitted(self.state, scripted)
        names, ids = state.board.names, self.setting.territories
        amount = "all" if share > 0.75 or action.count == state.room(target) else "half"
        text = Message(f"advice-step-fortify-{amount}", source=names[source], target=names[target])
        step = Step("fortify", wording.for_holder(state, text, target), ids[source], ids[target])
        self.play(action)
        if self._has_fought:
            self.steps[-1] = step

    def plan(self, reason: str, chance: float = 1.0, cut_short: bool = False) -> Plan:
        notes = self.perspective.notes() + self.notes
        if self._guessed_at:
            notes.append(Message("advice-note-fog-odds"))
        elif self.perspective.is_in_fog and self.steps:
            notes.append(Message("advice-note-fog"))
        if cut_short and chance:
            notes.append(Message("advice-note-cut-short"))
        if self._has_long_shot and self.setting.options.has_steady_dice:
            notes.append(Message("advice-note-steady-long-shot"))
        if self._has_fought and self.state.trading_down:
            trade = "forced-trade" if shows_all_owners(self._seen) else "possible-trade"
            notes.append(Message(f"advice-note-{trade}"))
        chance = uncertain(chance) if self._has_fought else chance
        moves, steps = tuple(self.moves), tuple(self.steps)
        plan = Plan(self.perspective.name, reason, chance, moves, steps, tuple(notes), cut_short)
        return replace(plan, is_guess=True) if self._guessed_at else plan

    def _bonus_territory(self, traded: tuple[int, ...]) -> int:
        state = self.state
        choices = cards.bonus_choices(state, traded)
        if len(choices) == 1:
            return choices[0]
        bonus = state.options.territory_bonus
        return max(choices, key=lambda each: (min(bonus, state.room(each)), state.armies[each]))

    def _win(self, blitz: Action, tree: OrderTree | None) -> None:
        """Win a battle without a loss, and move in as `tree` says, or else with all."""
        state, source = self.state, blitz.source
        # A helper that wins can be too small to go on, and an elimination can force a trade.
        self._is_stuck |= state.phase != ATTACKING or state.armies[source] < 2
        self._has_fought = True
        if self._is_stuck:
            return
        self.moves.append(encoding.decode(self.setting, blitz))
        win_outright(state, source, blitz.target)
        left, most = state.armies[source], state.most_movable(source, blitz.target)
        self._apply(actions.occupy(tree.moving_in(left) if tree else most))

    def _apply(self, action: Action) -> None:
        self.moves.append(encoding.decode(self.setting, action))
        referee.apply(self.state, action)


def _share(odds: AttackOdds) -> float:
    """The share of the survivors that moves in, or that usually does where it depends on them."""
    if odds.tree.attack.share != BEST_SHARE:
        return odds.tree.attack.share
    left = max(round(odds.left), 2)
    return odds.tree.moving_in(left) / (left - 1)
