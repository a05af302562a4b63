import json
import shlex
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from kamchatka.cli import main

BOTS = Path(__file__).with_name("bots")


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def in_file():
    """The spec of a class in bots/cast.py."""
    return lambda name: f"{BOTS / 'cast.py'}:{name}"


@pytest.fixture
def program():
    """The spec of bots/program.py, with one of its quirks."""
    return lambda *quirk: "run:" + shlex.join([sys.executable, str(BOTS / "program.py"), *quirk])


@pytest.fixture
def kamchatka():
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def report(kamchatka):
    """A command's JSON, without the time it took."""

    def run(*words, workers=1):
        done = kamchatka(*words, "--json", *(["--workers", workers] if workers else []))
        assert done.exit_code == 0, done.output
        found = json.loads(done.stdout)
        assert found.pop("cpu_seconds") > 0
        return found

    return run


@pytest.fixture
def refusal(kamchatka):
    """The one line with which a command refuses."""

    def run(*words):
        done = kamchatka(*words)
        assert (done.exit_code, done.stdout) == (2, ""), done.output
        [line] = [line for line in done.stderr.splitlines() if not line.startswith("Note:")]
        return line

    return run
