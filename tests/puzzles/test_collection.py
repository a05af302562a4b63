"""The stored puzzles, their calendar, and their marking."""

import runpy
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest

from kamchatka.puzzles import collection, lessons, marking
from kamchatka.puzzles.collection import Series
from kamchatka.puzzles.puzzle import Plan, check

ENTRIES = list(collection.by_id().values())
SCRIPT = str(Path(__file__).parents[2] / "scripts" / "puzzles.py")


def test_a_year_has_no_repeat_and_every_kind():
    days = (date(2027, 3, 1) + timedelta(days) for days in range(366))
    year = {(entry := collection.of_day(collection.stored(), day)).id: entry for day in days}
    kinds = Counter(entry.puzzle.kind for entry in year.values())
    assert len(year) == 366
    assert len(kinds) == 4
    assert min(kinds.values()) >= 50


def test_a_week_rises_from_monday_to_sunday():
    week = [
        collection.of_day(collection.stored(), date(2027, 1, day)).grade for day in range(4, 11)
    ]
    assert (week[0], week[-1], week) == (1, 5, sorted(week))


def test_a_later_series_changes_no_earlier_day():
    first, later = Series(date(2027, 1, 4), ENTRIES[:7]), Series(date(2027, 2, 1), ENTRIES[7:14])
    for day in (date(2026, 12, 1) + timedelta(days) for days in range(62)):
        assert collection.of_day([first, later], day) == collection.of_day([first], day)
    assert collection.of_day([first, later], later.start) == ENTRIES[7]
    assert collection.of_day([first, later], date(2027, 2, 8)) == ENTRIES[0]
    assert collection.loads(collection.dumps([first, later])) == [first, later]


def test_every_answer_is_allowed_and_clearly_beats_the_obvious_plan():
    for puzzle, _, best, obvious in ENTRIES:
        check(puzzle, best)
        check(puzzle, obvious)
        assert marking.chance(puzzle, best) >= marking.chance(puzzle, obvious) + 0.08 - 1e-9


def test_the_obvious_plan_misses_and_is_told_why():
    reasons = set()
    for entry in ENTRIES[::5]:
        mark = marking.mark(entry, entry.obvious)
        assert mark["verdict"] == "missed"
        reasons.add(mark["why_words"]["key"].removeprefix("puzzles-why-"))
    assert reasons >= {"place", "fewer", "fork", "safer"}


def test_a_fork_is_named_and_a_near_plan_solves():
    entry = lessons.entry("australia")
    way_in = ("siam", "indonesia"), ("indonesia", "new-guinea")
    forked = *way_in, ("indonesia", "western-australia"), ("new-guinea", "eastern-australia")
    mark = marking.mark(entry, Plan({"siam": 3}, forked))
    assert mark["why"].startswith("Your plan forks at Indonesia")
    assert mark["yours"]["steps"][2]["text"] == "Indonesia takes New Guinea, and the stack splits"
    assert marking.mark(entry, entry.best)["verdict"] == "best"
    for entry in ENTRIES:
        if len(entry.best.place) == 2 and entry.best.attacks and min(entry.best.place.values()) > 5:
            (one, more), (other, fewer) = entry.best.place.items()
            near = Plan({one: more + 1, other: fewer - 1}, entry.best.attacks)
            assert marking.mark(entry, near)["verdict"] == "solved"
            return
    pytest.fail("no puzzle has a large, split placement")


ROUTE = ("ukraine", "scandinavia"), ("scandinavia", "iceland"), ("iceland", "great-britain")


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (Plan({"ukraine": 6}, ROUTE), "must place 5 armies"),
        (Plan({"ukraine": 6, "north-africa": -1}, ROUTE), "at least 1 army"),
        (Plan({"peru": 5}, ROUTE), "your territories"),
        (Plan({"ukraine": 5}, ROUTE[:2]), "every target"),
        (Plan({"ukraine": 5}, ROUTE[::-1]), "Attack 1"),
        (Plan({"ukraine": 5}, (("ukraine", "ural"), *ROUTE)), "Attack 1"),
        (Plan({"ukraine": 5}, (ROUTE[0], *ROUTE)), "Attack 2"),
        (Plan({"ukraine": 5}, (*ROUTE, ("ukraine", "northern-europe"))), "Attack 4"),
        (Plan({"ukraine": 5}, ROUTE, ("ukraine", "scandinavia", 1)), "fortification"),
    ],
)
def test_a_plan_outside_the_proof_is_refused(plan, cause):
    with pytest.raises(ValueError, match=cause):
        marking.mark(lessons.entry("victim"), plan)


def test_the_script_mines_a_game():
    script = runpy.run_path(SCRIPT)
    known = []
    first = next(script["mine"](1, 1, 5, known))
    assert known == [first.puzzle]
    assert marking.mark(first, first.obvious)["verdict"] == "missed"
    assert script["is_alike"](first.puzzle, first.puzzle)
