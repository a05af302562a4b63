"""The ways to win, a module for each. `registry` lists them."""
