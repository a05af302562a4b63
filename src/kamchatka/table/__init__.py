"""Served games: who sits where, what each screen may see, bots, and storage. No HTTP."""
