"""Each player's chance of winning."""
