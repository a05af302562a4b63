"""How a question is put into words, the same in every report."""

from kamchatka.odds.dice import CLASSIC, Dice
from kamchatka.odds.terms import Terms
from kamchatka.reading import counted


def listed(route: tuple[int, ...]) -> str:
    return ", ".join(f"{defenders:,}" for defenders in route)


def heading(attackers: int, route: tuple[int, ...], terms: Terms) -> str:
    """Such as `20 v 3, 5 (stopping at 4)`."""
    extras = conditions(terms) + ["attacking armies only"] * terms.attacking_only
    armies = f"{attackers:,} v {listed(route)}"
    return f"{armies} ({'; '.join(extras)})" if extras else armies


def conditions(terms: Terms) -> list[str]:
    """Whatever differs from a classic fight to the end."""
    stop = [f"stopping at {terms.stop_at:,}"] if terms.stop_at > 1 - terms.attacking_only else []
    garrison = [f"leaving {terms.garrison:,} on each territory"] if terms.garrison > 1 else []
    return stop + garrison + dice_conditions(terms.dice)


def dice_conditions(dice: Dice, counts: bool = True) -> list[str]:
    phrases = []
    for side in ("attacker", "defender"):
        most, faces, bonus = (getattr(dice, f"{side}_{p}") for p in ("dice", "faces", "bonus"))
        if counts and most != getattr(CLASSIC, f"{side}_dice"):
            phrases.append(f"the {side} rolls up to {counted(most, 'die', 'dice')}")
        if faces != CLASSIC.attacker_faces:
            phrases.append(f"the {side}'s dice have {faces} faces")
        if bonus:
            phrases.append(f"+{bonus} to the {side}'s highest die")
    return phrases + ["the attacker wins ties"] * (dice.ties == "attacker")


def convention(terms: Terms) -> str:
    verb = "leave out" if terms.attacking_only else "include"
    return f"Attackers {verb} the one army that must stay behind."


def sentence(phrases: list[str]) -> list[str]:
    """One sentence of the phrases, or none if there are none."""
    text = "; ".join(phrases)
    return [f"{text[0].upper()}{text[1:]}."] if text else []
