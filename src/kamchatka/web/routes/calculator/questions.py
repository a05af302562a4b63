"""What may be asked. Questions are checked here, at once, before any worker is troubled."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, cast

from kamchatka.odds.dice import VARIANTS, Dice
from kamchatka.odds.limits import MAX_DICE, MAX_FACES
from kamchatka.odds.tables import Cell, Measure
from kamchatka.odds.terms import Terms
from kamchatka.web.routes.calculator.fields import FieldError, Fields, blaming

MAX_ARMIES = 1_000_000
MAX_ROUTE = 50
MAX_DECIMALS = 30
MAX_CELLS = 2_500
MAX_TABLE_ARMIES = 2_000

# Within these, and with dice of the usual kind, a question takes a moment.
_SMALL_ARMIES, _SMALL_DECIMALS, _SMALL_DICE, _SMALL_FACES = 500, 6, 4, 12

_DICE_PARTS = {"dice": (1, MAX_DICE), "faces": (2, MAX_FACES), "bonus": (0, MAX_FACES)}
_SIDES = ("attacker", "defender")
_RULES = (
    *("stop_at", "attacking_only", "decimals", "dice", "ties"),
    *(f"{side}_{part}" for side in _SIDES for part in _DICE_PARTS),
)
_ROUTE = ("defenders", "garrison", "survivors")


@dataclass(frozen=True)
class BattleQuestion:
    """No `defenders` are left once the last territory has fallen."""

    terms: Terms
    decimals: int
    attackers: int
    defenders: tuple[int, ...]
    survivors: int
    fraction: bool
    page: int

    @property
    def size(self) -> int:
        return self.attackers + sum(self.defenders)


@dataclass(frozen=True)
class NeedQuestion:
    terms: Terms
    decimals: int
    defenders: tuple[int, ...]
    survivors: int
    chance: Fraction

    @property
    def size(self) -> int:
        reserve = self.survivors + self.terms.limit + self.terms.garrison * len(self.defenders)
        return 2 * sum(self.defenders) + reserve


@dataclass(frozen=True)
class TableQuestion:
    terms: Terms
    decimals: int
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    show: Measure
    confidence: Fraction

    @property
    def size(self) -> int:
        return max(self.rows) + max(self.columns)


Question = BattleQuestion | NeedQuestion | TableQuestion


def is_small(question: Question) -> bool:
    """Whether it is of the size that real boards have, and so must not wait for a large one."""
    dice = question.terms.dice
    return (
        question.size <= _SMALL_ARMIES
        and question.decimals <= _SMALL_DECIMALS
        and max(dice.attacker_dice, dice.defender_dice) <= _SMALL_DICE
        and max(dice.attacker_faces, dice.defender_faces) <= _SMALL_FACES
    )


def _battle(fields: Fields) -> BattleQuestion:
    _split_versus(fields)
    terms = _terms(fields)
    if not fields.text("attackers"):
        raise FieldError("give the number of attackers", "attackers")
    return BattleQuestion(
        terms,
        _decimals(fields, 2),
        fields.number("attackers", "attackers", 1 - terms.attacking_only, MAX_ARMIES, 0),
        () if fields.text("defenders") == "0" else _route(fields),
        _survivors(fields),
        fields.flag("fraction"),
        fields.number("page", "the page of outcomes", 1, MAX_ARMIES, 0),
    )


def _need(fields: Fields) -> NeedQuestion:
    chance = fields.chance("chance", "the chance", "80%")
    return NeedQuestion(
        _terms(fields), _decimals(fields, 2), _route(fields), _survivors(fields), chance
    )


def _table(fields: Fields) -> TableQuestion:
    terms = _terms(fields)
    attackers = range(2 - terms.attacking_only, 21)
    rows = fields.span("rows", "a table's attackers", MAX_TABLE_ARMIES, attackers)
    columns = fields.span("columns", "a table's defenders", MAX_TABLE_ARMIES, range(1, 21))
    if len(rows) * len(columns) > MAX_CELLS:
        raise FieldError(
            f"a table holds at most {MAX_CELLS:,} cells, not {len(rows):,} by {len(columns):,}: "
            "try a step, such as 10-200:10",
            "rows" if len(rows) > len(columns) else "columns",
        )
    show = cast(Measure, fields.choice("show", Cell._fields, "win"))
    confidence = fields.chance("confidence", "the confidence", "80%")
    decimals = _decimals(fields, int(show != "win"))
    return TableQuestion(terms, decimals, rows, columns, show, confidence)


# For each kind of question, its reader and its fields.
KINDS: dict[str, tuple[Callable[[Fields], Question], tuple[str, ...]]] = {
    "battle": (_battle, ("attackers", *_ROUTE, "fraction", "page", *_RULES)),
    "needed": (_need, (*_ROUTE, "chance", *_RULES)),
    "table": (_table, ("rows", "columns", "show", "confidence", *_RULES)),
}


def _split_versus(fields: Fields) -> None:
    """`10v7` or `10 7`, typed as the attackers, is the whole battle."""
    text = fields.text("attackers")
    if parts := re.fullmatch(r"([^v\s]+)(?:\s*vs?\.?|\s)\s*(.*)", text, re.IGNORECASE):
        fields.texts.update(attackers=parts[1], defenders=parts[2] or fields.text("defenders"))


def _route(fields: Fields) -> tuple[int, ...]:
    route = fields.numbers("defenders", "defenders", 1, MAX_ARMIES)
    if not route:
        problem = "give the number of defenders"
    elif len(route) > MAX_ROUTE:
        problem = f"a route holds at most {MAX_ROUTE} territories, not {len(route)}"
    elif sum(route) > MAX_ARMIES:
        problem = f"a route holds at most {MAX_ARMIES:,} defenders, not {sum(route):,}"
    else:
        return tuple(route)
    raise FieldError(problem, "defenders")


def _survivors(fields: Fields) -> int:
    return fields.number("survivors", "the armies to have left", 0, MAX_ARMIES, 0)


def _decimals(fields: Fields, default: int) -> int:
    return fields.number("decimals", "decimals", 0, MAX_DECIMALS, default)


def _terms(fields: Fields) -> Terms:
    attacking_only = fields.flag("attacking_only")
    last = 1 - attacking_only
    stop_at = fields.number("stop_at", "the threshold to stop at", last, MAX_ARMIES, last)
    garrison = fields.number("garrison", "the garrison", 1, MAX_ARMIES, 1)
    return Terms.checked(stop_at, _dice(fields), garrison, attacking_only, False)


def _dice(fields: Fields) -> Dice:
    named = VARIANTS[fields.choice("dice", VARIANTS, "classic")]
    changes: dict[str, Any] = {"ties": fields.choice("ties", _SIDES, named.ties)}
    for side in _SIDES:
        for part, limits in _DICE_PARTS.items():
            name = f"{side}_{part}"
            changes[name] = fields.number(
                name, f"the {side}'s {part}", *limits, getattr(named, name)
            )
    # Only a bonus can leave a side with no chance.
    with blaming(max(("attacker_bonus", "defender_bonus"), key=changes.__getitem__)):
        return replace(named, **changes)
