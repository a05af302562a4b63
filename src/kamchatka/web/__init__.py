"""The game in the browser: the server, its wire protocol, and the client in static/."""

from typing import Any

Json = dict[str, Any]
