import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import game_at, play_on

from kamchatka import Game, InvalidRecord, Rules, replay


@pytest.fixture(scope="module")
def game():
    game = game_at({"alaska": ["Ann", 9], "kamchatka": ["Bo", 2]}, deck=["new-guinea"])
    game.tags["date"] = "2026-12-25"
    for move in ["attack alaska kamchatka = 6 5 2 v 5 3", "occupy 3", "defence ask Cy", "end"]:
        game.play(move)
    return game


def test_a_record_can_be_read_by_people(game):
    record = game.record()
    assert record.startswith("kamchatka.record/1\ndate: 2026-12-25\n\n{\n")
    assert record.endswith(
        "}\n\n"
        "Ann: attack alaska kamchatka 3 = 6 5 2 v 5 3\n"
        "Ann: occupy 3\n"
        "Cy: defence ask\n"
        "Ann: end | draw new-guinea\n\n"
        "result unfinished\n"
    )
    assert max(map(len, record.splitlines())) <= 100


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n\n" + text.replace("\n", " \t\n  ").rstrip(),
        lambda text: text.replace("Ann: ", "ANN : ").replace("kamchatka", "Kamchatka"),
        lambda text: text.replace("draw new-guinea", "Draw New Guinea # lucky: very"),
        lambda text: text.replace(" | draw new-guinea", "").replace("kamchatka 3", "kamchatka"),
        lambda text: "# My game\n" + text + "# Ann: well played\n",
    ],
)
def test_a_retyped_record_reads_like_a_clean_one(game, retype):
    assert Game.from_record(retype(game.record())).record() == game.record()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("record/1", "record/2", "line 1: kamchatka.record/2 is newer"),
        ("kamchatka.record/1", "Dear Ann", "line 1: expected 'kamchatka.record/1'"),
        ("date: ", "", "line 2: expected 'tag: text'"),
        ('"phase": "attack"', '"phase" "attack"', "line {line}, column 11: this is not valid JSON"),
        ('"Ann", 9', '"Ann", 0', "the position at line 4: territories: alaska: armies"),
        ('"deck": ["new-guinea"]', '"deck": null', "leaves the deck to chance"),
        ("occupy 3", "occupy 2", "line {line}: The last roll was of 3 dice"),
        ("Ann: occupy", "Bo: occupy", "line {line}: It is Ann's move"),
        ("Ann: occupy", "Zed: occupy", "line {line}: there is no player 'Zed'"),
        ("Ann: occupy", "occupy", "line {line}: expected 'PLAYER: MOVE'"),
        (" = 6 5 2 v 5 3", "", "line {line}: this move needs more dice"),
        ("6 5 2 v 5 3", "6 5 v 2 5 3", "line {line}: the numbers of dice do not fit"),
        ("6 5 2 v 5 3", "6 5 2 v 5 3, 1 v 1", "line {line}: the numbers of dice do not fit"),
        ("6 5 2 v 5 3", "7 5 2 v 5 3", "line {line}: A die shows"),
        ("draw new-guinea", "draw peru", "line {line}: the card drawn is new-guinea"),
        ("draw new-guinea", "shuffle peru", "line {line}: .* not the discards"),
        ("result unfinished", "result won by Ann", "line {line}: the moves lead to"),
        ("result unfinished", "", "cut short"),
        ("unfinished\n", "unfinished\nBo: resign", "nothing can follow the result"),
    ],
)
def test_a_damaged_record_names_the_line_and_the_cause(game, old, new, reason):
    record = game.record()
    line = record.count("\n", 0, record.index(old)) + 1
    with pytest.raises(InvalidRecord, match=reason.format(line=line)):
        Game.from_record(record.replace(old, new))


def test_every_truncation_is_noticed(game):
    record = game.record().rstrip()
    for length in range(len(record)):
        with pytest.raises(InvalidRecord):
            Game.from_record(record[:length])


@settings(max_examples=300)
@given(st.integers(0, 2**32), st.text('0123456789 \n:|=,#{}[]"vAnn\x00é', max_size=3))
def test_a_mangled_record_is_refused_cleanly_or_read(game, seed, noise):
    record, rng = game.record(), random.Random(seed)
    start = rng.randrange(len(record) - rng.choice([len(record), 200]), len(record))
    try:
        read = Game.from_record(record[:start] + noise + record[start + rng.randint(0, 3) :])
    except InvalidRecord:
        return
    assert Game.from_record(read.record()).position() == read.position()


def test_any_name_survives_a_record():
    names = ["# Round 2", "result", 'A: "end" | =', "A", "{Zoë} <b>", "王"]
    game = Game.new(names, Rules(setup="auto", round_limit=3), seed=1)
    for _ in play_on(game, random.Random(1)):
        pass
    assert game.is_over
    assert Game.from_record(game.record()).steps == game.steps


def test_a_resumed_game_rolls_by_its_own_seed():
    record = game_at({"alaska": ["Ann", 50], "kamchatka": ["Bo", 50]}).record()
    ends = [Game.from_record(record, seed=n).play("blitz alaska kamchatka") for n in (1, 1, 2)]
    assert ends[0] == ends[1] != ends[2]


def test_each_game_of_a_replay_can_be_played_on(game):
    start, *_ = replay(game.record())
    start.play("blitz alaska alberta")
    assert len(start.steps) == 1


def test_a_tag_cannot_break_a_record(game):
    twin = game.copy()
    twin.tags["note"] = "one\n{\ntwo"
    assert Game.from_record(twin.record()).tags["note"] == "one { two"
    twin.tags["No Good"] = "x"
    with pytest.raises(ValueError, match="a tag's name"):
        twin.record()
