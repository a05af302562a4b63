"""Results files of the first version. Every later release must pass these as they are."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from kamchatka.arena import Forfeit, GameResult, Match
from kamchatka.cli import main

HERE = Path(__file__).parent
RESULTS = Path("run.jsonl")
# The run that is resumed has these bots, since built-in ones may come to play differently.
BOTS = b"""class Stays:
    def choose(self, view):
        return view.legal_moves()[0]

class Leaves:
    def choose(self, view):
        return "resign"
"""


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def copy_of(name):
    RESULTS.write_bytes(data := (HERE / name).read_bytes())
    return data


def test_every_kind_of_game_is_read():
    copy_of("results-1.jsonl")
    games, match = [], Match(["greedy", "random"], seed=7)
    standings = match.run(4, results=RESULTS, on_game=lambda game, _: games.append(game))
    hung = Forfeit(1, "gave no answer within 10 s")
    assert games == [
        GameResult(0, (0, 1), (0,), True, 40, 900, 0.001),
        GameResult(1, (1, 0), (), False, 600, 9000, 0.01),
        GameResult(2, (0, 1), (0, 1), True, 50, 950, 0.001),
        GameResult(3, (1, 0), (0,), True, 10, 200, 0.001, (hung,)),
    ]
    assert (standings.wins, standings.forfeits, standings.unfinished) == ([2.5, 0.5], [0, 1], 1)


def test_a_run_is_resumed():
    before = copy_of("results-1-unfinished.jsonl")
    Path("pair.py").write_bytes(BOTS)
    command = (
        "match pair.py:Stays pair.py:Leaves --board isles --rule setup=auto --rule neutral=false "
        "--games 6 --workers 1 --results run.jsonl --json"
    )
    report = json.loads(CliRunner().invoke(main, command).stdout)
    assert (report["seed"], [bot["wins"] for bot in report["bots"]]) == (11, [6, 0])
    assert RESULTS.read_bytes().startswith(before)
    added = map(json.loads, RESULTS.read_bytes().removeprefix(before).splitlines())
    assert [(game["game"], game["seats"]) for game in added] == [
        (4, [1, 0]),
        (5, [0, 1]),
        (6, [1, 0]),
    ]


def test_a_newer_version_is_refused_and_kept():
    RESULTS.write_bytes(newer := copy_of("results-1.jsonl").replace(b"results/1", b"results/999"))
    with pytest.raises(ValueError, match=r"kamchatka\.results/999 is newer than this Kamchatka"):
        Match(["greedy", "random"], seed=7).run(5, results=RESULTS)
    assert RESULTS.read_bytes() == newer
