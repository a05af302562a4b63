"""Advice on a position: the best turn, and answers to questions."""
