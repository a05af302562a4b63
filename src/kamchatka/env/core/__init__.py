"""The environment's hot paths. Compiled with the engine, and not public."""
