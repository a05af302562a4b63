"""A table's WebSocket: what a browser may send, and what it is told."""
