"""A table as CSV and as Markdown."""

from fractions import Fraction

from kamchatka.odds.digits import Number, format_fraction
from kamchatka.odds.display.sheets import Band, Figure, Sheet, of_table
from kamchatka.odds.tables import DEFAULT_CONFIDENCE, Measure, Table


def csv(table: Table, show: Measure, decimals: int | None) -> str:
    """No field is a user's text or holds a comma, so none needs quoting."""
    if decimals is None:
        rows = [[_unrounded(value) for value in row] for row in table.rows(show)]
    else:
        sheet = of_table(table, show, DEFAULT_CONFIDENCE, decimals, separator="")
        rows = [[figure.text for figure in row] for row in sheet.rows]
    lines = [["attackers v defenders", *map(str, table.defenders)]]
    lines += ([str(a), *row] for a, row in zip(table.attackers, rows, strict=True))
    return "\n".join(map(",".join, lines))


def _unrounded(value: Number) -> str:
    return format_fraction(value) if isinstance(value, Fraction) else repr(value)


def markdown(sheet: Sheet) -> str:
    def line(cells: list[str]) -> str:
        return f"| {' | '.join(cells)} |"

    def cell(figure: Figure) -> str:
        text = figure.text.replace("<", "\\<").replace("~", "\\~")
        return f"**{text}**" if figure.band is Band.SAFE else text

    lines = [f"**{sheet.title}**", ""]
    lines.append(line(["Attackers v defenders", *(f"{d:,}" for d in sheet.defenders)]))
    lines.append(line(["--:"] * (len(sheet.defenders) + 1)))
    for a, row in zip(sheet.attackers, sheet.rows, strict=True):
        lines.append(line([f"{a:,}", *map(cell, row)]))
    return "\n".join([*lines, "", f"Bold: {sheet.legend[Band.SAFE]}.", *sheet.notes])
