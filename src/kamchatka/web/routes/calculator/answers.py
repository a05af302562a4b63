"""Answers as JSON, worked out in a worker. Figures are text, so that no client has to round."""

from dataclasses import asdict
from fractions import Fraction
from typing import Any

from kamchatka import odds
from kamchatka.odds.digits import format_level
from kamchatka.odds.display import reports, sheets
from kamchatka.odds.display.wording import conditions, convention, sentence
from kamchatka.odds.limits import TooLargeForExactError
from kamchatka.web.routes.calculator.questions import (
    BattleQuestion,
    NeedQuestion,
    Question,
    TableQuestion,
)

Json = dict[str, Any]

OUTCOMES_PER_PAGE = 100
_ROLL_DECIMALS = 4  # No more fit on a button.


def answer(question: Question) -> Json:
    terms = question.terms
    rules: Json = {"dice": asdict(terms.dice), "conditions": conditions(terms)}
    if isinstance(question, TableQuestion):
        found = _table(question)
    else:
        found = _need(question) if isinstance(question, NeedQuestion) else _battle(question)
    # The page says these beside the numbers that they qualify.
    said = (convention(terms), *sentence(rules["conditions"]))
    return rules | found | {"notes": [note for note in found["notes"] if note not in said]}


def _battle(question: BattleQuestion) -> Json:
    asked = {"attackers": question.attackers, "defenders": question.defenders}
    if not question.defenders:
        return asked | {"state": "won", "notes": []}
    if question.attackers <= question.terms.limit:
        why = f"An attack needs a stack of over {question.terms.limit:,}."
        return asked | {"state": "stopped", "notes": [why]}
    return asked | {"state": "open", "rolls": _rolls(question)} | _prospects(question)


def _prospects(question: BattleQuestion) -> Json:
    result = odds.Route(question.attackers, question.defenders, question.terms)
    report = reports.of_result(
        result,
        question.decimals,
        outcomes=bool(question.page),
        chart=True,
        survivors=question.survivors or None,
    )
    found: Json = {"probability": result.win, "survivors": question.survivors}
    for name, section in report.sections.items():
        if name == "summary":
            found |= {row.key: row.cells[1] for row in section.rows}
        else:
            found[name] = _page(section, question.page) if name == "outcomes" else _section(section)
    if question.fraction:
        try:
            found["fraction"] = odds.format_fraction(Fraction(result._exactly().win))
        except TooLargeForExactError as error:
            report.notes.extend(sentence([str(error)]))
    return found | {"notes": report.notes}


def _section(section: reports.Section) -> Json:
    rows = [{"cells": row.cells, "bar": row.bar, "good": row.good} for row in section.rows]
    return {"header": section.header, "rows": rows}


def _page(outcomes: reports.Section, wanted: int) -> Json:
    """A page past the end is the last one: a battle has fewer outcomes as it goes on."""
    count = len(outcomes.rows)
    pages = -(-count // OUTCOMES_PER_PAGE)
    page = min(wanted, pages)
    rows = outcomes.rows[(page - 1) * OUTCOMES_PER_PAGE : page * OUTCOMES_PER_PAGE]
    return _section(outcomes._replace(rows=rows)) | {"count": count, "page": page, "pages": pages}


def _rolls(question: BattleQuestion) -> Json:
    """What the next roll can cost, and the battle that each result leaves."""
    terms = question.terms
    attacking = min(terms.dice.attacker_dice, question.attackers - terms.aside - 1)
    defending = min(terms.dice.defender_dice, question.defenders[0])
    chances = odds.roll(attacking, defending, dice=terms.dice, exact=True)
    results = [
        {
            "attacker_losses": lost,
            "defender_losses": killed,
            "chance": odds.format_chance(chance, min(question.decimals, _ROLL_DECIMALS)),
            **_after(question, lost, killed),
        }
        for (lost, killed), chance in chances.items()
    ]
    return {"attacker_dice": attacking, "defender_dice": defending, "results": results}


def _after(question: BattleQuestion, lost: int, killed: int) -> Json:
    attackers = question.attackers - lost
    first, *beyond = question.defenders
    if first > killed:
        return {"attackers": attackers, "defenders": [first - killed, *beyond]}
    return {"attackers": attackers - question.terms.garrison * bool(beyond), "defenders": beyond}


def _need(question: NeedQuestion) -> Json:
    terms = question.terms
    attackers = odds.armies_needed(
        question.defenders,
        question.chance,
        survivors=question.survivors,
        stop_at=terms.stop_at,
        garrison=terms.garrison,
        dice=terms.dice,
        attacking_only=terms.attacking_only,
    )
    result = odds.Route(attackers, question.defenders, terms)
    report = reports.of_need(result, question.chance, question.survivors, question.decimals)
    return {
        "attackers": attackers,
        "defenders": question.defenders,
        "chance": format_level(question.chance),
        "title": report.title,
        "tries": _section(report.sections["tries"]),
        "notes": report.notes,
    }


def _table(question: TableQuestion) -> Json:
    rows, columns = (tuple(dict.fromkeys(side)) for side in (question.rows, question.columns))
    table = odds.Table(rows, columns, question.terms)
    sheet = sheets.of_table(table, question.show, question.confidence, question.decimals)
    return {
        "title": sheet.title,
        "attackers": sheet.attackers,
        "defenders": sheet.defenders,
        "cells": [[[figure.text, figure.band.value] for figure in row] for row in sheet.rows],
        "legend": {band.value: meaning for band, meaning in sheet.legend.items()},
        "notes": sheet.notes,
    }
