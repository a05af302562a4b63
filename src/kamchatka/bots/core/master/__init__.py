"""The bot `master`: its setup, its lookahead, and an evaluation that follows routes."""
