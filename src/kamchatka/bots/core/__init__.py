"""How the built-in bots decide, from one seat's window alone. Compiled with the engine."""
