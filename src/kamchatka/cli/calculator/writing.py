"""The calculator's answers on their way out: to the screen, or as JSON."""

import os
import shutil
import sys
from dataclasses import asdict
from fractions import Fraction

from kamchatka.odds.digits import Number, format_fraction
from kamchatka.odds.display.terminal import Screen
from kamchatka.odds.terms import Terms


def screen() -> Screen:
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    return Screen(shutil.get_terminal_size((100, 24)).columns, colour, blocks)


def json_number(number: Number | None) -> float | str | None:
    return format_fraction(number) if isinstance(number, Fraction) else number


def json_terms(terms: Terms) -> dict[str, object]:
    return {
        "stop_at": terms.stop_at,
        "attacking_only": terms.attacking_only,
        "dice": asdict(terms.dice),
    }
