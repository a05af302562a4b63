"""A wrapped policy plays as it did in the environment, wherever a bot is wanted."""

import copy
import zlib

import numpy as np
import pytest

from kamchatka import Game, IllegalMove, Rules
from kamchatka.arena import Match
from kamchatka.env import PolicyBot, kamchatka_v0
from kamchatka.moves import Fortify, SetDefence

BOT_FILE = """
from kamchatka.env import PolicyBot

Mine = PolicyBot(lambda seen: seen["action_mask"].argmax(), board="isles", defence="ask")
"""


def fickle(seen):
    """Any change to the observation is likely to change its action."""
    legal = np.flatnonzero(seen["action_mask"])
    return legal[zlib.crc32(seen["observation"].tobytes()) % len(legal)]


@pytest.mark.parametrize("goal", ["world", "mission", "capital"])
def test_a_bot_made_anew_for_each_move_repeats_the_environments_game(goal):
    options = {"board": "isles", "defence": "ask"}
    env = kamchatka_v0.env(rules=Rules(goal=goal, fortify="connected"), **options)
    env.reset(seed=1)
    game = env.game()
    for _ in env.agent_iter(200):
        seen, _, terminated, _, _ = env.last()
        env.step(None if terminated else fickle(seen))
    steps = env.game().steps
    for _ in steps:
        game.play(PolicyBot(fickle, **options).choose(game.view(game.to_move)), by=game.to_move)
    assert game.steps == steps
    assert any(isinstance(step.move, Fortify) for step in steps)


def test_it_sets_the_standing_order_that_it_was_trained_with():
    game = Game.new(["Ann", "Bo"], seed=1)
    assert PolicyBot(fickle, defence="ask").choose(game.view(game.to_move)) == SetDefence("ask")


def test_it_plays_in_the_arena_from_a_file(tmp_path):
    (tmp_path / "mine.py").write_text(BOT_FILE, encoding="utf-8")
    match = Match([f"{tmp_path}/mine.py:Mine", "easy", "easy"], board="isles", seed=1)
    result = match.play(0)
    assert (len(result.forfeits), len(result.winners)) == (0, 1)


def test_copies_share_the_policy():
    bot = PolicyBot(fickle)
    assert copy.deepcopy(bot) is bot


def test_faults_are_named():
    game = Game.new(["Ann", "Bo"], seed=1)
    with pytest.raises(IllegalMove, match=r"Action 1022 \(end\) is masked out"):
        PolicyBot(lambda _: 1022).choose(game.view(game.to_move))
    with pytest.raises(ValueError, match="board isles, but the game is on another, classic"):
        PolicyBot(fickle, board="isles").choose(game.view(game.to_move))
    with pytest.raises(ValueError, match="the view of the player to move"):
        PolicyBot(fickle).choose(game.view())
    with pytest.raises(ValueError, match="a policy is a function"):
        PolicyBot("model.zip")
