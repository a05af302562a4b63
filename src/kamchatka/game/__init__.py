"""The game as programs see it. Its public names are exported by `kamchatka` itself."""
