"""`kamchatka backup`, beside a real server."""

import subprocess
import sys
import threading

import pytest
from web.serving import PATIENCE, Server, front

from kamchatka.table.storage.database import FILE_NAME


def back_up(file, data):
    command = [sys.executable, "-m", "kamchatka", "backup", file, "--data", data]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def test_a_busy_servers_backup_is_a_moment_of_its_games(own_server, tmp_path_factory):
    id, file = own_server.set_up(front(phase="start")), tmp_path_factory.mktemp("b") / FILE_NAME
    is_done = threading.Event()

    def keep_busy(client):
        while not is_done.wait(0.025):
            client.play("Ann", "place alberta 1")
            client.ask("undo", "Ann")

    with own_server.join(id) as client:
        client.play("Ann", "place alaska 1")
        player = threading.Thread(target=keep_busy, args=[client])
        player.start()
        outputs = [back_up(file, own_server.data).stdout for _ in range(2)]
        is_done.set()
        player.join()
        assert client.update["version"] > 3
    assert outputs == [f"Saved 1 game in {file}\n"] * 2
    assert [*file.parent.iterdir()] == [file]
    with Server(file.parent) as restored, restored.join(id) as client:
        assert str(restored.game(id).steps[0].move) == "place alaska 1"
        assert client.play("Ann", "place alaska 1")["type"] == "done"


@pytest.mark.parametrize(
    ("file", "data", "cause"),
    [
        ("new", "empty", "no saved games"),
        ("absent/new", None, "no folder"),
        ("letter.txt", None, "not an earlier backup"),
        (None, None, "not an earlier backup"),
        ("new", "damaged", "is damaged"),
    ],
)
def test_a_backup_that_cannot_be_made_changes_nothing(server, tmp_path, file, data, cause):
    (tmp_path / "damaged").mkdir()
    for name in ("letter.txt", f"damaged/{FILE_NAME}"):
        (tmp_path / name).write_text("Dear Bo,\n" * 200)

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}

    before = contents()
    target = tmp_path / file if file else server.data / FILE_NAME
    done = back_up(target, tmp_path / data if data else server.data)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr
    assert contents() == before
