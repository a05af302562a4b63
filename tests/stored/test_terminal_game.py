"""A game saved by the first `kamchatka play`: a record whose tag `seats` names its bots."""

from pathlib import Path

from click.testing import CliRunner

from kamchatka import Game
from kamchatka.cli import main

SAMPLE = Path(__file__).with_name("terminal-game-1.txt")


def test_it_is_resumed_with_its_bots(tmp_path):
    saved = tmp_path / "game.txt"
    command = ["play", "--resume", str(SAMPLE), "--save", str(saved), "--seed", "1"]
    assert CliRunner().invoke(main, command, input="end\n").exit_code == 0
    game = Game.from_record(saved.read_text(encoding="utf-8"))
    assert game.tags["seats"] == "human bot:random bot:expert:20"
    assert [str(step.move) for step in game.steps[:2]] == ["place fjord 3", "end"]
    assert {step.player for step in game.steps[2:]} == {"Bo", "Cy"}
