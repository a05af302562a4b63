"""Writing a plan down by playing it, so that every move of it is a legal one."""

from collections.abc import Iterable

from kamchatka.analysis import wording
from kamchatka.analysis.core.assaults import Assault, Field
from kamchatka.analysis.core.tracing import Trace
from kamchatka.analysis.perspective import Standpoint
from kamchatka.analysis.plans import Plan, Step
from kamchatka.analysis.script import Cue, cue_for, fitted
from kamchatka.engine import actions, cards, combat, dice, referee
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import ATTACKING, NONE
from kamchatka.engine.projection import live_window
from kamchatka.engine.window import Window
from kamchatka.game import encoding
from kamchatka.game.moves import Move
from kamchatka.messages import Message
from kamchatka.odds.digits import uncertain


class Rehearsal:
    """A turn in an imagined game, in which every attack succeeds without a loss."""

    def __init__(self, standpoint: Standpoint) -> None:
        self.standpoint = standpoint
        self.setting = standpoint.setting
        self.seat = standpoint.window.me
        self.state = standpoint.imagine()
        self.moves: list[Move] = []
        self.steps: list[Step] = []
        self.cues: list[Cue] = []
        self._has_fought = False
        self._is_stuck = False

    def window(self) -> Window:
        """The player's window now, without cards that are only a guess and need not be traded."""
        window = live_window(self.state, self.seat)
        if self.standpoint.guessed and not cards.must_trade(self.state):
            window.hand = ()
        return window

    def play(self, action: Action) -> None:
        """Any move but an attack."""
        if action.kind == actions.TRADE and action.target == NONE:
            action = self._with_bonus(action.cards)
        self.steps.append(wording.step_of(self.setting, self.state, action))
        self.cues.append(cue_for(self.state, action))
        self._apply(action)

    def conquer(self, field: Field, trace: Trace) -> None:
        assault, aim = trace.assault, trace.assault.aim
        self.steps += wording.attack_steps(self.setting, field, self.seat, trace)
        blitz = Cue(actions.blitz(trace.source, aim.target, aim.stop), attackers=trace.left)
        self.cues += blitz, Cue(actions.occupy(0), aim.share)
        if aim.helpers:
            self._win(actions.blitz(aim.helpers[0], aim.target, 1), None)
        else:
            self._win(fitted(self.state, blitz), assault)

    def fortify(self, source: int, target: int, share: float) -> None:
        """With this share of the armies that could move, however many the battles leave."""
        cue = Cue(actions.fortify(source, target, 1), share)
        self.play(fitted(self.state, cue))
        if self._has_fought:
            names, ids = self.state.board.names, self.setting.territories
            amount = "all" if share > 0.75 else "half"
            text = Message(
                f"advice-step-fortify-{amount}", source=names[source], target=names[target]
            )
            self.steps[-1] = Step("fortify", text, ids[source], ids[target])

    def plan(self, reason: str, chance: float, notes: Iterable[str], cut_short: bool) -> Plan:
        all_notes = [*self.standpoint.notes(), *notes]
        if self._has_fought and self.state.trading_down:
            all_notes.append(Message("advice-note-forced-trade"))
        chance = uncertain(chance) if self._has_fought else chance
        moves, steps = tuple(self.moves), tuple(self.steps)
        return Plan(self.standpoint.name, reason, chance, moves, steps, tuple(all_notes), cut_short)

    def _win(self, blitz: Action, assault: Assault | None) -> None:
        """Without an assault, all that can move in do."""
        state, source = self.state, blitz.source
        # A helper that wins can be too small to go on, and an elimination can force a trade.
        self._is_stuck |= state.phase != ATTACKING or state.armies[source] < 2
        self._has_fought = True
        if self._is_stuck:
            return
        self.moves.append(encoding.decode(self.setting, blitz))
        state.armies[blitz.target] = 1
        roll = actions.attack(source, blitz.target, combat.most_attack_dice(state, source))
        roll.known_attack, roll.known_defence = dice.pack([6] * roll.count), dice.pack([1])
        referee.apply(state, roll)
        left = state.armies[source]
        self._apply(actions.occupy(assault.moving_in(left) if assault else left - 1))

    def _apply(self, action: Action) -> None:
        self.moves.append(encoding.decode(self.setting, action))
        referee.apply(self.state, action)

    def _with_bonus(self, found: tuple[int, ...]) -> Action:
        """The territory bonus goes to the largest stack that it can."""
        matches = cards.bonus_territories(self.state, found)
        return actions.trade(found, max(matches, key=self.state.armies.__getitem__, default=NONE))
