"""Keeping games on disk, and bringing them back."""
