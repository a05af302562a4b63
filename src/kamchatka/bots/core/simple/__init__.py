"""The bots that do not search: `random`, `greedy` and `easy`."""
