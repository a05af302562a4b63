"""The coach over HTTP: hints at a table, the analysis board, and reviews."""
