"""The compiled and the uncompiled build must both play exactly these games.

After a deliberate change to a bot or to the generator, run this file to write them anew.
"""

from pathlib import Path

import pytest
from playing import NAMES, play_out

from kamchatka import Game, Player, Rules, bots

FOLDER = Path(__file__).with_name("golden")
GAMES = {
    "two-players": (["easy", "greedy"], Rules(round_limit=6)),
    "world": (["easy", "greedy", "random", "easy"], Rules(setup="auto", round_limit=25)),
    "mission": (["easy"] * 3, Rules(preset="parker-1993", goal="mission", missions=14)),
    "strategists": (["expert:600", "hard", "medium"], Rules(goal="mission", round_limit=5)),
    "master": (["master:500", "hard:avenger", "medium:builder"], Rules(round_limit=3)),
    "capital": (
        ["easy", "random", "easy"],
        Rules(goal="capital", first_turn="reroll", defence_dice=3, fortify="connected"),
    ),
}


def play(name):
    kinds, rules = GAMES[name]
    players = [Player(NAMES[0], defence="ask"), *NAMES[1 : len(kinds)]]
    game = Game.new(players, rules, seed=2026)
    seated = {NAMES[seat]: bots.create(kind, seed=seat) for seat, kind in enumerate(kinds)}
    return play_out(game, seated).record()


@pytest.mark.parametrize("name", GAMES)
def test_golden_game(name):
    golden = (FOLDER / f"{name}.txt").read_text(encoding="utf-8")
    assert play(name) == golden
    assert Game.from_record(golden).is_over


if __name__ == "__main__":
    for name in GAMES:
        (FOLDER / f"{name}.txt").write_text(play(name), encoding="utf-8")
