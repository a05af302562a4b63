"""Why the coach recommends what it does, in plain words."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from kamchatka import odds, reading
from kamchatka.analysis.advice.last_turn import is_ahead, leading_rival
from kamchatka.analysis.forecast.turn_order import is_last_round, is_last_turn
from kamchatka.analysis.wording import continent_name, listed, percent, spelled
from kamchatka.bots.core.board_facts import on_front, threat
from kamchatka.bots.core.evaluation.evaluator import WON, Evaluator
from kamchatka.bots.core.search.turn_plan import TurnPlan
from kamchatka.engine import actions, cards, combat, missions, phrases, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import NEUTRAL, NO_CARDS, NONE, UNCLAIMED
from kamchatka.engine.public import TERRITORIES_PER_ARMY, Public
from kamchatka.game.setting import Setting

# The exact chance that a plan takes all of these territories.
ChanceOf = Callable[[list[int]], float]
MOST_AIMS = 2
LONG_SHOT = 0.25  # what is less likely only comes at the end of a plan, and is not its reason


class _Aim(NamedTuple):
    deed: str
    territories: list[int]
    gain: str


def for_turn(setting: Setting, judge: Evaluator, chain: list[TurnPlan], chance_of: ChanceOf) -> str:
    """`chain` is the board before the attacks, and after each conquest."""
    turn = _Turn(setting, judge, chain, chance_of)
    if chain[-1].board_value == WON:
        return turn.victory()
    if is_last_round(judge.public):
        return turn.last_round()
    if not turn.taken:
        return turn.rest()
    aims = [*turn.eliminations(), *turn.capitals(), *turn.continents()]
    chances = [(aim, chance_of(aim.territories)) for aim in aims]
    told = [f"{aim.deed} ({percent(p)}): {aim.gain}" for aim, p in chances if p >= LONG_SHOT]
    return ". ".join(told[:MOST_AIMS]) or turn.advance()


class _Turn:
    def __init__(
        self, setting: Setting, judge: Evaluator, chain: list[TurnPlan], chance_of: ChanceOf
    ) -> None:
        self.setting, self.judge, self.public = setting, judge, judge.public
        self.chain, self.chance_of = chain, chance_of
        self.taken = [step.target for step in chain[1:]]

    def victory(self) -> str:
        public, judge = self.public, self.judge
        if not self.taken:
            return "End the turn: you already hold all that it takes to win"
        if len(self.taken) + public.held[judge.seat] + public.held[NEUTRAL] >= public.board.size:
            how = "take the last of your rivals' territories"
        elif judge.mission != NONE:
            mission = missions.objective(public, judge.seat, judge.mission)
            is_replaced = mission is public.options.fallback_mission
            card = self.setting.missions[judge.mission]
            card = self.setting.fallback_mission if is_replaced else card
            how = f"your mission is to {self.setting.describe_mission(card)}"
        else:
            how = "take the capitals" if public.capitals else "take out your last rival"
        return f"Go for the win ({self._odds(self.taken)}): {how}"

    def last_round(self) -> str:
        """Cards and income come too late by then, and only the count of territories is told."""
        judge, end = self.judge, self.chain[-1].expected
        rival = leading_rival(judge, end)
        held = reading.counted(end.held[judge.seat], "territory", "territories")
        count = f"{held} to {self.setting.names[rival]}'s {end.held[rival]:,}"
        if end.held[rival] == end.held[judge.seat]:
            count += ", so armies decide"
        if is_last_turn(self.public) and is_ahead(judge, end):
            if not self.taken:
                return f"End the turn and win: this is the last one, and you hold {count}"
            chance = self._odds(self.taken)
            return f"Go for the win ({chance}): this is the last turn, and you then hold {count}"
        if not self.taken:
            return f"{self.rest()}. This is the last round, and you hold {count}"
        return f"{self._conquests()}: this is the last round, and you then hold {count}"

    def rest(self) -> str:
        public, me = self.public, self.judge.seat
        if not any(public.armies[t] > 1 and on_front(public, t) for t in public.territories_of(me)):
            return "Hold: no army of yours can attack"
        if public.captured:
            wants_card = public.options.card_values != NO_CARDS and not is_last_round(public)
            card = "you have earned your card, and " * wants_card
            return f"Stop here: {card}no further attack is worth what it would cost"
        return "Hold: no attack is worth what it would cost"

    def eliminations(self) -> Iterator[_Aim]:
        public = self.public
        for before, after in pairwise(self.chain):
            victim = public.owner[after.target]
            if victim == NEUTRAL or after.expected.held[victim] > 0:
                continue
            count = public.hand_size[victim]
            spoils = spelled(count, "card") if count else "one rival fewer"
            if after.trades:
                sets = after.expected.sets_traded - before.expected.sets_traded
                worth = "a set" if sets == 1 else spelled(sets, "set")
                spoils += f", and {worth} worth {self._sets_value(sets)} at once"
            lands = list(public.territories_of(victim))
            yield _Aim(f"Take out {self.setting.names[victim]}", lands, spoils)

    def capitals(self) -> Iterator[_Aim]:
        for founder, capital in enumerate(self.public.capitals):
            if capital in self.taken:
                is_own = founder == self.judge.seat
                whose = "your own" if is_own else f"{self.setting.names[founder]}'s"
                name = self.public.board.names[capital]
                yield _Aim(f"Take {name}", [capital], f"it is {whose} capital")

    def continents(self) -> Iterator[_Aim]:
        """Those that it completes, and then those that it breaks; the largest bonus first."""
        public, end = self.public, self.chain[-1].expected
        board, broken = public.board, []
        for continent in sorted(self._entered(), key=lambda each: -board.bonus[each]):
            name, bonus = continent_name(self.setting, continent), board.bonus[continent]
            taken = [each for each in self.taken if board.continent[each] == continent]
            holder = public.owner[taken[0]]
            is_rival = holder != NEUTRAL and end.held[holder] > 0
            if all(end.owner[each] == self.judge.seat for each in board.members[continent]):
                yield _Aim(f"Take {name}", taken, f"{phrases.armies(bonus)} more each turn")
            elif is_rival and public.holds_continent(holder, continent):
                loss = f"{self.setting.names[holder]} loses the bonus of {bonus}"
                broken.append(_Aim(f"Break {name}", taken[:1], loss))
        yield from broken

    def advance(self) -> str:
        public = self.public
        earns_card = not public.captured and public.options.card_values != NO_CARDS
        gains = [gain for gain in ("it earns a card" * earns_card, self._progress()) if gain]
        return f"{self._conquests()}: {', and '.join(gains) or self._pressure()}"

    def _conquests(self) -> str:
        first, *rest = (self.public.board.names[each] for each in self.taken)
        text = f"Take {first} ({self._odds(self.taken[:1])})"
        return f"{text}, then {listed(rest)} ({self._odds(self.taken)})" if rest else text

    def _entered(self) -> list[int]:
        """The continents in which the plan conquers, apart from those that pay nothing."""
        board = self.public.board
        continents = dict.fromkeys(board.continent[each] for each in self.taken)
        return [each for each in continents if board.bonus[each]]

    def _progress(self) -> str:
        """Towards the mission, towards a continent that is half taken, or in income."""
        judge, board = self.judge, self.public.board
        start, end = self.chain[0].expected, self.chain[-1].expected
        wanted_before, wanted_after = (len(judge.goals.targets(each)) for each in (start, end))
        if judge.mission != NONE and wanted_after < wanted_before:
            return "your mission comes nearer"
        lacking = {
            continent: sum(end.owner[each] != judge.seat for each in board.members[continent])
            for continent in self._entered()
        }
        nearest = min(lacking, key=lacking.__getitem__, default=None)
        if nearest is not None and 2 * lacking[nearest] <= len(board.members[nearest]):
            left = spelled(lacking[nearest], "territory", "territories")
            outcome = f"{left} away" if lacking[nearest] else "yours"
            return f"{continent_name(self.setting, nearest)} is then {outcome}"
        earned = end.held[judge.seat] // TERRITORIES_PER_ARMY
        income = earned - self.public.territory_income(judge.seat)
        return f"your income rises by {income}" if income > 0 else ""

    def _pressure(self) -> str:
        losers = [self.public.owner[each] for each in self.taken]
        rival = max(losers, key=losers.count)
        if rival == NEUTRAL:
            return "it widens your hold"
        return f"it weakens {self.setting.names[rival]}"

    def _sets_value(self, sets: int) -> int:
        traded = self.public.sets_traded
        return sum(cards.value_after(self.public.options, traded + each) for each in range(sets))

    def _odds(self, wanted: list[int]) -> str:
        return percent(self.chance_of(wanted))


def for_move(setting: Setting, public: Public, action: Action) -> str:
    """For a move of the setup, or the choice of dice to defend with."""
    if action.kind == actions.DEFEND:
        return _for_defence(public, action.count)
    name, continent = public.board.names[action.target], public.board.continent[action.target]
    if action.kind == actions.CLAIM:
        return f"Claim {name}: {_for_claim(setting, public, continent)}"
    if action.kind == actions.CAPITAL:
        held, most = phrases.armies(public.armies[action.target]), threat(public, action.target)
        danger = f"at most {most} can attack it at once" if most else "none can attack it yet"
        return f"Make {name} your capital: it has {held}, and {danger}"
    if setup.deploying_for(public) == NEUTRAL:
        return f"Put the neutral army on {name}: there it hinders your rival most, and you least"
    share = _share(setting, public, continent, public.turn)
    return f"Build up on {name}: armies are worth most there, where you hold {share}"


def _for_claim(setting: Setting, public: Public, continent: int) -> str:
    owners = [public.owner[each] for each in public.board.members[continent]]
    claimed = [owner for owner in owners if owner != UNCLAIMED]
    name, bonus = continent_name(setting, continent), public.board.bonus[continent]
    if not claimed:
        size = reading.counted(len(owners), "territory", "territories")
        pay = f", and pays {bonus} a turn for {size}" if bonus else ""
        return f"{name} is still empty{pay}"
    if public.turn in claimed:
        return f"you already hold {_share(setting, public, continent, public.turn)}"
    rival = max(claimed, key=claimed.count)
    if rival == NEUTRAL:
        return f"neutral armies hold {_share(setting, public, continent, rival)}"
    share = _share(setting, public, continent, rival)
    return f"it hinders {setting.names[rival]}, who holds {share}"


def _share(setting: Setting, public: Public, continent: int, seat: int) -> str:
    members = public.board.members[continent]
    held = sum(public.owner[each] == seat for each in members)
    part = "all" if held == len(members) else f"{held} of the {len(members)} territories"
    return f"{part} of {continent_name(setting, continent)}"


def _for_defence(public: Public, dice: int) -> str:
    def price(defending: int) -> float:
        roll = odds.roll(combat.most_attack_dice(public, public.source), defending).items()
        lost, killed = (sum(losses[side] * chance for losses, chance in roll) for side in (0, 1))
        return float(lost / killed)

    return (
        f"Defend with {phrases.dice(dice)}: each army that you lose then costs the attacker "
        f"{price(dice):.2f}, against {price(1):.2f} with one die"
    )
