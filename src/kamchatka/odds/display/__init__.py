"""Answers as text, HTML, CSV and pictures."""
