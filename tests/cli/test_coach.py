import json
from pathlib import Path

import pytest
from playing import game_at, position

from kamchatka import odds

BOARD = {"australia": ["Ann", 1], "indonesia": ["Bo", 2], "new-guinea": ["Ann", 6]}


@pytest.fixture
def table():
    Path("table.json").write_text(json.dumps(position(BOARD, phase="start")), "utf-16")


def test_advice_is_in_words_or_in_json(run, table):
    lines = run("advise table.json").stdout.splitlines()
    assert lines[0].startswith("Ann: Take Australia (")
    assert lines[1] == "  1. Place 3 armies on New Guinea"
    plan = json.loads(run("advise table.json --json").stdout)
    assert plan["moves"][0] == "place new-guinea 3"
    assert plan["moves"][1].startswith("blitz new-guinea indonesia")


def test_each_question_has_its_flag(run, table):
    def answer(flags):
        return json.loads(run(f"advise table.json {flags} --json").stdout)

    assert answer("--continent Australia")["chance"] == pytest.approx(odds.battle(9, 2).win)
    way = answer("--from 'New Guinea' --to siam")
    assert way["chance"] == pytest.approx(odds.route(9, [2, 1]).win)
    assert answer("--eliminate cy")["reason"].startswith("Take out Cy (")
    assert {each["player"] for each in answer("--threats")["threats"]} == {"Bo"}
    assert run("advise table.json --by Cy").stdout == "No border can be reached in one turn.\n"


def test_an_unfinished_record_gets_advice(run):
    game = game_at(BOARD)
    game.play("attack new-guinea indonesia = 6 6 6 v 1 1")
    Path("game.txt").write_text(game.record())
    assert json.loads(run("advise game.txt --json").stdout)["moves"][0].startswith("occupy")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("advise table.json --from siam", "--from needs --to"),
        ("advise table.json --to siam --threats", "Ask one of"),
        ("advise table.json --continent Mu", "there is no continent 'Mu'"),
        ("advise twice.json", "twice.json: the card Peru is held twice"),
        ("advise nowhere.json", "nowhere.json: No such file"),
        ("review table.json", "table.json: this is not a record"),
        ("review game.txt --player Zed", "there is no player 'Zed'"),
        ("review cut.txt", "cut.txt: the record stops after line"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, table, command, message):
    Path("twice.json").write_text(json.dumps(position(cards={"Ann": ["peru"], "Bo": ["peru"]})))
    Path("game.txt").write_text(game_at().record())
    Path("cut.txt").write_text(game_at().record().rpartition("result")[0])
    result = run(command)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_review_shows_chances_luck_and_mistakes_side_by_side(run):
    board = {"europe": ["[b]Al", 2], "east-africa": ["[b]Al", 12], "madagascar": ["Cy", 2]}
    cards = {"[b]Al": ["peru", "japan"], "Cy": ["wild", "siam", "ural", "congo"]}
    game = game_at(board, players=("[b]Al", "Bo", "Cy"), cards=cards, sets_traded=7)
    game.play("attack east-africa egypt = 1 1 1 v 6")
    game.play("end")
    Path("game.txt").write_text(game.record())
    text = run("review game.txt").stdout
    assert "[b]Al lost 1 army in 1 roll, where 0.3 is usual" in text
    assert "[b]Al gave up" in text
    assert "Leaves Cy in the game with 4 cards" in text
    assert any("1. End the turn" in line and "Take out Cy" in line for line in text.splitlines())
    quick = json.loads(run("review game.txt --no-mistakes --json").stdout)
    assert (len(quick["turns"]), quick["mistakes"]) == (2, [])
    assert quick["luck"][0]["faces"] == [3, 0, 0, 0, 0, 0]


def test_a_review_lists_the_mistakes_of_people_before_those_of_bots(run):
    board = {"east-africa": ["Ann", 12], "south-africa": ["Bo", 12], "madagascar": ["Cy", 2]}
    hands = {"Cy": ["wild", "siam", "ural", "congo"]}
    game = game_at(board | {"*": ["neutral", 9]}, cards=hands, sets_traded=7)
    for move in ("end", "place south-africa 3", "end"):
        game.play(move)
    game.tags["seats"] = "bot:easy human bot:easy"
    Path("game.txt").write_text(game.record())
    text = run("review game.txt").stdout
    assert text.index("Bo gave up") < text.index("Ann gave up")


def test_a_review_lists_lucky_attacks_and_unlucky_ones(run):
    game = game_at({"alaska": ["Ann", 9], "alberta": ["Bo", 4]})
    for target, dice in [("kamchatka", "1 1 1 v 6"), ("alberta", "6 6 6 v 1 1")]:
        for _ in range(2):
            game.play(f"attack alaska {target} = {dice}")
    Path("game.txt").write_text(game.record())
    text = " ".join(run("review game.txt --no-mistakes").stdout.split())
    assert "The luckiest attacks Round 1. Ann takes Alberta" in text
    assert "The unluckiest attacks Round 1. Ann fails to take Kamchatka" in text


def test_the_terminal_game_gives_hints(run, table):
    text = run("play --position table.json human bot:easy bot:easy", "hint", "quit").stdout
    assert "1. Place 3 armies on New Guinea" in text
