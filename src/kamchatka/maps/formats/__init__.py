"""The map formats: a reader for each, and what they share."""
