import pytest
from click.testing import CliRunner

from kamchatka.cli import main


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run():
    def run(command, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        return CliRunner().invoke(main, command, input=typed, catch_exceptions=False)

    return run
