import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from kamchatka import Game, Rules, cli, load_board

SAMPLES = Path(__file__).with_name("samples")
FENS, MOORS = SAMPLES / "fens.map", SAMPLES / "moors.map"


def run(*words):
    return CliRunner().invoke(cli.main, [str(word) for word in words])


def test_check():
    counts = json.loads(run("map", "check", MOORS, "--json").stdout)
    wanted = {"territories": 7, "continents": 2, "borders": 9, "one_way": 1, "warnings": []}
    assert counts.items() >= wanted.items()
    said = run("map", "check", FENS).stdout
    assert "borders      8\n" in said
    assert "Warning: there is no card for Åsen" in said


def test_check_refuses_with_every_fault(tmp_path):
    file = tmp_path / "bad.map"
    file.write_bytes(MOORS.read_bytes().replace(b",Fell", b",Fall"))
    result = run("map", "check", file, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.count("its neighbour 'Fall' is not on the board") == 3


def test_check_for_a_number_of_players(tmp_path):
    file = tmp_path / "three.map"
    file.write_text("[Continents]\nC=1\n[Territories]\na,C,b\nb,C,c\nc,C,a")
    assert run("map", "check", file, "--players", 3).exit_code == 0
    too_few = "three.map: line 3: the board has 3 territories, too few for 4 players"
    assert too_few in run("map", "check", file, "--players", 4).stderr
    assert too_few in run("match", *["easy"] * 4, "--board", file).stderr
    assert too_few in run("play", *"ABCD", "--board", file).stderr


def test_too_few_territories_are_told_with_their_line_beside_other_faults(tmp_path):
    continents = '"continents": {"c": {"bonus": 1}}'
    lands = (
        '"a": {"continent": "c", "neighbours": ["b"]}, "b": {"continent": "c", "neighbours": []}'
    )
    for line, text in {
        3: "[continents]\nC 1 red\n[countries]\n1 a 1\n2 b 1\n[borders]\n1 2",
        2: f'{{{continents},\n"territories": {{\n{lands}}}}}',
    }.items():
        (tmp_path / "two.map").write_text(text)
        said = run("map", "check", tmp_path / "two.map", "--players", 3).stderr
        assert f"line {line}: the board has 2 territories, too few for 3 players" in said
        assert "no border leads to a" in said


def test_convert_keeps_everything_and_overwrites_nothing_unasked(tmp_path):
    file = tmp_path / "out.json"
    assert run("map", "convert", FENS, "-o", file).exit_code == 0
    refused = run("map", "convert", MOORS, "-o", file)
    assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
    assert load_board(file) == load_board(FENS)
    assert run("map", "convert", MOORS, "-o", file, "--force", "--outlines").exit_code == 0
    assert all(territory.outline for territory in load_board(file).territories.values())
    assert json.loads(run("map", "convert", MOORS).stdout) == load_board(MOORS).to_dict()


def test_another_cards_file(tmp_path):
    file = tmp_path / "other.cards"
    file.write_text("[cards]\nCannon 1\nwildcard")
    counts = json.loads(run("map", "check", FENS, "--cards", file, "--json").stdout)
    assert (counts["cards"], counts["wilds"]) == (1, 1)


def test_draw_a_map_a_position_and_a_record(tmp_path):
    game = Game.new(["Ann", "Bo", "Cy"], Rules(setup="auto"), board=MOORS, seed=1)
    (tmp_path / "position").write_text(json.dumps(game.position()))
    (tmp_path / "record").write_text(game.record(), encoding="utf-8")
    for name in ("position", "record"):
        assert run("map", "draw", tmp_path / name).stdout == game.svg()
    assert run("map", "draw", MOORS, "-o", tmp_path / "moors.svg").exit_code == 0
    assert ElementTree.parse(tmp_path / "moors.svg").getroot()[0].text == "moors"


@pytest.mark.parametrize("board", ["isles", FENS, MOORS], ids=lambda board: Path(board).stem)
@pytest.mark.parametrize("goal", ["world", "mission", "capital"])
def test_bots_finish_games(board, goal):
    options = [
        "--board",
        board,
        "--rule",
        f"goal={goal}",
        "--games",
        4,
        "--seed",
        1,
        "--workers",
        1,
    ]
    result = json.loads(run("match", "easy", "easy", "easy", *options, "--json").stdout)
    assert (result["games"], result["unfinished"]) == (4, 0)
