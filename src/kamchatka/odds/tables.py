"""The odds of many battles: attackers down, defenders across."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from fractions import Fraction
from itertools import islice, product
from math import sqrt
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from kamchatka.odds.dice import CLASSIC, Dice, scale
from kamchatka.odds.digits import ALMOST_ONE, Number
from kamchatka.odds.display.wording import conditions
from kamchatka.odds.limits import MAX_CELLS, TooLargeForExactError, several
from kamchatka.odds.results import Battle
from kamchatka.odds.terms import Terms
from kamchatka.reading import quoted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Measure = Literal["win", "attacker_losses", "defender_losses"]
Format = Literal["text", "csv", "markdown", "html"]
Grid = tuple[tuple[Number, ...], ...]

DEFAULT_CONFIDENCE = 0.8
# Work is estimated in rough microseconds, only to pick a method and to refuse at once.
MAX_WORK = 60e6


class Cell(NamedTuple):
    """One battle of a table. The fields are those of a `Battle`."""

    win: Number
    attacker_losses: Number
    defender_losses: Number


class Table(Mapping[tuple[int, int], Cell]):
    """A read-only mapping {(attackers, defenders): Cell}, as `table` gives it."""

    def __init__(
        self, attackers: tuple[int, ...], defenders: tuple[int, ...], terms: Terms
    ) -> None:
        self._rows = {armies: row for row, armies in enumerate(attackers)}
        self._columns = {armies: column for column, armies in enumerate(defenders)}
        self._terms = terms
        self._grids = _compute(attackers, defenders, terms)

    @property
    def attackers(self) -> tuple[int, ...]:
        return tuple(self._rows)

    @property
    def defenders(self) -> tuple[int, ...]:
        return tuple(self._columns)

    def rows(self, show: Measure = "win") -> Grid:
        """One measure of every cell, a row for each number of attackers."""
        if show not in Cell._fields:
            raise ValueError(f"a table shows {', '.join(Cell._fields)}; not {quoted(show)}")
        return self._grids[Cell._fields.index(show)]

    def render(
        self,
        format: Format = "text",
        *,
        show: Measure = "win",
        confidence: Number = DEFAULT_CONFIDENCE,
        decimals: int | None = None,
    ) -> str:
        """Write one measure out, marking the battles whose chance to win reaches `confidence`.

        `html` is a whole page, ready to print. By default chances have no decimals and losses
        one, and CSV is unrounded.
        """
        from kamchatka.odds.display import exports, pages, sheets, terminal

        if format not in get_args(Format):
            raise ValueError(f"the formats are {', '.join(get_args(Format))}; not {quoted(format)}")
        if format == "csv":
            return exports.csv(self, show, decimals)
        sheet = sheets.of_table(self, show, confidence, decimals)
        if format == "text":
            return terminal.sheet(sheet)
        return pages.sheet_page(sheet) if format == "html" else exports.markdown(sheet)

    def plot(self, *, show: Measure = "win", confidence: Number = DEFAULT_CONFIDENCE) -> "Figure":
        """A Matplotlib heat map, with a line where `confidence` is reached. Needs `plot`."""
        from kamchatka.odds.display import plots

        return plots.of_table(self, show, confidence)

    def __getitem__(self, armies: tuple[int, int]) -> Cell:
        try:
            attackers, defenders = armies
            row, column = self._rows[attackers], self._columns[defenders]
        except (KeyError, TypeError, ValueError):
            raise KeyError(armies) from None
        return Cell(*(grid[row][column] for grid in self._grids))

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return product(self._rows, self._columns)

    def __len__(self) -> int:
        return len(self._rows) * len(self._columns)

    def __repr__(self) -> str:
        spans = " v ".join(f"{min(side):,}-{max(side):,}" for side in (self._rows, self._columns))
        extras = "".join(f"; {phrase}" for phrase in conditions(self._terms))
        return f"<Table {spans}: {len(self._rows):,} by {len(self._columns):,}{extras}>"

    def _corner(self, height: int, width: int) -> "Table":
        corner = copy(self)
        corner._rows = dict(islice(self._rows.items(), height))
        corner._columns = dict(islice(self._columns.items(), width))
        corner._grids = [tuple(row[:width] for row in grid[:height]) for grid in self._grids]
        return corner

    def _repr_html_(self) -> str:
        from kamchatka.odds.display import pages, sheets

        return pages.sheet(sheets.preview(self))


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
    rows = tuple(dict.fromkeys(several(attackers, "a table's attackers", MAX_CELLS)))
    columns = tuple(dict.fromkeys(several(defenders, "a table's defenders", MAX_CELLS)))
    check_cells(len(rows), len(columns))
    return Table(rows, columns, terms)


def check_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise ValueError(f"a table holds at most {MAX_CELLS:,} cells, not {rows:,} by {columns:,}")


def _compute(attackers: tuple[int, ...], defenders: tuple[int, ...], terms: Terms) -> list[Grid]:
    most_a, most_d, cells = max(attackers), max(defenders), len(attackers) * len(defenders)
    terms.check_size(most_a, most_d)
    swept, each = _sweep_work(most_a, most_d, cells, terms), battle_work(most_a, most_d, terms)
    if min(swept, each * cells) > max(MAX_WORK, each):
        raise (TooLargeForExactError if terms.exact else ValueError)(
            f"{'an exact' if terms.exact else 'a'} table that reaches {most_a:,} v {most_d:,} "
            f"holds at most {max(int(MAX_WORK / each), 1):,} cells, not {cells:,}"
        )
    if swept < each * cells:
        return _by_sweep(attackers, defenders, terms)
    rows = [[cell_of(Battle(a, (d,), terms)) for d in defenders] for a in attackers]
    return [tuple(tuple(cell[measure] for cell in row) for row in rows) for measure in range(3)]


def cell_of(battle: Battle) -> Cell:
    return Cell(battle.win, battle.attacker_losses, battle.defender_losses)


def _by_sweep(attackers: tuple[int, ...], defenders: tuple[int, ...], terms: Terms) -> list[Grid]:
    from kamchatka.odds.sweep import sweep

    stacks = [armies - terms.aside for armies in attackers]
    cells = sweep(terms.fight(), stacks, list(defenders))
    if terms.exact:
        q = scale(terms.dice)
        for (row, a), (column, d) in product(enumerate(stacks), enumerate(defenders)):
            denominator = q ** (a + d)
            cells[:, row, column] = [Fraction(n, denominator) for n in cells[:, row, column]]
    else:
        cells[0] = cells[0].clip(max=ALMOST_ONE)
    return [tuple(map(tuple, grid.tolist())) for grid in cells]


def _sweep_work(attackers: int, defenders: int, cells: int, terms: Terms) -> float:
    dice = terms.dice
    pairs = min(dice.attacker_dice, dice.defender_dice)
    stretches = attackers * dice.defender_dice + defenders * dice.attacker_dice
    work = (10 + 5 * pairs) * (attackers + defenders + stretches)
    if not terms.exact:
        return work + 0.02 * pairs * attackers * defenders
    digits = terms.digits(attackers + defenders)
    return work + pairs * attackers * defenders * (1 + digits / 500) + cells * (digits / 150) ** 2


def battle_work(attackers: int, defenders: int, terms: Terms) -> float:
    pairs = min(terms.dice.attacker_dice, terms.dice.defender_dice)
    if terms.exact:
        return pairs**2 * (100 + (terms.digits(attackers + defenders) / 30) ** 2)
    return pairs * (1500 + 150 * sqrt(min(attackers, defenders)))
