"""Every digit shown is right, and every picture shows the numbers."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from odds.oracle import DICE, seeded

from kamchatka import odds
from kamchatka.odds.digits import Digits
from kamchatka.odds.display import reports


@pytest.mark.parametrize(
    ("chance", "decimals", "text"),
    [
        (Fraction(17, 32), 2, "53.13%"),
        (17 / 32, 2, "53.13%"),
        (0.00145, 2, "0.15%"),
        (0.125, 0, "13%"),
        (0.99995, 2, ">99.99%"),
        (0.99994, 2, "99.99%"),
        (0.00005, 2, "0.01%"),
        (5e-324, 2, "<0.01%"),
        (0.999, 0, ">99%"),
        (Fraction(1, 10**5000), 1, "<0.1%"),
        (1, 2, "100%"),
        (0.0, 2, "0%"),
    ],
)
def test_format_chance(chance, decimals, text):
    assert odds.format_chance(chance, decimals) == text


@seeded(100)
@given(st.fractions(Fraction(1, 100), Fraction(99, 100), max_denominator=4000), st.integers(0, 40))
def test_rounding_agrees_with_decimal(chance, decimals):
    with localcontext(prec=100, rounding=ROUND_HALF_UP):
        value = Decimal(chance.numerator) / chance.denominator
        assert odds.format_chance(chance, decimals) == f"{value * 100:.{decimals}f}%"
        assert Digits(decimals).stdev(chance, 1) == f"{value.sqrt():.{decimals}f}"


def test_a_float_near_a_tie_loses_the_digit():
    digits = Digits(2)
    assert [digits.chance(0.53125 + 1e-14), digits.doubts] == ["53.1%", 1]
    assert Digits(0).chance(0.125) == "~13%"


@seeded(60)
@given(
    st.integers(1, 14),
    st.lists(st.integers(1, 8), min_size=1, max_size=2),
    DICE,
    st.integers(0, 20),
)
def test_a_report_from_floats_reads_as_from_fractions(attackers, defenders, dice, decimals):
    def cells(exact):
        result = odds.route(attackers, defenders, dice=dice, exact=exact)
        report = reports.of_attack(result._solution, decimals, outcomes=True, survivors=3)
        return report.notes, [
            row.cells for listing in report.listings.values() for row in listing.rows
        ]

    assert cells(False) == cells(True)


def test_a_large_report_says_how_many_decimals_are_certain():
    text = odds.battle(1700, 2000).report(15)
    assert len(re.search(r"win +\d+\.(\d+)%", text)[1]) in (8, 9)
    assert re.search(r"Certain decimals: \d or more of 15", text)


def test_a_win_too_rare_for_floats():
    assert re.search(r"given a win +0\.00", odds.battle(2, 900).report())
    assert "too rare" in odds.battle(2, 9000).report()


@pytest.mark.parametrize(
    ("attackers", "defenders"), [(1, 1), (10, 7), (90, 100), (5000, 3), (3, 5000), (8500, 10_000)]
)
def test_a_chart_fits_a_screen_and_leaves_nothing_out(attackers, defenders):
    result = odds.battle(attackers, defenders)
    rows = reports.of_attack(result._solution, 4, chart=True).listings["chart"].rows
    shares = [(row.good, float(row.cells[-1].strip("<>%")) / 100) for row in rows]
    assert len(rows) <= 28
    assert sum(share for _, share in shares) == pytest.approx(1, abs=1e-4)
    assert sum(share for won, share in shares if won) == pytest.approx(result.win, abs=1e-4)
    assert any(row.cells[-1] == "100%" for row in rows) == (attackers == 1)


def test_a_notebook_gets_figures_and_bars():
    html = odds.battle(30, 2)._repr_html_()
    assert "&gt;99.99%" in html
    assert 'class="win" style="width:100.0%"' in html


def test_a_plot_has_a_bar_for_each_end():
    result = odds.route(9, [3, 2])
    figure = result.plot()
    ends, legs = ([bar.get_height() for bar in axes.patches] for axes in figure.axes)
    assert sum(ends) == pytest.approx(1)
    assert legs == [leg.win for leg in result.legs]
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_a_heat_map_holds_the_table():
    table = odds.table([3, 9], [1, 2, 5])
    axes = table.plot(show="attacker_losses").axes[0]
    assert tuple(map(tuple, axes.images[0].get_array())) == table.rows("attacker_losses")
    assert [label.get_text() for label in axes.get_xticklabels()] == ["1", "2", "5"]
    assert len(axes.collections[0].get_segments()) == 3
