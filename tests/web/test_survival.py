import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from web.serving import COMMAND, PATIENCE, front

from kamchatka.table.storage.database import FILE_NAME


def test_a_killed_server_resumes_mid_battle(own_server):
    players = [{"name": "Ann"}, {"name": "Bo", "defence": "ask"}, {"name": "Cy"}]
    id = own_server.set_up(front(players=players))
    with own_server.join(id) as client:
        client.play("Ann", "attack alaska kamchatka")
        client.play("Bo", "defend 2")
        client.play("Ann", "attack alaska kamchatka 2")
        before = client.update
        own_server.kill()
    own_server.start()
    with own_server.join(id) as client:
        assert before["view"]["phase"] == "defend"
        for part in ("version", "view", "offers", "actor"):
            assert client.update[part] == before[part]
        client.play("Bo", "defend 1")
        [roll] = client.update["events"][0]["rolls"]
    assert (len(roll["attacker"]), len(roll["defender"])) == (2, 1)


def test_a_killed_server_resumes_mid_bot_turn(own_server):
    id = own_server.create("A:easy", "B:easy", "C:easy", setup="auto")
    with own_server.join(id) as client:
        seen = client.until(lambda m: any(e["event"] == "fought" for e in m["events"]))
        own_server.kill()
    own_server.start()
    saved = own_server.game(id)
    told = [event["text"] for message in client.received[1:] for event in message["events"]]
    assert [e.describe(saved.board) for e in saved.view().history][: len(told)] == told
    with own_server.join(id) as client:
        assert client.update["version"] == len(saved.steps) >= seen["version"]
        client.until(lambda message: message["version"] == len(saved.steps) + 5)


def test_reconnecting_during_the_bots_turns_never_stops_them(server):
    id = server.create(*(f"{name}:easy" for name in "ABCDEF"), setup="auto")
    for _ in range(100):
        with server.join(id) as client:
            client.until(lambda message: message["type"] != "company")
            assert [each for each in client.received if each["type"] == "warning"] == []
            if client.update["view"]["winners"]:
                break


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_killing_the_bots_worker_goes_unnoticed(own_server):
    id = own_server.create("A:expert", "B:expert", "C:expert", setup="auto")
    with own_server.join(id) as client:
        client.until(lambda message: message["version"] >= 2)
        pid = own_server.process.pid
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        workers = [n for n in children if b"spawn_main" in Path(f"/proc/{n}/cmdline").read_bytes()]
        assert workers
        for worker in workers:
            os.kill(int(worker), signal.SIGKILL)
        client.until(lambda message: message["type"] == "warning" or message["version"] >= 30)
        assert client.received[-1]["type"] == "update"


def refusal(*arguments):
    done = subprocess.run([*COMMAND, *arguments], capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    return done.stderr


def test_a_busy_port_is_named(server, tmp_path):
    assert f"Port {server.port} is in use" in refusal(
        "--port", str(server.port), "--data", tmp_path
    )


def test_a_damaged_database_is_named_and_kept(tmp_path):
    (tmp_path / FILE_NAME).write_text("a shopping list\n" * 100)
    assert "damaged" in refusal("--port", "0", "--data", tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "a shopping list\n" * 100


@pytest.mark.skipif(sys.platform != "linux", reason="needs XDG folders and a shell")
def test_the_bare_command_serves_opens_the_browser_and_stops_at_ctrl_c(tmp_path):
    # On any free port, since somebody may be playing on the usual one.
    script = "from kamchatka.cli import main, serve; serve.command.params[0].default = 0; main([])"
    environment = os.environ | {"BROWSER": "echo opened %s", "XDG_DATA_HOME": str(tmp_path)}
    arguments = [sys.executable, "-c", script]
    with subprocess.Popen(arguments, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            first, _, opened = (process.stdout.readline().split() for _ in range(3))
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()
    assert opened == ["opened", first[-1]]
    assert first[-1].startswith("http://127.0.0.1:")
    assert (tmp_path / "kamchatka" / FILE_NAME).exists()
