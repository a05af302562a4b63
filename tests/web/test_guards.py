import json
import socket
from contextlib import ExitStack

import httpx
import pytest
from web.gathering import gathered, sit
from web.serving import PATIENCE, Server, front, plan_of, record_of, token_of
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosedError
from websockets.uri import parse_uri

from kamchatka.web.socket.admission import MOST_FOR_A_SEAT, MOST_SPECTATORS

TABLE = {"plan": plan_of("A", "B"), "token": token_of("Ann")}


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
    with Server(own_server.data, *options, "--bot", "mine=greedy") as server:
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


def test_a_full_server_turns_visitors_away_until_one_leaves_but_never_the_host(tmp_path):
    with Server(tmp_path, constants={"web.socket.admission.MOST_CONNECTIONS": 2}) as server:
        id = server.invite("A", "B")
        with server.join(id, "Ann") as ann:
            with server.join(id, "Bo"), server.join(id, "Cy") as cy, server.join(id) as host:
                assert cy.received == [
                    {
                        "type": "gone",
                        "message": "This server is at its limit of 2 connections",
                        "message_words": {
                            "key": "server-too-many-connections",
                            "args": {"most": 2},
                        },
                        "for_now": True,
                    }
                ]
                assert host.company["manages"]
                ann.catch_up()
            ann.until(lambda message: message.get("spectators") == 1)
            with server.join(id, "Cy") as cy:
                assert cy.company["spectators"] == 2


def test_visitors_cannot_keep_the_server_replaying_a_game(tmp_path):
    with Server(tmp_path, constants={"web.access.VISITORS_PACE": (0, 2)}) as server:
        with gathered(server) as (id, _):
            pass
        answers = []
        while "gone" not in answers:
            with server.join(id, "Di") as di:
                answers.append(di.received[-1]["type"])
            assert len(answers) < 50
        assert answers[:2] == ["update"] * 2
        with server.join(id, "Bo") as bo, server.join(id, "Di") as di:
            assert bo.update["version"] == di.update["version"]


def test_a_line_that_has_gone_dead_is_closed_and_shown_as_offline(tmp_path):
    constants = {"web.server.HEARTBEAT_SECONDS": 1}
    with Server(tmp_path, constants=constants) as server:
        id = server.invite("A", "B")
        with server.join(id, "Bo") as bo:
            sit(bo, "Bo")
        with (
            server.join(id, "Ann") as ann,
            socket.create_connection(("127.0.0.1", server.port)) as line,
        ):
            # A handshake, and then silence.
            uri = parse_uri(f"ws://127.0.0.1:{server.port}/api/games/{id}/socket")
            dead = ClientProtocol(uri, subprotocols=["kamchatka", f"token.{token_of('Bo')}"])
            line.sendall(dead.connect().serialize())
            ann.until(lambda message: (message["present"], message["spectators"]) == (["Bo"], 1))
            ann.until(lambda message: message["present"] == [])
            line.settimeout(PATIENCE)
            assert b"keepalive ping timeout" in line.makefile("rb").read()
