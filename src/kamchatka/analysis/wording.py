"""Steps and figures in plain words."""

from kamchatka import odds, reading
from kamchatka.analysis.core.assaults import BEST_SHARE, Field
from kamchatka.analysis.core.tracing import Trace
from kamchatka.analysis.plans import Step
from kamchatka.engine import actions, cards, phrases, setup
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import DEPLOYING, NEUTRAL, NONE
from kamchatka.engine.dice import MOST_DICE
from kamchatka.engine.public import Public
from kamchatka.game.setting import Setting
from kamchatka.messages import enumerated
from kamchatka.odds.digits import uncertain

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def percent(chance: float) -> str:
    """For what the dice decide, which is never certain however many armies there are."""
    return odds.format_chance(uncertain(chance) if chance else 0, 0)


def spelled(count: int, one: str, many: str = "") -> str:
    """'four cards', '12 cards'."""
    number, _, noun = reading.counted(count, one, many).partition(" ")
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else number} {noun}"


def listed(names: list[str]) -> str:
    """'Peru and Brazil', or for many 'Peru, Brazil, Egypt and 4 more'."""
    return enumerated(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])


def continent_name(setting: Setting, continent: int) -> str:
    return list(setting.board.continents.values())[continent].name


def step_of(setting: Setting, public: Public, action: Action) -> Step:
    """Any move but an attack, before it is made."""
    if action.kind == actions.TRADE:
        return _trade(setting, public, action)
    if action.kind == actions.DEFEND:
        return Step("defend", f"Defend with {phrases.dice(action.count)}")
    if action.kind == actions.END:
        return Step("end", "End the turn")
    if action.kind in (actions.OCCUPY, actions.FORTIFY):
        return _march(setting, public, action)
    name, target = public.board.names[action.target], setting.territories[action.target]
    if action.kind == actions.CLAIM:
        return Step("claim", f"Claim {name}", target=target)
    if action.kind == actions.CAPITAL:
        return Step("capital", f"Make {name} your capital", target=target)
    is_neutral = public.phase == DEPLOYING and setup.deploying_for(public) == NEUTRAL
    placed = "a neutral army" if is_neutral else phrases.armies(action.count)
    return Step("place", f"Place {placed} on {name}", target=target, armies=action.count)


def _trade(setting: Setting, public: Public, action: Action) -> Step:
    armies = cards.set_value(public, action.cards)
    traded = enumerated(map(public.board.card_name, action.cards))
    text = f"Trade {traded} for {phrases.armies(armies)}"
    if action.target != NONE:
        text += (
            f", and {public.options.territory_bonus} more on {public.board.names[action.target]}"
        )
    return Step("trade", text, armies=armies, cards=setting.card_names(action.cards))


def _march(setting: Setting, public: Public, action: Action) -> Step:
    ends = public if action.kind == actions.OCCUPY else action
    source, target = public.board.names[ends.source], public.board.names[ends.target]
    armies = phrases.armies(action.count)
    kind, text = "fortify", f"Fortify {target} with {armies} from {source}"
    if action.kind == actions.OCCUPY:
        kind, text = "occupy", f"Move {armies} into {target}"
    ids = setting.territories
    return Step(kind, text, ids[ends.source], ids[ends.target], action.count)


def attack_steps(setting: Setting, field: Field, seat: int, trace: Trace) -> list[Step]:
    """The helpers' attacks, and then the stack's own."""
    aim, public, ids = trace.assault.aim, field.public, setting.territories
    names, target = public.board.names, ids[aim.target]
    defended = f"{names[aim.target]} ({public.armies[aim.target]:,})"
    steps = [
        Step(
            "attack",
            f"Wear {defended} down from {names[helper]}, to the last army",
            ids[helper],
            target,
            stop=1,
            moves_in="all",
        )
        for helper in aim.helpers
    ]
    moves_in, words, split = _occupation(field, trace)
    is_later = public.owner[trace.source] != seat
    sentences = (
        f"Attack {defended} from {names[trace.source]}: {percent(trace.chance)}"
        + " to get this far" * is_later,
        f"Stop if down to {aim.stop}" * (aim.stop > 1),
        words,
    )
    text = ". ".join(filter(None, sentences))
    chance = uncertain(trace.chance) if trace.chance else 0.0
    own = Step(
        "attack",
        text,
        ids[trace.source],
        target,
        chance=chance,
        stop=aim.stop,
        moves_in=moves_in,
        split=split,
    )
    return [*steps, own]


def _occupation(field: Field, trace: Trace) -> tuple[str, str, dict[int, int] | None]:
    assault = trace.assault
    share = assault.aim.share
    if share == 1 or (share == BEST_SHARE and assault.then is None):
        return "all", "" if assault.onward else "Move in all you can", None
    if share == 0 or (share == BEST_SHARE and assault.onward is None):
        return "fewest", "Move in the fewest", None
    usual = max(round(trace.left), MOST_DICE + 1)
    split = {left: assault.moving_in(left) for left in range(2, field.size)}
    words = f"Split: with {usual} left, move in {split.get(usual, MOST_DICE)}"
    return "split", words, split
