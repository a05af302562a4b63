"""The addresses at which a server is reached."""

import ipaddress
import socket
from urllib.parse import urlsplit

from kamchatka import reading

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
_EVERY_ADDRESS = ("0.0.0.0", "::")
_USUAL_PORTS = {"http": 80, "https": 443}


def origin(host: str, port: int, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" + ("" if port == _USUAL_PORTS[scheme] else f":{port}")


def origins(host: str, port: int, public: str | None) -> list[str]:
    """The origins that the server answers to. Links use the first."""
    names = _LOOPBACK_NAMES if host in _EVERY_ADDRESS else (host, *_LOOPBACK_NAMES)
    return [*filter(None, [public]), *(origin(name, port) for name in names)]


def public_origin(url: str) -> str:
    """The origin of `--public-url`, as a browser would write it."""
    with reading.at("--public-url"):
        parts = urlsplit(url)
        has_more = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if parts.scheme not in _USUAL_PORTS or not parts.hostname or has_more:
            raise ValueError(
                f"expected an address with no path, such as https://risk.example.org, "
                f"not {reading.quoted(url)}"
            )
        host = parts.hostname.encode("idna").decode()
        return origin(host, parts.port or _USUAL_PORTS[parts.scheme], parts.scheme)


def lan_address() -> str:
    """This machine's address on its network. Connecting a datagram socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # The multicast group of local discovery has a route even where the internet has none.
        is_routed = probe.connect_ex(("224.0.0.251", 9)) == 0
        address = ipaddress.ip_address(probe.getsockname()[0])
    if not is_routed or address.is_loopback or address.is_unspecified:
        raise OSError("No local network was found. Join one, or give its address with --host")
    return str(address)
