"""How `master` values a board: the usual features, those of routes, and a deeper network."""
