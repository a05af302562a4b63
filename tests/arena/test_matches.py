import doctest
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from kamchatka import Game, Rules
from kamchatka.arena import Comparison, Match, Tournament

FOUR = ["easy", "greedy", "greedy", "random"]


def outcomes(contest, games, **how):
    seen = []
    contest.run(games, on_game=lambda result, _: seen.append(replace(result, cpu_seconds=0)), **how)
    return seen


def test_any_number_of_workers_plays_the_same_games():
    match = Match(FOUR, seed=5, max_rounds=30)
    alone = outcomes(match, 61)
    assert [result.number for result in alone] == list(range(61))
    assert outcomes(match, 61, workers=3) == alone
    with ThreadPoolExecutor(2) as threads:
        assert outcomes(match, 61, workers=2, executor=threads) == alone
    assert outcomes(Match(FOUR, seed=6, max_rounds=30), 61) != alone


def test_users_bots_play_the_same_games_in_any_worker(in_file):
    match = Match([in_file("Flaky"), "greedy"], Rules(setup="auto"), seed=2, max_rounds=3)
    alone = outcomes(match, 8)
    assert {bool(result.forfeits) for result in alone} == {True, False}
    assert outcomes(match, 8, workers=2) == alone


def test_a_deal_is_played_in_every_rotation():
    match = Match(FOUR, Rules(setup="auto"), max_rounds=1)
    results = [match.play(number, record=True) for number in range(5)]
    assert [each.seats for each in results[:4]] == [
        (0, 1, 2, 3),
        (1, 2, 3, 0),
        (2, 3, 0, 1),
        (3, 0, 1, 2),
    ]

    def holdings(result):
        start = Game.from_record(result.record.partition("\n}\n")[0] + "\n}\nresult unfinished")
        return [start.territories(player) for player in start.players]

    first, *rotations, next_deal = map(holdings, results)
    assert rotations == [first] * 3
    assert next_deal != first


@pytest.mark.parametrize("goal", ["world", "mission", "capital"])
def test_a_record_is_of_the_game_played_without_one(goal):
    match = Match(["easy", "easy", "greedy"], Rules(goal=goal), seed=3)
    fast, recorded = match.play(1), match.play(1, record=True)
    assert replace(recorded, record=None, cpu_seconds=0) == replace(fast, cpu_seconds=0)
    game = Game.from_record(recorded.record)
    assert game.tags["seats"] == "bot:easy bot:greedy bot:easy"
    assert [recorded.seats[game.players.index(name)] for name in game.winners] == [*fast.winners]


def test_a_bot_against_itself_comes_out_at_par():
    standings = Match(["easy"] * 4, Rules(round_limit=6), seed=1).run(1200)
    assert sum(standings.wins) == pytest.approx(1200)
    for bot in range(4):
        # Four standard errors of independent games.
        assert standings.win_rate(bot) == pytest.approx(0.25, abs=0.05)
    assert Comparison("easy", "easy", Rules(round_limit=6)).run(10**5).answer == "not-stronger"


def test_a_comparison_stops_at_the_same_deal_with_any_workers():
    comparison = Comparison("easy", "random", seed=1)
    alone, shared = comparison.run(10**5), comparison.run(10**5, workers=2)
    assert (alone.answer, alone.games % 4) == ("stronger", 0)
    assert alone.games < 200
    assert (shared.games, shared.llr) == (alone.games, alone.llr)
    assert comparison.run(8).answer == "undecided"


def test_a_game_that_is_stopped_is_nobodys_win():
    standings = Match(["random", "random"], max_rounds=1).run(4)
    assert (standings.unfinished, standings.wins) == (4, [0, 0])


@pytest.mark.parametrize(("bots", "players"), [(2, 2), (5, 4), (6, 2), (7, 6)])
def test_a_tournament_seats_every_bot_equally_often(bots, players):
    tournament = Tournament(["greedy"] * bots, players=players, max_rounds=1)
    results = outcomes(tournament, 8 * bots * players)
    for seat in range(players):
        assert sorted(result.seats[seat] for result in results) == sorted(
            [*range(bots)] * 8 * players
        )
    assert all(len(set(result.seats)) == players for result in results)
    assert {bot for result in results if 0 in result.seats for bot in result.seats} == {
        *range(bots)
    }


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: Match("easy"), "expected a list of bots"),
        (lambda: Match(["easy", None]), "a bot: expected a name, not None"),
        (lambda: Match(FOUR, {"goal": "mission"}), "expected Rules"),
        (lambda: Match(FOUR, seed="1"), "seed: expected a whole number"),
        (lambda: Match(FOUR).play(-1), "expected a whole number from 0"),
        (lambda: Match(FOUR).run(0), "games: expected a whole number"),
        (lambda: Match(FOUR).run(9, workers=0), "workers: expected a whole number"),
        (lambda: Tournament(["easy"] * 101), "2 to 100 bots, not 101"),
    ],
)
def test_bad_arguments_are_named(make, message):
    with pytest.raises(ValueError, match=message):
        make()


@pytest.mark.parametrize("module", ["contest", "comparison", "tournament"])
def test_the_docstrings_are_true(module):
    assert doctest.testmod(sys.modules[f"kamchatka.arena.{module}"]) == (0, 1)
