"""The bots that plan a whole turn: `medium`, `hard` and `expert`."""
