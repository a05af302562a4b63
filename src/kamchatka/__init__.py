"""Kamchatka."""
