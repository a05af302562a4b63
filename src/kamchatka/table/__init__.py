"""Served games: who sits where, what each device may see, bots, and storage. No HTTP."""
