"""Puzzles: positions whose best plan is proven, and the marking of a player's plan. Private."""
