import json
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import pytest
from web.gathering import gathered, play_until
from web.serving import PATIENCE, Server, front, plan_of, record_of, token_of
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from kamchatka.web import addresses
from kamchatka.web.connection import MOST_FOR_A_SEAT, MOST_SPECTATORS

TABLE = {"plan": plan_of("A", "B"), "token": token_of("Ann")}
NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log access.log;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
  scgi_temp_path t;
  server {{
    listen 127.0.0.1:{outer};
    location / {{
      proxy_pass http://127.0.0.1:{inner};
      proxy_http_version 1.1;
      proxy_set_header Host $http_host;
      proxy_set_header Upgrade $http_upgrade;
      proxy_set_header Connection "upgrade";
      proxy_set_header X-Forwarded-For $remote_addr;
    }}
  }}
}}
"""


@contextmanager
def serving(*arguments, **options):
    running = Server(*arguments, **options)
    try:
        yield running
    finally:
        running.kill()


@pytest.mark.parametrize(
    "headers",
    [{}, {"x-forwarded-for": "127.0.0.1"}, {"authorization": f"Bearer {token_of('Ann')}"}],
)
def test_a_visitor_is_not_the_host_even_on_loopback(server, headers):
    id = server.create("Ann", "Bo")
    for method, path, body in [
        ("GET", "/api/games", None),
        ("POST", "/api/games", json.dumps(plan_of("A", "B"))),
        ("POST", "/api/tables", json.dumps(TABLE)),
        ("POST", "/api/records", record_of(front())),
        ("POST", "/api/boards", "{}"),
        ("GET", f"/api/games/{id}/record", None),
        ("GET", f"/api/games/{id}/replay", None),
        ("DELETE", f"/api/games/{id}", None),
    ]:
        response = server.visitor.request(method, path, content=body, headers=headers)
        assert (response.status_code, "Only the host" in response.text) == (403, True), path
    with server.join(id, "Ann") as client:
        assert [message["type"] for message in client.received] == ["gone"]


def test_the_printed_token_and_no_other_signs_the_host_in(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as browser:
        assert browser.post("/api/host", json={"token": token_of("Ann")}).status_code == 403
        assert browser.get("/api/host").json() == {"host": False, "creates": False}
        cookie = browser.post("/api/host", json={"token": server.token}).headers["set-cookie"]
        assert "HttpOnly" in cookie
        assert browser.get("/api/games").status_code == 200


def test_the_options_for_a_network(own_server):
    own_server.kill()
    options = "--lan", "--host", "127.0.0.1", "--visitor-tables", "--forget-hosts"
    with serving(own_server.data, *options, "--bot", "mine=greedy") as server:
        assert server.process.stdout.readline().split()[-1] == server.url
        assert "█" in server.process.stdout.readline()
        assert server.visitor.get("/api/games", headers=own_server.as_host).status_code == 403
        assert server.visitor.post("/api/tables", json=TABLE).status_code == 201
        for plan in (plan_of("A", "B:mine"), plan_of("A", "B") | {"board": "../classic.json"}):
            assert (
                server.visitor.post("/api/tables", json=TABLE | {"plan": plan}).status_code == 400
            )
        assert server.invite("A", "B:mine")
        for _ in range(2000):
            if (status := server.visitor.get("/api/games/none/record").status_code) != 404:
                break
        assert status == 429
        assert server.http.get("/api/games/none/record").status_code == 404


@pytest.mark.parametrize("url", ["risk.invalid", "ftp://a.invalid", "https://a.invalid/risk", ""])
def test_a_public_url_is_an_origin(url):
    assert addresses.public_origin("HTTPS://Risk.invalid:443/") == "https://risk.invalid"
    with pytest.raises(ValueError, match="--public-url: expected an address"):
        addresses.public_origin(url)


def test_a_flood_is_refused_and_a_long_message_ends_the_connection(server):
    with gathered(server) as (_, clients):
        bo = clients["Bo"]
        for number in range(100):
            bo.socket.send(json.dumps({"type": "back", "request": str(number)}))
        bo.catch_up()
        assert any(message.get("reason") == "limit" for message in bo.received)
        with pytest.raises(ConnectionClosedError, match="1009"):
            bo.request("say", text="x" * 5000)
        assert clients["Cy"].request("say", text="Still here")["type"] == "done"


def test_a_crowd_is_turned_away_and_keeps_no_player_out(server):
    with gathered(server) as (id, _), ExitStack() as stack:
        for device, room in [("Di", MOST_SPECTATORS), ("Bo", MOST_FOR_A_SEAT - 1)]:
            crowd = [stack.enter_context(server.join(id, device)) for _ in range(room + 1)]
            assert [each.received[-1]["type"] for each in crowd] == ["update"] * room + ["gone"]


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        return a.getsockname()[1], b.getsockname()[1]


def wait_for(port):
    for _ in range(PATIENCE * 50):
        with suppress(ConnectionRefusedError), closing(socket.socket()) as probe:
            return probe.connect(("127.0.0.1", port))
        time.sleep(0.02)
    raise TimeoutError("the proxy did not start")


@pytest.mark.skipif(not shutil.which("nginx"), reason="needs nginx, which scripts/test installs")
def test_a_game_is_played_through_a_proxy(tmp_path):
    outer, inner = free_ports()
    public = f"http://127.0.0.1:{outer}"
    (tmp_path / "nginx.conf").write_text(NGINX.format(outer=outer, inner=inner))
    with ExitStack() as stack:
        server = stack.enter_context(serving(tmp_path, "--public-url", public, port=inner))
        command = ["nginx", "-e", "stderr", "-p", tmp_path, "-c", "nginx.conf"]
        stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
        wait_for(outer)
        assert server.url == public
        assert server.visitor.get("/api/games").status_code == 403
        assert server.http.get("/", headers={"host": "elsewhere.invalid"}).status_code == 403
        with gathered(server) as (id, clients):
            assert clients["Bo"].last("hello")["link"] == f"{public}/games/{id}"
            play_until(clients, lambda view: view["round"] == 2)
        with server.join(id, "Di", origin=public) as spectator:
            assert spectator.update["view"]["round"] == 2
        with pytest.raises(InvalidStatus), server.join(id, origin="http://elsewhere.invalid"):
            pass
    logged = (tmp_path / "access.log").read_text()
    assert "/api/tables" in logged
    assert server.token not in logged
    assert token_of("Bo") not in logged
