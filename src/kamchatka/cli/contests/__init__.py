"""What the commands `match`, `compare` and `tournament` share."""
