"""Why the coach recommends a turn."""

from collections.abc import Callable, Iterator
from itertools import chain, islice, pairwise

from kamchatka.analysis.advice.last_turn import is_ahead, leading_rival
from kamchatka.analysis.forecast.turn_order import is_last_round, is_last_turn
from kamchatka.analysis.perspective import Perspective
from kamchatka.analysis.whole_board import shows_all_owners
from kamchatka.analysis.wording import continent_name, listed, paragraph, percent
from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.search.turn_plan import TurnPlan
from kamchatka.engine.codes import NEUTRAL, NONE
from kamchatka.engine.goals import capitals, missions, share
from kamchatka.messages import Message

# The exact chance that a plan takes all of these territories.
ChanceOf = Callable[[list[int]], float]
MOST_PRIZES = 2
NEAR_SHARE = 0.7  # from this part of the share that wins, the count is worth telling
LONG_SHOT = 0.25  # what is less likely only comes at the end of a plan, and is not its reason


class TurnReasons:
    """The reasons for a turn, whose `stages` are the board now and after each conquest.

    In fog the stages are on a guess, so what is said of others is checked against what is `seen`.
    """

    def __init__(
        self, asker: Perspective, evaluator: Evaluator, stages: list[TurnPlan], chance_of: ChanceOf
    ) -> None:
        self.setting, self.evaluator, self.public = asker.setting, evaluator, evaluator.public
        self.seen, self.target = asker.window.public, asker.window.target
        self.knows_owners = shows_all_owners(self.seen)
        self.stages, self.chance_of = stages, chance_of
        self.me, self.end = evaluator.seat, stages[-1].expected
        self.taken = [stage.target for stage in stages[1:]]

    def best(self) -> str:
        if victory := self.victory():
            return victory
        if is_last_round(self.public):
            return self.last_round()
        if not self.taken:
            return self.no_attack()
        every_prize = chain(self.eliminations(), self.capitals(), self.continents())
        prizes = list(islice(every_prize, MOST_PRIZES))
        return paragraph(prizes) if prizes else self.advance()

    def victory(self) -> Message | None:
        """How the plan wins the game, if it is known to."""
        public, me, end, card = self.public, self.me, self.end, self.evaluator.mission
        meets_mission = card != NONE and self.stages[-1].board_value == WON
        if not self.taken:
            return Message("advice-win-by-ending") if meets_mission else None
        if self.knows_owners and public.is_last_player_given(end.held, me):
            return Message("advice-win-by-territories", chance=self._percent(self.taken))
        if meets_mission and (
            self.knows_owners or missions.objective(public, me, card).victim == NONE
        ):
            mission = self.setting.describe_mission(self.setting.objective(public, me, card))
            chance = self._percent(self.taken)
            return Message("advice-win-by-mission", chance=chance, mission=mission)
        if public.capitals and capitals.holds_enough_given(public, end.owner, me):
            return Message("advice-win-by-capitals", chance=self._percent(self.taken))
        if public.options.share and self._held(me) >= share.territories_to_win(public):
            return Message("advice-win-by-share", chance=self._percent(self.taken), **self._share())
        if self.knows_owners and self.target != NONE and end.is_eliminated(self.target):
            chance, rival = self._percent(self.taken), self.setting.names[self.target]
            return Message("advice-win-by-target", chance=chance, rival=rival)
        return None

    def last_round(self) -> Message:
        """Give only the count of territories: cards and income come too late by then."""
        evaluator, end, score = self.evaluator, self.end, self._score()
        if is_last_turn(self.public) and is_ahead(evaluator, self.seen, end):
            if not self.taken:
                return Message("advice-last-turn-end", score=score)
            return Message("advice-last-turn-attack", chance=self._percent(self.taken), score=score)
        if not self.taken:
            return Message("advice-last-round-hold", reason=self.no_attack(), score=score)
        return Message("advice-last-round-attack", conquests=self._conquests(), score=score)

    def no_attack(self) -> Message:
        public, me = self.public, self.me
        if public.is_done_attacking():
            return Message("advice-hold-fortifying")
        if not any(map(self._can_attack_from, public.territories_of(me))):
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
                if not self.knows_owners:
                    facts = {"rival": rival, "chance": chance}
                    yield Message(
                        "advice-eliminate-in-fog", **facts, is_target=victim == self.target
                    )
                    continue
                text = Message("advice-eliminate", rival=rival, chance=chance, count=hand)
                sets = after.expected.sets_traded - before.expected.sets_traded
                yield self._with_forced_trade(text, sets) if after.trades else text

    def capitals(self) -> Iterator[Message]:
        for founder, capital in enumerate(self.public.capitals):
            if capital in self.taken and (chance := self._percent_if_likely([capital])):
                text = Message(
                    "advice-take-capital",
                    territory=self.public.board.names[capital],
                    chance=chance,
                    player=self.setting.names[founder],
                    is_own=founder == self.me,
                )
                income = self.public.options.capital_income
                yield (
                    Message("advice-take-paying-capital", **text.args, armies=income)
                    if income
                    else text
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
                    deed = "break" if self.seen.holds_continent(holder, continent) else "enter"
                    broken.append(Message(f"advice-{deed}-continent", **text.args, rival=rival))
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
        """The continents in which the plan conquers, apart from those that pay nothing or cost."""
        board = self.public.board
        continents = dict.fromkeys(board.continent[each] for each in self.taken)
        return [each for each in continents if board.bonus[each] > 0]

    def _progress(self) -> Message | None:
        """A gain towards the goal, towards a continent that is half taken, or in income."""
        evaluator, board = self.evaluator, self.public.board
        start, end = self.stages[0].expected, self.end
        wanted_before, wanted_after = (len(evaluator.goals.targets(each)) for each in (start, end))
        if evaluator.mission != NONE and wanted_after < wanted_before:
            return Message("advice-gain-mission")
        if any(self.public.owner[each] == self.target for each in self.taken):
            return Message("advice-gain-target", rival=self.setting.names[self.target])
        if self.public.options.share and self._is_near_share():
            return Message("advice-gain-share", **self._share())
        lacking = {
            continent: sum(end.owner[each] != self.me for each in board.members[continent])
            for continent in self._entered()
            if not self._is_shared(continent)
        }
        nearest = min(lacking, key=lacking.__getitem__, default=None)
        if nearest is not None and 2 * lacking[nearest] <= len(board.members[nearest]):
            name = continent_name(self.setting, nearest)
            return Message("advice-gain-continent", continent=name, count=lacking[nearest])
        earned = self.public.territory_income_given(end.held, self.me)
        income = earned - self.public.territory_income(self.me)
        return Message("advice-gain-income", armies=income) if income > 0 else None

    def _can_attack_from(self, source: int) -> bool:
        public = self.public
        has_enemy = any(public.may_attack(self.me, public.owner[t]) for t in public.exits(source))
        return has_enemy and public.armies[source] > 1 and public.may_attack_from(source)

    def _is_shared(self, continent: int) -> bool:
        """Whether a teammate holds part of a continent, which can then never be the player's."""
        owners = {self.public.owner[each] for each in self.public.board.members[continent]}
        return any(self.public.options.are_allied(self.me, owner) for owner in owners - {self.me})

    def _held(self, seat: int) -> int:
        """The territories of a seat's side, after the plan."""
        return self.public.held_by_side_given(self.end.held, seat)

    def _is_near_share(self) -> bool:
        return self._held(self.me) >= NEAR_SHARE * int(share.territories_to_win(self.public))

    def _share(self) -> dict[str, int | bool]:
        held, needed = self._held(self.me), share.territories_to_win(self.public)
        return {"held": held, "needed": needed, "is_team": self.public.options.teams > 0}

    def _score(self) -> Message:
        """The territories after the plan, against those of the best rival if they are known."""
        held, is_team = self._held(self.me), self.public.options.teams > 0
        if not self.knows_owners:
            return Message("advice-score-in-fog", territories=held, is_team=is_team)
        rival = leading_rival(self.evaluator, self.end)
        score = Message(
            "advice-score",
            territories=held,
            rival=self.setting.names[rival],
            theirs=self._held(rival),
            is_level=self._held(rival) == held,
        )
        return Message("advice-score-of-teams", **score.args) if is_team else score

    def _pressure(self) -> Message:
        losers = [self.public.owner[each] for each in self.taken]
        rival = max(losers, key=losers.count)
        if rival == NEUTRAL:
            return Message("advice-gain-land")
        return Message("advice-gain-weaker-rival", rival=self.setting.names[rival])

    def _with_forced_trade(self, text: Message, sets: int) -> Message:
        traded = self.public.sets_traded
        armies = sum(self.public.options.set_values.after(traded + each) for each in range(sets))
        if self.setting.rules.card_values == "italian":
            return Message(
                "advice-eliminate-and-trade-up-to", elimination=text, count=sets, armies=armies
            )
        return Message("advice-eliminate-and-trade", elimination=text, count=sets, armies=armies)

    def _percent(self, wanted: list[int]) -> str:
        return percent(self.chance_of(wanted))

    def _percent_if_likely(self, wanted: list[int]) -> str | None:
        chance = self.chance_of(wanted)
        return percent(chance) if chance >= LONG_SHOT else None
