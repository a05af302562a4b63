"""Matplotlib figures. They are made without pyplot, so they need no display and leak no state."""

from collections import defaultdict
from io import BytesIO
from textwrap import fill, shorten

import numpy as np
from numpy.typing import NDArray

try:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis
    from matplotlib.collections import LineCollection
    from matplotlib.figure import Figure
    from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter
except ImportError as error:
    raise ImportError("plots need Matplotlib: pip install 'kamchatka[plot]'") from error

from kamchatka.odds.digits import Number, format_level
from kamchatka.odds.display import grouping, reports, sheets
from kamchatka.odds.display.wording import conditions, convention, sentence
from kamchatka.odds.results import Result
from kamchatka.odds.tables import Measure, Table

_WIN, _FAIL = "#1b8a6b", "#d55e00"
_MOST_BARS = 120
_MOST_LABELLED = 24


class _Picture(Figure):
    """Shows itself in a notebook, even where pyplot was never imported."""

    def _repr_png_(self) -> bytes:
        image = BytesIO()
        self.savefig(image, format="png")
        return image.getvalue()


def _figure(title: str, notes: list[str], size: tuple[float, float]) -> Figure:
    figure = _Picture(figsize=size, dpi=120, layout="constrained")
    figure.suptitle(fill(title, 80), fontweight="bold")
    figure.supxlabel(fill(" ".join(notes), 120), fontsize="small", color="#555")
    return figure


def of_result(result: Result) -> Figure:
    report = reports.of_result(result, 2)
    is_route = len(result._route) > 1
    _, win = report.sections["summary"].rows[0].cells
    title = f"{shorten(report.title, 200)}: {win} to win"
    figure = _figure(title, report.notes, (9, 7 if is_route else 5))
    axes = figure.subplots(1 + is_route, squeeze=False)[:, 0]
    _draw_ends(axes[0], result)
    if is_route:
        _draw_legs(axes[1], result, [row.cells[-1] for row in report.sections["legs"].rows])
    for each in axes:
        each.spines[["top", "right"]].set_visible(False)
        each.yaxis.set_major_formatter(PercentFormatter(1))
    return figure


def _draw_ends(axes: Axes, result: Result) -> None:
    margin = grouping.margins(result)
    low, high = grouping.likely_span(margin)
    if len(margin) <= 60:
        low, high = min(margin), max(margin)
    # Odd and even numbers of armies differ in chance, so groups hold as many of each.
    group = 1 if high - low <= _MOST_BARS else 2 * -(-(high - low) // (2 * _MOST_BARS))
    for sign, colour, label in (
        (-1, _FAIL, "The attack fails: defenders left"),
        (1, _WIN, "The attack wins: attackers left"),
    ):
        bars: dict[float, float] = defaultdict(float)
        for end in margin:
            first = (end * sign - 1) // group * group + 1
            if first > 0 and low - group < first * sign < high + group:
                bars[sign * (first + (group - 1) / 2)] += float(margin[end])
        if bars:
            width = group if high - low > 60 else 0.8
            axes.bar(list(bars), list(bars.values()), width, color=colour, label=label)
    axes.xaxis.set_major_locator(MaxNLocator(20 if high - low < 40 else 8, integer=True))
    axes.xaxis.set_major_formatter(
        FuncFormatter(lambda x, _: f"{abs(x):,.0f}" if x and low <= x <= high else "")
    )
    axes.set(xlabel="Armies left" + f", in groups of {group}" * (group > 1), ylabel="Chance")
    axes.set_xlim(low - group, high + group)
    axes.set_ylim(0, axes.get_ylim()[1] * 1.12)
    axes.legend(frameon=False, loc="upper center", ncols=2)


def _draw_legs(axes: Axes, result: Result, labels: list[str]) -> None:
    legs = result._tally.legs
    bars = axes.bar(range(len(legs)), [float(leg.win) for leg in legs], color=_WIN)
    if len(legs) <= 12:
        axes.bar_label(bars, labels, padding=2)
    _label(axes.xaxis, [f"{n}\n({leg.defenders:,})" for n, leg in enumerate(legs, 1)])
    axes.set(xlabel="Territory (defenders)", ylabel="Chance to take it", ylim=(0, 1.1))


def _label(axis: Axis, labels: list[str]) -> None:
    """Name the positions 0, 1, 2 ..., as many as there is room for."""
    longest = max(len(line) for label in labels for line in label.splitlines())
    step = -(-len(labels) // min(30, 80 // (longest + 1)))
    axis.set_ticks(range(0, len(labels), step), labels[::step])


def of_table(table: Table, show: Measure, confidence: Number) -> Figure:
    level = sheets.checked_confidence(confidence)
    values = np.array(table.rows(show), dtype=float)
    notes = [f"The line marks a chance to win of {format_level(level)}."]
    notes += [*sentence(conditions(table._terms)), convention(table._terms)]
    figure = _figure(sheets.TITLES[show], notes, (9, 7.5))
    axes = figure.subplots()
    colours, top = ("RdYlBu", 1) if show == "win" else ("YlOrBr", values.max() or 1)
    image = axes.imshow(values, cmap=colours, vmin=0, vmax=top, aspect="auto")
    figure.colorbar(image, format=PercentFormatter(1) if show == "win" else None)
    safe = np.array(table.rows(), dtype=float) >= float(level)
    if max(values.shape) <= _MOST_LABELLED:
        sheet = sheets.of_table(table, show, level, None)
        safe = np.array([[cell.band is sheets.Band.SAFE for cell in row] for row in sheet.rows])
        _write_cells(axes, sheet, (values > 0.8 * top) | ((show == "win") & (values < 0.15)))
    _draw_staircase(axes, safe)
    _label(axes.xaxis, [f"{d:,}" for d in table.defenders])
    _label(axes.yaxis, [f"{a:,}" for a in table.attackers])
    axes.set(xlabel="Defenders", ylabel="Attackers")
    return figure


def _write_cells(axes: Axes, sheet: sheets.Sheet, dark: NDArray[np.bool_]) -> None:
    size = min(10, 560 / len(sheet.defenders) / (sheet.widest() + 0.5))
    for (i, j), is_dark in np.ndenumerate(dark):
        ink = "white" if is_dark else "black"
        axes.text(j, i, sheet.rows[i][j].text, ha="center", va="center", size=size, color=ink)


def _draw_staircase(axes: Axes, safe: NDArray[np.bool_]) -> None:
    """Draw along each side that a safe cell shares with an unsafe one."""
    below, beside = np.argwhere(np.diff(safe, axis=0)), np.argwhere(np.diff(safe, axis=1))
    steps = [[(j - 0.5, i + 0.5), (j + 0.5, i + 0.5)] for i, j in below]
    steps += [[(j + 0.5, i - 0.5), (j + 0.5, i + 0.5)] for i, j in beside]
    axes.add_collection(LineCollection(steps, color="black", capstyle="projecting"), autolim=False)
