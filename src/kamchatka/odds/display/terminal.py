"""Reports and tables as text, with colours and bars where the screen has them."""

from typing import TYPE_CHECKING, NamedTuple

from kamchatka.odds.display.reports import Report, Row, Section

if TYPE_CHECKING:
    from kamchatka.odds.display.sheets import Figure, Sheet

# Select Graphic Rendition codes. Cells set both colours, to read well on any theme.
_BOLD, _DIM, _WIN, _FAIL = "1", "2", "32", "31"
_BANDS = {"safe": "1;38;5;16;48;5;114", "fair": "38;5;16;48;5;229", "poor": "38;5;16;48;5;217"}
_EIGHTHS = " ▏▎▍▌▋▊▉"
_LONGEST_BAR = 40


class Screen(NamedTuple):
    width: int = 100
    colour: bool = False
    blocks: bool = True
    """Whether its encoding has the block characters."""

    def paint(self, text: str, code: str) -> str:
        return f"\x1b[{code}m{text}\x1b[0m" if self.colour and text else text

    def bar(self, length: float) -> str:
        full, part = divmod(round(length * 8), 8)
        return ("█" * full + _EIGHTHS[part]).rstrip() if self.blocks else "#" * round(length)


_PLAIN = Screen()


def report(content: Report, screen: Screen = _PLAIN) -> str:
    lines = [screen.paint(content.title, _BOLD)]
    for section in content.sections.values():
        lines += ["", *_section(section, screen)]
    if content.notes:
        lines += ["", *(screen.paint(note, _DIM) for note in content.notes)]
    return "\n".join(lines)


def _section(section: Section, screen: Screen) -> list[str]:
    headers = [section.header] if section.header else []
    columns = zip(*headers, *(row.cells for row in section.rows), strict=True)
    widths = [max(map(len, column)) for column in columns]
    room = min(screen.width - sum(widths) - 2 * len(widths) - 1, _LONGEST_BAR)

    def aligned(cells: list[str]) -> str:
        rest = (cell.rjust(width) for cell, width in zip(cells[1:], widths[1:], strict=True))
        return "  ".join([cells[0].ljust(widths[0]), *rest])

    lines = [screen.paint(aligned(header).rstrip(), _BOLD) for header in headers]
    return lines + [f"{aligned(r.cells)}  {_tail(r, room, screen)}".rstrip() for r in section.rows]


def _tail(row: Row, room: int, screen: Screen) -> str:
    if row.fraction or row.bar is None or room < 1:
        return row.fraction
    return screen.paint(screen.bar(row.bar * room), _WIN if row.good else _FAIL)


def sheet(content: "Sheet", screen: Screen = _PLAIN) -> str:
    """A table too wide for the screen comes in parts, one below the other."""
    margin = max(len(f"{max(content.attackers):,}"), len("Att."))
    width = content.widest()
    lines = [screen.paint(content.title, _BOLD)]
    for part in content.parts(len(content.attackers), (screen.width - margin - 1) // (width + 2)):
        heads = "".join(f" {d:>{width},} " for d in part.defenders)
        lines += ["", " " * (margin + 2) + "Defenders"]
        lines.append(screen.paint(f"{'Att.':>{margin}} {heads}".rstrip(), _BOLD))
        for a, row in zip(part.attackers, part.rows, strict=True):
            cells = "".join(_cell(figure, width, screen) for figure in row)
            lines.append(f"{screen.paint(f'{a:>{margin},}', _BOLD)} {cells}".rstrip())
    keys = [(band.value, meaning) for band, meaning in content.legend.items()]
    keys[0] = (keys[0][0], f"* {keys[0][1]}")
    shown = [screen.paint(f" {meaning} ", _BANDS[band]) for band, meaning in keys]
    lines += ["", " ".join(shown) if screen.colour else keys[0][1]]
    return "\n".join(lines + [screen.paint(note, _DIM) for note in content.notes])


def _cell(figure: "Figure", width: int, screen: Screen) -> str:
    mark = "*" if figure.band.value == "safe" else " "
    return screen.paint(f" {figure.text:>{width}}{mark}", _BANDS[figure.band.value])
