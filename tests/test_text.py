"""Ordinary text is taken as it is, whatever Unicode this Python knows. None can steer the rest."""

import pytest

from kamchatka import Game, Player, reading

ORDINARY = [
    "Ann \N{SMILING FACE WITH SMILING EYES}\U0001fa77",
    "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "Kam\N{SOFT HYPHEN}tschatka",
    "\u05e9\u05e8\u05d4\N{RIGHT-TO-LEFT MARK}!",
    "\U0001f469\N{ZERO WIDTH JOINER}\U0001f680",
    "Not yet assigned \U0001faff",
]


@pytest.mark.parametrize("name", ORDINARY)
def test_a_name_goes_through_a_record_and_to_a_terminal_unchanged(name):
    game = Game.new([name, "Bo", "Cy"], seed=1)
    for _ in range(3):
        game.play(game.legal_moves()[0])
    again = Game.from_record(game.record())
    assert (again.players[0], again.history) == (name, game.history)
    assert reading.printable(name) == name


@pytest.mark.parametrize("wrapped", ["\u202aAnn\u202c", "\u2067Ann", "An\u202bn"])
def test_direction_brackets_are_dropped_so_that_none_is_left_open(wrapped):
    assert Player(wrapped).name == "Ann"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Ann\u202e", r"U\+202E"),
        ("Ann\x1b[2J", r"U\+001B"),
        ("Ann\ud83e", r"U\+D83E"),
        ("\u200f\xad", "nothing that can be seen"),
    ],
)
def test_what_is_not_text_is_refused_by_name(name, cause):
    with pytest.raises(ValueError, match=cause):
        Player(name)


def test_names_that_look_the_same_are_the_same():
    with pytest.raises(ValueError, match="two players are called"):
        Game.new(["Ann", "A\N{SOFT HYPHEN}nn\N{LEFT-TO-RIGHT MARK}", "Cy"])


def test_a_terminal_is_shown_what_would_steer_it():
    assert reading.printable("a\x1b[2J\u202e\u2067b") == r"a\x1b[2J\u202e\u2067b"
