"""The public `Table`: the odds of many battles, attackers down and defenders across."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import TYPE_CHECKING

from kamchatka.odds.dice import CLASSIC, Dice
from kamchatka.odds.digits import Number
from kamchatka.odds.display import exports, grids, html
from kamchatka.odds.display.grids import DEFAULT_CONFIDENCE
from kamchatka.odds.display.wording import conditions
from kamchatka.odds.limits import MAX_CELLS, several
from kamchatka.odds.solver.table import Cell, Measure, Rows, TableSolution, solve_table
from kamchatka.odds.terms import Terms

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Table(Mapping[tuple[int, int], Cell]):
    """A read-only mapping {(attackers, defenders): Cell}, as `table` gives it."""

    def __init__(self, solution: TableSolution) -> None:
        self._solution = solution

    @property
    def attackers(self) -> tuple[int, ...]:
        return self._solution.attackers

    @property
    def defenders(self) -> tuple[int, ...]:
        return self._solution.defenders

    def rows(self, show: Measure = "win") -> Rows:
        """One measure of every cell, a row for each number of attackers."""
        return self._solution.rows(show)

    def render(
        self,
        format: exports.Format = "text",
        *,
        show: Measure = "win",
        confidence: Number = DEFAULT_CONFIDENCE,
        decimals: int | None = None,
    ) -> str:
        """Write one measure out, marking the battles whose chance to win reaches `confidence`.

        `html` is a whole page, ready to print. By default chances have no decimals and losses
        one, and CSV is unrounded.
        """
        return exports.render(self._solution, format, show, confidence, decimals)

    def plot(self, *, show: Measure = "win", confidence: Number = DEFAULT_CONFIDENCE) -> "Figure":
        """A Matplotlib heat map, with a line where `confidence` is reached. Needs `plot`."""
        from kamchatka.odds.display import plots

        return plots.of_table(self._solution, show, confidence)

    def __getitem__(self, armies: tuple[int, int]) -> Cell:
        try:
            return self._solution.cell(*armies)
        except (KeyError, TypeError):
            raise KeyError(armies) from None

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return product(self.attackers, self.defenders)

    def __len__(self) -> int:
        return len(self.attackers) * len(self.defenders)

    def __repr__(self) -> str:
        spans = " v ".join(f"{min(s):,}-{max(s):,}" for s in (self.attackers, self.defenders))
        extras = "".join(f"; {phrase}" for phrase in conditions(self._solution.terms))
        return f"<Table {spans}: {len(self.attackers):,} by {len(self.defenders):,}{extras}>"

    def _repr_html_(self) -> str:
        return html.grid(grids.preview(self._solution))


def table(
    attackers: Iterable[int],
    defenders: Iterable[int],
    *,
    stop_at: int | None = None,
    dice: Dice = CLASSIC,
    exact: bool = False,
    attacking_only: bool = False,
) -> Table:
    """The odds of each number of attackers against each number of defenders, as for `battle`."""
    terms = Terms.checked(stop_at, dice, 1, attacking_only, exact)
    rows, columns = several(attackers, "rows", MAX_CELLS), several(defenders, "columns", MAX_CELLS)
    return Table(solve_table(rows, columns, terms))
