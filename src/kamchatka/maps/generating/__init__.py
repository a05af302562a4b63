"""Inventing a board from a seed and a size.

It uses plain Python, and only arithmetic that IEEE 754 fixes exactly, so that every machine makes
the same board: no numpy or shapely, no powers or sines, and no `sum` of floats.
"""
