"""What the commands `odds`, `needed` and `table` share."""
