"""Why the coach recommends what it does."""

from collections.abc import Callable, Iterator
from itertools import chain, islice, pairwise

from kamchatka import odds
from kamchatka.analysis.advice.last_turn import is_ahead, leading_rival
from kamchatka.analysis.forecast.turn_order import is_last_round, is_last_turn
from kamchatka.analysis.wording import continent_name, listed, paragraph, percent
from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.heuristics import on_front, threat
from kamchatka.bots.core.search.turn_plan import TurnPlan
from kamchatka.engine import actions, combat, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import NEUTRAL, NONE, UNCLAIMED
from kamchatka.engine.public import Public
from kamchatka.game.setting import Setting
from kamchatka.messages import Message

# The exact chance that a plan takes all of these territories.
ChanceOf = Callable[[list[int]], float]
MOST_PRIZES = 2
LONG_SHOT = 0.25  # what is less likely only comes at the end of a plan, and is not its reason


class TurnReasons:
    """The reasons for a turn, whose `stages` are the board now and after each conquest."""

    def __init__(
        self, setting: Setting, evaluator: Evaluator, stages: list[TurnPlan], chance_of: ChanceOf
    ) -> None:
        self.setting, self.evaluator, self.public = setting, evaluator, evaluator.public
        self.stages, self.chance_of = stages, chance_of
        self.me, self.end = evaluator.seat, stages[-1].expected
        self.taken = [stage.target for stage in stages[1:]]

    def best(self) -> str:
        if self.stages[-1].board_value == WON:
            return self.victory()
        if is_last_round(self.public):
            return self.last_round()
        if not self.taken:
            return self.no_attack()
        every_prize = chain(self.eliminations(), self.capitals(), self.continents())
        prizes = list(islice(every_prize, MOST_PRIZES))
        return paragraph(prizes) if prizes else self.advance()

    def victory(self) -> Message:
        public, evaluator = self.public, self.evaluator
        if not self.taken:
            return Message("advice-win-by-ending")
        chance = self._percent(self.taken)
        if len(self.taken) + public.held[self.me] + public.held[NEUTRAL] >= public.board.size:
            return Message("advice-win-by-territories", chance=chance)
        if evaluator.mission != NONE:
            objective = self.setting.objective(public, self.me, evaluator.mission)
            mission = self.setting.describe_mission(objective)
            return Message("advice-win-by-mission", chance=chance, mission=mission)
        if public.capitals:
            return Message("advice-win-by-capitals", chance=chance)
        return Message("advice-win-by-elimination", chance=chance)

    def last_round(self) -> Message:
        """Give only the count of territories: cards and income come too late by then."""
        evaluator, end = self.evaluator, self.end
        rival = leading_rival(evaluator, end)
        score = Message(
            "advice-score",
            territories=end.held[self.me],
            rival=self.setting.names[rival],
            theirs=end.held[rival],
            is_level=end.held[rival] == end.held[self.me],
        )
        if is_last_turn(self.public) and is_ahead(evaluator, end):
            if not self.taken:
                return Message("advice-last-turn-end", score=score)
            return Message("advice-last-turn-attack", chance=self._percent(self.taken), score=score)
        if not self.taken:
            return Message("advice-last-round-hold", reason=self.no_attack(), score=score)
        return Message("advice-last-round-attack", conquests=self._conquests(), score=score)

    def no_attack(self) -> Message:
        public, me = self.public, self.me
        if not any(public.armies[t] > 1 and on_front(public, t) for t in public.territories_of(me)):
            return Message("advice-hold-unable")
        if not public.captured:
            return Message("advice-hold")
        wants_card = public.options.has_cards and not is_last_round(public)
        return Message("advice-stop-with-card") if wants_card else Message("advice-stop")

    def eliminations(self) -> Iterator[Message]:
        public = self.public
        for before, after in pairwise(self.stages):
            victim = public.owner[after.target]
            if not public.is_eliminated_given(after.expected.held, victim):
                continue
            if chance := self._percent_if_likely(list(public.territories_of(victim))):
                rival, hand = self.setting.names[victim], public.hand_size[victim]
                text = Message("advice-eliminate", rival=rival, chance=chance, count=hand)
                sets = after.expected.sets_traded - before.expected.sets_traded
                yield self._with_forced_trade(text, sets) if after.trades else text

    def capitals(self) -> Iterator[Message]:
        for founder, capital in enumerate(self.public.capitals):
            if capital in self.taken and (chance := self._percent_if_likely([capital])):
                yield Message(
                    "advice-take-capital",
                    territory=self.public.board.names[capital],
                    chance=chance,
                    player=self.setting.names[founder],
                    is_own=founder == self.me,
                )

    def continents(self) -> Iterator[Message]:
        """Those that the plan completes, and then those that it breaks; the largest bonus first."""
        public, board, broken = self.public, self.public.board, []
        for continent in sorted(self._entered(), key=lambda each: -board.bonus[each]):
            taken = [each for each in self.taken if board.continent[each] == continent]
            holder = public.owner[taken[0]]
            is_rival = holder != NEUTRAL and not public.is_eliminated_given(self.end.held, holder)
            is_completed = public.holds_continent_given(self.end.owner, self.me, continent)
            is_broken = is_rival and public.holds_continent(holder, continent)
            needed = taken if is_completed else taken[:1]
            if (is_completed or is_broken) and (chance := self._percent_if_likely(needed)):
                name, bonus = continent_name(self.setting, continent), board.bonus[continent]
                text = Message("advice-take-continent", continent=name, chance=chance, armies=bonus)
                if is_completed:
                    yield text
                else:
                    rival = self.setting.names[holder]
                    broken.append(Message("advice-break-continent", **text.args, rival=rival))
        yield from broken

    def advance(self) -> Message:
        earns_card = not self.public.captured and self.public.options.has_cards
        if (gain := self._progress()) is None:
            gain = Message("advice-gain-card") if earns_card else self._pressure()
        elif earns_card:
            gain = Message("advice-gain-card-and", gain=gain)
        return Message("advice-advance", conquests=self._conquests(), gain=gain)

    def _conquests(self) -> Message:
        name, *rest = (self.public.board.names[each] for each in self.taken)
        first = Message("advice-conquest", territory=name, chance=self._percent(self.taken[:1]))
        if not rest:
            return first
        names, chance = listed(rest), self._percent(self.taken)
        return Message("advice-conquests", **first.args, territories=names, chance_of_all=chance)

    def _entered(self) -> list[int]:
        """The continents in which the plan conquers, apart from those that pay nothing."""
        board = self.public.board
        continents = dict.fromkeys(board.continent[each] for each in self.taken)
        return [each for each in continents if board.bonus[each]]

    def _progress(self) -> Message | None:
        """A gain towards the mission, towards a continent that is half taken, or in income."""
        evaluator, board = self.evaluator, self.public.board
        start, end = self.stages[0].expected, self.end
        wanted_before, wanted_after = (len(evaluator.goals.targets(each)) for each in (start, end))
        if evaluator.mission != NONE and wanted_after < wanted_before:
            return Message("advice-gain-mission")
        lacking = {
            continent: sum(end.owner[each] != self.me for each in board.members[continent])
            for continent in self._entered()
        }
        nearest = min(lacking, key=lacking.__getitem__, default=None)
        if nearest is not None and 2 * lacking[nearest] <= len(board.members[nearest]):
            name = continent_name(self.setting, nearest)
            return Message("advice-gain-continent", continent=name, count=lacking[nearest])
        earned = self.public.territory_income_given(end.held, self.me)
        income = earned - self.public.territory_income(self.me)
        return Message("advice-gain-income", armies=income) if income > 0 else None

    def _pressure(self) -> Message:
        losers = [self.public.owner[each] for each in self.taken]
        rival = max(losers, key=losers.count)
        if rival == NEUTRAL:
            return Message("advice-gain-land")
        return Message("advice-gain-weaker-rival", rival=self.setting.names[rival])

    def _with_forced_trade(self, text: Message, sets: int) -> Message:
        traded = self.public.sets_traded
        armies = sum(self.public.options.set_values.after(traded + each) for each in range(sets))
        return Message("advice-eliminate-and-trade", elimination=text, count=sets, armies=armies)

    def _percent(self, wanted: list[int]) -> str:
        return percent(self.chance_of(wanted))

    def _percent_if_likely(self, wanted: list[int]) -> str | None:
        chance = self.chance_of(wanted)
        return percent(chance) if chance >= LONG_SHOT else None


def for_move(setting: Setting, public: Public, action: Action) -> Message:
    """The reason for a move of the setup, or for the number of dice to defend with."""
    if action.kind == actions.DEFEND:
        cost, with_one = (f"{_cost_to_attacker(public, dice):.2f}" for dice in (action.count, 1))
        return Message("advice-defend", dice=action.count, cost=cost, cost_with_one=with_one)
    name = public.board.names[action.target]
    if action.kind == actions.CAPITAL:
        armies, most = public.armies[action.target], threat(public, action.target)
        return Message("advice-capital", territory=name, armies=armies, attackers=most)
    if action.kind != actions.CLAIM and setup.deploying_for(public) == NEUTRAL:
        return Message("advice-deploy-neutral", territory=name)
    continent = public.board.continent[action.target]
    owners = [public.owner[each] for each in public.board.members[continent]]
    claimed = [owner for owner in owners if owner != UNCLAIMED]
    holder, case = public.turn, "own" if claimed else "empty"
    if action.kind != actions.CLAIM:
        case = "deploy"
    elif claimed and holder not in claimed:
        holder = max(claimed, key=claimed.count)
        case = "neutral" if holder == NEUTRAL else "rival"
    return Message(
        f"advice-setup-{case}",
        territory=name,
        continent=continent_name(setting, continent),
        bonus=public.board.bonus[continent],
        territories=len(owners),
        rival=setting.owner_name(holder),
        held=owners.count(holder),
        is_all=owners.count(holder) == len(owners),
    )


def _cost_to_attacker(public: Public, dice: int) -> float:
    """The attacker's losses for each of the defender's, against so many dice."""
    roll = odds.roll(combat.most_attack_dice(public, public.source), dice).items()
    lost, killed = (sum(losses[side] * chance for losses, chance in roll) for side in (0, 1))
    return float(lost / killed)
