"""Users' bots, each in a process of its own."""
