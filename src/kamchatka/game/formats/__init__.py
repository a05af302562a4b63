"""Positions and records as text."""
