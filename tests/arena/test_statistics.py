"""The stated error rates and coverages, on simulated games whose truth is known.

A rate is allowed two standard errors of its simulation above what is stated, and no more.
"""

import random
from math import log, log10, sqrt

import pytest

from kamchatka.arena import Forfeit, GameResult, Leaderboard, Standings, Verdict
from kamchatka.arena.internal import add_result
from kamchatka.arena.sprt import Sprt


def game(seats, *winners, forfeits=()):
    faults = tuple(Forfeit(bot, "hung") for bot in forfeits)
    return GameResult(0, tuple(seats), winners, bool(winners), 1, 1, 0.0, faults)


def at_most(stated, trials):
    return stated + 2 * sqrt(stated * (1 - stated) / trials)


# Each gives the wins of one deal for a bot with this win rate.
def independent(rng, players, rate):
    return sum(rng.random() < rate for _ in range(players))


def all_or_nothing(rng, players, rate):
    return players * (rng.random() < rate)


def mostly_alike(rng, players, rate):
    """Two versions of a bot that play most deals alike, so that each seat wins once."""
    if rng.random() < 0.85:
        return 1
    return all_or_nothing(rng, players, (rate - 0.85 / players) / 0.15)


@pytest.mark.parametrize("is_stronger", [False, True])
@pytest.mark.parametrize(
    ("deal", "players", "margin", "alpha", "beta"),
    [
        (independent, 4, 0.05, 0.05, 0.05),
        (independent, 2, 0.1, 0.01, 0.2),
        (independent, 6, 0.1, 0.1, 0.02),
        (all_or_nothing, 4, 0.1, 0.05, 0.05),
        (mostly_alike, 4, 0.05, 0.05, 0.05),
    ],
)
def test_the_sequential_test_keeps_its_error_rates(deal, players, margin, alpha, beta, is_stronger):
    rng, trials, errors = random.Random(1), 1000, 0
    for _ in range(trials):
        test = Sprt(1 / players, margin, alpha, beta)
        while test.decision is None:
            test.add(deal(rng, players, 1 / players + margin * is_stronger) / players)
        errors += test.decision != is_stronger
    assert errors / trials <= at_most(beta if is_stronger else alpha, trials)


def test_on_wins_and_losses_the_ratio_is_walds():
    test = Sprt(0.5, 0.1, 0.001, 0.001)
    for score in [1, 1, 0, 1, 0, 1, 1]:
        test.add(score)
    assert test.llr == pytest.approx(5 * log(0.6 / 0.5) + 2 * log(0.4 / 0.5))


def test_a_deal_is_one_sample():
    verdict = Verdict("ab", 0.1, 0.05, 0.05)
    add_result(verdict, game((0, 1), 0))
    assert verdict.llr == 0
    add_result(verdict, game((1, 0), 0))
    assert verdict.llr == pytest.approx(log(0.6 / 0.5), rel=1e-5)


@pytest.mark.parametrize(("forfeits", "like"), [((), (0, 1)), ((0,), (1,)), ((1,), (0,))])
def test_an_unwon_game_is_a_draw_among_those_who_did_not_forfeit(forfeits, like):
    unwon, won = Verdict("ab", 0.1, 0.05, 0.05), Verdict("ab", 0.1, 0.05, 0.05)
    for _ in range(2):
        add_result(unwon, game((0, 1), forfeits=forfeits))
        add_result(won, game((0, 1), *like))
    assert unwon.llr == won.llr != 0


@pytest.mark.parametrize(
    ("deal", "deals", "rate"),
    [(independent, 10, 0.25), (independent, 50, 0.03), (all_or_nothing, 100, 0.3)],
)
def test_a_win_rates_interval_holds_the_truth(deal, deals, rate):
    rng, trials, misses = random.Random(2), 500, 0
    won, lost = game(range(4), 0), game(range(4), 1)
    for _ in range(trials):
        standings = Standings("abcd")
        for _ in range(deals):
            wins = deal(rng, 4, rate)
            for rotation in range(4):
                add_result(standings, won if rotation < wins else lost)
        low, high = standings.interval(0)
        misses += not low <= rate <= high
    assert 0.01 < misses / trials <= at_most(0.05, trials)


def test_without_a_win_the_interval_is_wilsons():
    standings = Standings("ab")
    for _ in range(20):
        add_result(standings, game((0, 1), 1))
    assert standings.interval(0) == pytest.approx((0, 0.16113), abs=1e-5)
    assert standings.interval(1) == pytest.approx((0.83887, 1), abs=1e-5)


def test_a_shared_win_is_divided():
    standings = Standings("abc")
    for _ in range(3):
        add_result(standings, game(range(3), 0, 1, 2))
    add_result(standings, game(range(3), 0, 2))
    assert standings.wins == [1.5, 1, 1.5]


def test_ten_times_the_wins_is_400_points():
    board = Leaderboard("ab")
    for number in range(11_000):
        add_result(board, game((0, 1), int(number % 11 > 0)))
    best, worst = board.ratings()
    assert (best.name, best.rating - worst.rating) == ("b", pytest.approx(400, abs=0.1))


def test_a_ratings_interval_holds_the_truth():
    rng, strengths, trials, misses = random.Random(3), [1, 2, 3, 5, 9], 200, 0
    for _ in range(trials):
        board = Leaderboard("abcde")
        for _ in range(100):
            table = rng.sample(range(5), 3)
            for winner in rng.choices(table, [strengths[bot] for bot in table], k=3):
                add_result(board, game(table, winner))
        points = [400 * log10(strength) for strength in strengths]
        centre = sum(map(float.__mul__, points, board.wins)) / board.games
        for bot, _, _, low, high in board.ratings():
            misses += not low <= 1500 + points[bot] - centre <= high
    assert 0.02 < misses / (5 * trials) <= at_most(0.05, 5 * trials)


def test_a_bot_that_never_wins_does_not_blur_the_others():
    board = Leaderboard("abc")
    for number in range(600):
        add_result(board, game(range(3), number % 2))
    first, second, last = board.ratings()
    assert first.high - first.low < 40
    assert last.high < second.low


def test_without_a_winner_nothing_is_claimed():
    board = Leaderboard("ab")
    add_result(board, game((0, 1)))
    for rating in board.ratings():
        assert rating.rating == 1500
        assert rating.high - rating.low > 2000
