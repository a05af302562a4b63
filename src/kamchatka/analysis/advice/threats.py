"""What a rival could do to a player's borders in their next turn."""

from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement
from math import comb, prod

from kamchatka.analysis import effort, wording
from kamchatka.analysis.core.campaign_search import Expedition
from kamchatka.analysis.core.campaigns import Campaign
from kamchatka.analysis.core.tracing import trace
from kamchatka.analysis.forecast.turn_order import is_last_round, turns_left
from kamchatka.analysis.perspective import Standpoint, Subject, standpoint_of
from kamchatka.analysis.plans import Step, Threat
from kamchatka.engine import actions, cards, phrases
from kamchatka.engine.codes import OCCUPYING
from kamchatka.engine.public import Public
from kamchatka.messages import Message, message_of
from kamchatka.odds.digits import uncertain

ALL_BUT_CERTAIN = 0.995


def threats(subject: Subject, by: str | None = None) -> tuple[Threat, ...]:
    """The chance that a rival, by default the next to play, takes each border territory.

    That is on the board as it stands, if they put all their new armies to it. The weakest way
    into each continent held comes first, then the other territories, the likeliest first.
    A rival whom a round limit leaves no further turn is no threat.
    """
    standpoint = standpoint_of(subject)
    public, me = standpoint.window.public, standpoint.window.me
    if public.in_setup() or public.phase == OCCUPYING:
        raise ValueError(Message("advice-borders-unsettled", duty=phrases.duty(public)))
    rival = _next_rival(public, me) if by is None else standpoint.rival(by)
    if is_last_round(public) and not turns_left(public)[rival]:
        return ()
    border = [each for each in public.territories_of(me) if _is_border(public, each)]
    set_chance = _set_chance(standpoint, rival)
    raid = _Raid(standpoint, rival, set_chance, effort.QUESTION_CELLS // (2 * len(border) or 1))
    found = {each: threat for each in border if (threat := raid.on(each)).chance > 0}
    breaches: dict[int, Threat] = {}
    others = []
    for territory in sorted(found, key=lambda each: -found[each].chance):
        continent = public.board.continent[territory]
        if public.holds_continent(me, continent) and continent not in breaches:
            breaches[continent] = _worded(standpoint, found[territory], continent)
        else:
            others.append(_worded(standpoint, found[territory], None))
    return (*breaches.values(), *others)


def summary_of(threat: Threat) -> Message:
    """A threat's text without its chance."""
    return Message("advice-threat-summary", **message_of(threat.text).args)


class _Raid:
    """A rival's best way to one territory, with a set to trade and without."""

    def __init__(self, standpoint: Standpoint, rival: int, set_chance: float, cells: int) -> None:
        self.setting, self.public = standpoint.setting, standpoint.window.public
        self.rival, self.set_chance, self.cells = rival, set_chance, cells

    def on(self, territory: int) -> Threat:
        income = self.public.income(self.rival)
        pools = income, income + cards.next_set_value(self.public) * (self.set_chance > 0)
        searches = {pool: self._search(territory, pool) for pool in set(pools)}
        campaigns = [searches[pool][0] for pool in pools]
        without, with_set = (uncertain(each.chance) if each else 0.0 for each in campaigns)
        shown = campaigns[self.set_chance >= 0.5] or campaigns[1]
        return Threat(
            player=self.setting.names[self.rival],
            continent=None,
            territory=self.setting.territories[territory],
            chance=self.set_chance * with_set + (1 - self.set_chance) * without,
            without_set=without,
            with_set=with_set,
            set_chance=self.set_chance,
            text="",
            steps=self._steps(shown) if shown else (),
            cut_short=not all(is_proven for _, is_proven in searches.values()),
        )

    def _search(self, territory: int, pool: int) -> tuple[Campaign | None, bool]:
        field = effort.field_for(self.public, self.rival, pool)
        bases = list(self.public.territories_of(self.rival))
        expedition = Expedition(field, self.rival, bases, pool, self.cells)
        return expedition.take([territory]), expedition.is_proven

    def _steps(self, campaign: Campaign) -> tuple[Step, ...]:
        [(base, orders)] = campaign.orders.items()
        steps = [wording.step_of(self.setting, self.public, actions.place(base, campaign.pool))]
        for each in trace(campaign.field, orders, base, campaign.pool):
            steps += wording.attack_steps(self.setting, campaign.field, self.rival, each)
        return tuple(steps)


def _next_rival(public: Public, me: int) -> int:
    seat = public.after(public.turn)
    while seat == me or not public.is_playing(seat):
        seat = public.after(seat)
    return seat


def _is_border(public: Public, territory: int) -> bool:
    owner = public.owner[territory]
    return any(public.owner[other] != owner for other in public.board.approaches[territory])


def _set_chance(standpoint: Standpoint, rival: int) -> float:
    """That a hand of that size, drawn from the cards that the player has not seen, holds a set."""
    public = standpoint.window.public
    size = public.hand_size[rival]
    if not cards.SET_SIZE <= size < cards.FULL_HAND:
        return float(size >= cards.FULL_HAND)
    seen = standpoint.known_cards + public.face_up_discards
    unseen = cards.without(cards.cards_in_play(public), seen)
    supply = Counter(public.board.symbol[card] for card in unseen)
    example = {public.board.symbol[card]: card for card in unseen}
    hands = sum(
        prod(comb(supply[symbol], count) for symbol, count in Counter(symbols).items())
        for symbols in combinations_with_replacement(supply, size)
        if cards.sets_in(public.board, tuple(example[symbol] for symbol in symbols))
    )
    return hands / comb(len(unseen), size)


def _worded(standpoint: Standpoint, threat: Threat, continent: int | None) -> Threat:
    board, percent = standpoint.setting.board, wording.percent
    place = board.territories[threat.territory]
    with_set, without_set = percent(threat.with_set), percent(threat.without_set)
    may_matter = threat.set_chance > 0 and with_set != without_set
    text = Message(
        "advice-threat",
        rival=threat.player,
        territory=place.name,
        continent=board.continents[place.continent].name,
        breaks=continent is not None,
        chance=percent(threat.chance),
        set="certain" if threat.set_chance == 1 else "possible" if may_matter else "irrelevant",
        set_chance=percent(threat.set_chance),
        with_set=with_set,
        without_set=without_set,
        may_be_more=threat.cut_short and threat.chance < ALL_BUT_CERTAIN,
    )
    return replace(threat, text=text, continent=None if continent is None else place.continent)
