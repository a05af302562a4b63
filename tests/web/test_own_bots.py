import signal
import subprocess
import time

import pytest
from web.serving import COMMAND, PATIENCE, Server, front

from kamchatka.table.bots.own_bots import THINKING_SECONDS

BOTS = """
from kamchatka.game.moves import SetDefence

class Historian:
    def choose(self, view):
        kinds = [event.to_dict()["event"] for event in view.history]
        return "resign" if "fought" in kinds else "?"

class Crasher:
    def choose(self, view):
        raise KeyError("no idea")

class Cheat:
    def choose(self, view):
        return "place alaska 1"

class Sleeper:
    def choose(self, view):
        __import__("time").sleep(600)

class Sleeper:
    def choose(self, view):
        open(__file__ + ".asleep", "w").close()
        __import__("time").sleep(600)

class Ditherer:
    def choose(self, view):
        return SetDefence("ask")
"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("bots") / "mine.py"
    path.write_text(BOTS)
    return path


@pytest.fixture(scope="module")
def host(file):
    names = ("Historian", "Crasher", "Cheat", "Ditherer")
    options = [f"--bot={name.lower()}={file}:{name}" for name in names]
    running = Server(
        file.parent, *options, "--bot=deep=expert:50", f"--bot=master={file}:Historian"
    )
    yield running
    running.kill()


def play_a_round(server, kind):
    """Ann rolls once and ends her turn. Gives the game and the notices after Bo's."""
    id = server.set_up(front(), seats=f"human {kind} human")
    with server.join(id) as client:
        for move in ("attack alaska kamchatka 3", "end"):
            assert client.play("Ann", move)["type"] == "done"
        # A strong bot may win outright, and then nobody is to move.
        client.until(lambda message: "view" in message and message["view"]["to_move"] != "Bo")
    notices = [each["message"] for each in client.received if each["type"] == "warning"]
    return server.game(id), notices


def test_only_names_are_offered_and_taken(host, file):
    options = host.http.get("/api/options")
    assert options.json()["own_bots"] == [
        "historian",
        "crasher",
        "cheat",
        "ditherer",
        "deep",
        "master",
    ]
    assert file.name not in options.text
    assert host.game(host.create("Ann", "Bo:cheat")).tags["seats"] == "human user:cheat"
    seats = [{"name": "Ann"}, {"name": "Bo", "bot": f"{file}:Cheat"}]
    assert host.http.post("/api/games", json={"seats": seats}).status_code == 400


def test_a_hosts_bot_may_still_be_called_master(host):
    assert "master" not in host.http.get("/api/options").json()["bots"]
    seats = [{"name": "Ann"}, {"name": "Bo", "bot": "master", "character": "any"}]
    id = host.http.post("/api/games", json={"seats": seats, "rated": True}).json()["id"]
    assert host.game(id).tags["seats"] == "human user:master"
    with host.join(id) as client:
        assert client.received[0]["table"]["rated"] is False


def test_a_bot_sees_the_history(host):
    game, notices = play_a_round(host, "user:historian")
    assert (game.is_playing("Bo"), notices) == (False, [])


@pytest.mark.parametrize(
    "kind", ["user:deep", "bot:medium", "bot:hard:raider", "bot:expert", "bot:master:turtle"]
)
def test_the_strong_bots_play(host, kind):
    game, notices = play_a_round(host, kind)
    assert "Bo: place" in game.record()
    assert notices == []


@pytest.mark.parametrize(
    ("name", "cause"),
    [("crasher", "no idea"), ("cheat", "not a legal move"), ("ditherer", "standing orders")],
)
def test_a_failing_bot_gets_a_notice_and_the_game_goes_on(host, name, cause):
    _, notices = play_a_round(host, f"user:{name}")
    assert len(notices) == 3
    assert all(f"{name} (Bo)" in notice and cause in notice for notice in notices)
    assert "plays the seat" in notices[-1]


def test_a_bot_that_hangs_is_given_up_on(file, tmp_path):
    constants = {
        "table.bots.own_bots.THINKING_SECONDS": 0.2,
        "table.bots.own_bots.MOST_FAILURES": 1,
    }
    with Server(tmp_path, f"--bot=sleeper={file}:Sleeper", constants=constants) as server:
        game, [notice] = play_a_round(server, "user:sleeper")
    assert "Bo: place" in game.record()
    assert "0.2 s" in notice
    assert "plays the seat" in notice


def test_ctrl_c_does_not_wait_for_a_bot_that_hangs(file, tmp_path):
    server = Server(tmp_path, f"--bot=sleeper={file}:Sleeper")
    try:
        with server.join(server.set_up(front(), seats="human user:sleeper human")) as client:
            client.play("Ann", "end")
            deadline = time.monotonic() + PATIENCE
            while not file.with_suffix(".py.asleep").exists():
                assert time.monotonic() < deadline
                time.sleep(0.02)
            server.process.send_signal(signal.SIGINT)
            server.process.wait(THINKING_SECONDS - 5)
    finally:
        server.kill()


def test_a_bot_that_is_no_longer_offered_has_a_stand_in(host):
    _, notices = play_a_round(host, "user:gone")
    assert notices == ["This server has no bot called gone, so easy plays Bo."]


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("{file}:Cheat", "give the bot a name"),
        ("Easy={file}:Cheat", "already a bot called Easy"),
        ("mine={file}:Absent", "cannot be started"),
    ],
)
def test_a_bad_bot_stops_the_server_with_its_cause(file, tmp_path, option, cause):
    command = [*COMMAND, "--port=0", f"--data={tmp_path}", "--bot", option.format(file=file)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
