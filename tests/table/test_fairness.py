import hashlib
import hmac
import json
import re

import pytest
from click.testing import CliRunner

from kamchatka import bots, load_board
from kamchatka.cli import main
from kamchatka.game.game import Game
from kamchatka.table.chance import CountedChance, key_of
from kamchatka.table.deal import Deal
from kamchatka.table.storage.saved_game import exported, from_record
from kamchatka.table.table_spec import Seat, TableSpec

SECRET, ENTROPY = bytes(range(32)), ["aa" * 16, "bb" * 16]


@pytest.fixture(scope="module")
def record():
    rules = {"goal": "mission", "first_turn": "reroll", "round_limit": 25, "card_values": "fixed"}
    spec = TableSpec([Seat(name) for name in "ABCDE"], rules)
    saved = Deal(spec, load_board(), (), SECRET, ENTROPY).saved()
    chance = CountedChance(key_of(SECRET, ENTROPY), saved.progress.counters)
    game, bot = Game.from_record(saved.record(), chance=chance), bots.create("greedy", seed=1)
    assert "secret" not in exported(from_record(game.record(), SECRET))
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_move)))
    return exported(from_record(game.record(), SECRET))


@pytest.fixture
def verify(tmp_path):
    def run(record, *options):
        (tmp_path / "game.txt").write_text(record)
        return CliRunner().invoke(main, ["verify", str(tmp_path / "game.txt"), *options])

    return run


def test_a_true_record_is_verified(record, verify):
    commitment = hashlib.sha256(SECRET).hexdigest()
    result = verify(record, "--json", "--commitment", commitment, "--entropy", ENTROPY[1])
    report = json.loads(result.stdout)
    assert (result.exit_code, report["verified"]) == (0, True)
    assert report["dice"] == len(re.findall(r"\d", "".join(re.findall(" = .*", record))))
    assert report["cards"] == record.count("| draw") > 0
    assert "| shuffle" in record


def test_the_dice_follow_the_documented_recipe(record):
    key = hmac.digest(SECRET, " ".join(ENTROPY).encode(), "sha256")
    attacker, defender = (
        side.split() for side in re.search(r" = ([\d ]+)v([\d ]+)", record).groups()
    )
    digests = (
        hmac.digest(key, f"dice:{n}".encode(), "sha256") for n in range(len(attacker + defender))
    )
    faces = [str(int.from_bytes(digest[:8]) % 6 + 1) for digest in digests]
    assert sorted(faces[: len(attacker)]) + sorted(faces[len(attacker) :]) == sorted(
        attacker
    ) + sorted(defender)


@pytest.mark.parametrize(
    ("pattern", "forgery", "fault"),
    [
        (r"( = 6 [56] )2( v [1-4] [1-4])", r"\g<1>1\2", "but the secret gives"),
        (r"\| draw [a-z-]+", "| draw siam", "the card drawn is"),
        (r"\| shuffle (\S+) (\S+) (\S+) (\S+)", r"| shuffle \1 \2 \4 \3", "but the secret gives"),
        (r'("deck": \[\s*)("[a-z-]+")(,\s*)("[a-z-]+")', r"\1\4\3\2", "see 'deck'"),
        (r"commitment: ..", "commitment: 00", "does not fit the commitment"),
        (r"secret: 00", "secret: 01", "does not fit the commitment"),
        (r"entropy: aa", "entropy: ab", "The deal does not follow"),
    ],
)
def test_a_forgery_fails_and_is_named(record, verify, pattern, forgery, fault):
    result = verify(re.sub(pattern, forgery, record, count=1))
    assert result.exit_code == 1
    assert fault in result.stdout


@pytest.mark.parametrize("option", ["commitment", "entropy"])
def test_what_a_player_noted_must_be_in_the_record(record, verify, option):
    result = verify(record, f"--{option}", "cc" * 16)
    assert (result.exit_code, f"The {option}" in result.stdout) == (1, True)


@pytest.mark.parametrize("tag", ["commitment", "secret"])
def test_a_record_with_nothing_to_check_is_refused(record, verify, tag):
    result = verify(re.sub(f"{tag}: .*", "", record))
    assert (result.exit_code, f"has no {tag}" in result.stderr) == (2, True)
