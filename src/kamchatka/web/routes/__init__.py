"""The HTTP routes, as docs/protocol.md describes them."""
