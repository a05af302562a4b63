"""A tournament's ratings as a picture."""

from collections.abc import Sequence
from pathlib import Path

from kamchatka.arena import Rating

_LONGEST_NAME = 40
_INK = "#1f5fa8"


def draw_ratings(ratings: Sequence[Rating], caption: str, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 1.3 + 0.45 * len(ratings)), layout="constrained")
    axes = figure.subplots()
    rows = range(len(ratings))
    points = [each.rating for each in ratings]
    reach = [each.high - each.rating for each in ratings]
    axes.errorbar(points, rows, xerr=reach, fmt="o", markersize=5, color=_INK, capsize=4)
    for row, rating in enumerate(points):
        axes.text(rating, row - 0.2, f"{rating:.0f}", ha="center", fontsize=9)
    axes.set_yticks(rows, [_shortened(each.name) for each in ratings], parse_math=False)
    axes.set_ylim(len(ratings) - 0.5, -0.7)
    axes.set_xlabel("Rating, with its 95% interval")
    axes.set_title(caption, loc="left")
    axes.grid(axis="x", color="0.9")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=150)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else "..." + name[3 - _LONGEST_NAME :]
