"""The game in a terminal: what `play` and `replay` show, and what they read."""
