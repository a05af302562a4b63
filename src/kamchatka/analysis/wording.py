"""The steps of a plan, and the figures in its sentences, as messages."""

from collections.abc import Iterable
from functools import reduce

from kamchatka import odds
from kamchatka.analysis.core.assaults import BEST_SHARE, Field
from kamchatka.analysis.core.tracing import Trace
from kamchatka.analysis.plans import Step
from kamchatka.engine import actions, cards, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import DEPLOYING, NEUTRAL, NONE
from kamchatka.engine.dice import MOST_DICE
from kamchatka.engine.public import Public
from kamchatka.game.setting import Setting
from kamchatka.messages import Message, enumerated
from kamchatka.odds.digits import uncertain


def percent(chance: float) -> str:
    """Format a chance that the dice decide, which is never 100% however many armies there are."""
    return odds.format_chance(uncertain(chance) if chance else 0, 0)


def listed(names: list[str]) -> str:
    """Join names as 'Peru and Brazil', or many as 'Peru, Brazil, Egypt and 4 more'."""
    if len(names) > 4:
        names = [*names[:3], Message("advice-more", more=len(names) - 3)]
    return enumerated(names)


def paragraph(sentences: Iterable[str]) -> str:
    """Join one or more sentences, which have no full stops of their own."""
    return reduce(lambda a, b: Message("advice-sentences", first=a, second=b), sentences)


def continent_name(setting: Setting, continent: int) -> str:
    return list(setting.board.continents.values())[continent].name


def step_of(setting: Setting, public: Public, action: Action) -> Step:
    """Describe any move but an attack, before it is made."""
    if action.kind == actions.TRADE:
        return _trade(setting, public, action)
    if action.kind == actions.DEFEND:
        return Step("defend", Message("advice-step-defend", dice=action.count))
    if action.kind == actions.END:
        return Step("end", Message("advice-step-end"))
    if action.kind in (actions.OCCUPY, actions.FORTIFY):
        return _movement(setting, public, action)
    name, target = public.board.names[action.target], setting.territories[action.target]
    if action.kind == actions.CLAIM:
        return Step("claim", Message("advice-step-claim", territory=name), target=target)
    if action.kind == actions.CAPITAL:
        return Step("capital", Message("advice-step-capital", territory=name), target=target)
    if public.phase == DEPLOYING and setup.deploying_for(public) == NEUTRAL:
        text = Message("advice-step-place-neutral", territory=name)
    else:
        text = Message("advice-step-place", territory=name, armies=action.count)
    return Step("place", text, target=target, armies=action.count)


def _trade(setting: Setting, public: Public, action: Action) -> Step:
    armies = cards.set_value(public, action.cards)
    traded = enumerated(map(public.board.card_name, action.cards))
    text = Message("advice-step-trade", cards=traded, armies=armies)
    if action.target != NONE:
        bonus, name = public.options.territory_bonus, public.board.names[action.target]
        text = Message("advice-step-trade-with-bonus", **text.args, bonus=bonus, territory=name)
    return Step("trade", text, armies=armies, cards=setting.card_names(action.cards))


def _movement(setting: Setting, public: Public, action: Action) -> Step:
    names, ids, armies = public.board.names, setting.territories, action.count
    if action.kind == actions.OCCUPY:
        text = Message("advice-step-occupy", target=names[public.target], armies=armies)
        return Step("occupy", text, ids[public.source], ids[public.target], armies)
    source, target = action.source, action.target
    text = Message("advice-step-fortify", source=names[source], target=names[target], armies=armies)
    return Step("fortify", text, ids[source], ids[target], armies)


def attack_steps(setting: Setting, field: Field, seat: int, trace: Trace) -> list[Step]:
    """Describe the attacks of the supporting stacks, and then the main stack's."""
    aim, public, ids = trace.assault.aim, field.public, setting.territories
    names, target, defenders = public.board.names, aim.target, public.armies[aim.target]
    steps = []
    for source in aim.helpers:
        text = Message(
            "advice-step-wear-down", source=names[source], target=names[target], defenders=defenders
        )
        steps.append(Step("attack", text, ids[source], ids[target], stop=1, moves_in="all"))
    attack = Message(
        "advice-step-attack",
        source=names[trace.source],
        target=names[target],
        defenders=defenders,
        chance=percent(trace.chance),
        is_later=public.owner[trace.source] != seat,
    )
    retreat = Message("advice-step-stop", armies=aim.stop) if aim.stop > 1 else None
    moves_in, occupation, split = _occupation(field, trace)
    own = Step(
        "attack",
        paragraph(filter(None, [attack, retreat, occupation])),
        ids[trace.source],
        ids[target],
        chance=uncertain(trace.chance) if trace.chance else 0.0,
        stop=aim.stop,
        moves_in=moves_in,
        split=split,
    )
    return [*steps, own]


def _occupation(field: Field, trace: Trace) -> tuple[str, Message | None, dict[int, int] | None]:
    """A step's `moves_in`, the sentence that says so if one is needed, and its `split`."""
    assault = trace.assault
    share = assault.aim.share
    if share == 1 or (share == BEST_SHARE and assault.then is None):
        return "all", None if assault.onward else Message("advice-step-move-all"), None
    if share == 0 or (share == BEST_SHARE and assault.onward is None):
        return "fewest", Message("advice-step-move-fewest"), None
    usual = max(round(trace.left), MOST_DICE + 1)
    split = {left: assault.moving_in(left) for left in range(2, field.size)}
    text = Message("advice-step-move-some", left=usual, armies=split.get(usual, MOST_DICE))
    return "split", text, split
