"""Trains the bot `master`."""
