"""How a server is reached: on the local network, and through a proxy."""

import errno
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from unittest.mock import MagicMock

import pytest
from click.testing import CliRunner
from web.gathering import gathered, play_until
from web.serving import PATIENCE, Server, token_of
from websockets.exceptions import InvalidStatus

from kamchatka.cli import main
from kamchatka.web import addresses

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
  access_log access.log;
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t;
  scgi_temp_path t;
  server {{
    listen 127.0.0.1:{outer} ssl;
    ssl_certificate cert.pem;
    ssl_certificate_key key.pem;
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
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem "
    "-out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
)


def serve_on_lan(monkeypatch, error, address):
    """The command's result, the probe and the server: all mocks, so that nothing is sent."""
    sockets, serve = MagicMock(), MagicMock()
    probe = sockets.socket.return_value.__enter__.return_value
    probe.connect_ex.return_value, probe.getsockname.return_value = error, (address, 5000)
    monkeypatch.setattr(addresses, "socket", sockets)
    monkeypatch.setattr("kamchatka.web.server.serve", serve)
    return CliRunner().invoke(main, ["serve", "--lan", "--no-open"]), probe, serve


def test_the_lan_address_is_found_without_sending_anything(monkeypatch):
    _, probe, serve = serve_on_lan(monkeypatch, 0, "192.0.2.7")
    assert [call[0] for call in probe.method_calls] == ["connect_ex", "getsockname"]
    host = serve.call_args.args[0].host
    assert addresses.origins(host, 4283, None)[0] == "http://192.0.2.7:4283"


@pytest.mark.parametrize(
    ("error", "address"), [(errno.ENETUNREACH, "0.0.0.0"), (0, "0.0.0.0"), (0, "127.0.0.1")]
)
def test_without_a_network_lan_says_what_to_do(monkeypatch, error, address):
    result, _, serve = serve_on_lan(monkeypatch, error, address)
    assert (result.exit_code, serve.called) == (2, False)
    assert "No local network was found" in result.stderr


@pytest.mark.parametrize("url", ["risk.invalid", "ftp://a.invalid", "https://a.invalid/risk", ""])
def test_a_public_url_is_an_origin(url):
    assert addresses.public_origin("HTTPS://Risk.invalid:443/") == "https://risk.invalid"
    with pytest.raises(ValueError, match="--public-url: expected an address"):
        addresses.public_origin(url)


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
def test_a_game_is_played_through_a_tls_proxy(tmp_path):
    outer, inner = free_ports()
    public = f"https://127.0.0.1:{outer}"
    (tmp_path / "nginx.conf").write_text(NGINX.format(outer=outer, inner=inner))
    subprocess.run(CERTIFY.split(), cwd=tmp_path, capture_output=True, check=True)
    tls = ssl.create_default_context(cafile=tmp_path / "cert.pem")
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path, "--public-url", public, port=inner, tls=tls))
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
        for origin in ("https://elsewhere.invalid", public.replace("https", "http")):
            with pytest.raises(InvalidStatus), server.join(id, origin=origin):
                pass
        signed_in = server.visitor.post("/api/host", json={"token": server.token})
        assert "Secure" in signed_in.headers["set-cookie"]
        assert server.visitor.get("/api/games").status_code == 200
    logged = (tmp_path / "access.log").read_text()
    assert "/api/tables" in logged
    assert server.token not in logged
    assert token_of("Bo") not in logged
