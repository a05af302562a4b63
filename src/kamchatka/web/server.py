"""Running the application on a port."""

import errno
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from kamchatka.table.own_bots import OwnBots
from kamchatka.table.store import Store
from kamchatka.web.app import create_app
from kamchatka.web.protocol import MAX_MESSAGE_BYTES

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
_EVERY_ADDRESS = ("0.0.0.0", "::")


def serve(
    host: str,
    port: int,
    data: Path,
    on_ready: Callable[[str], None],
    own_bots: OwnBots | None = None,
) -> None:
    """Serve until interrupted. `on_ready` gets the address once a browser can connect to it."""
    with _listen(host, port) as listener, closing(Store(data)) as store:
        port = listener.getsockname()[1]
        names = _LOOPBACK_NAMES if host in _EVERY_ADDRESS else (host, *_LOOPBACK_NAMES)
        origins = [_origin(name, port) for name in names]
        config = uvicorn.Config(
            create_app(store, origins, own_bots),
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            ws_max_size=MAX_MESSAGE_BYTES,
            timeout_graceful_shutdown=2,
        )
        on_ready(origins[0])
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise OSError(
                f"Port {port} is in use. If Kamchatka is running already, it is at "
                f"{_origin(host, port)}; otherwise choose another port with --port"
            ) from None
        raise OSError(f"Cannot listen on {host}, port {port}: {error.strerror or error}") from None
    # asyncio leaves Nagle's algorithm on for such a socket, which delays a second message 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _origin(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    return f"http://{name}" if port == 80 else f"http://{name}:{port}"
