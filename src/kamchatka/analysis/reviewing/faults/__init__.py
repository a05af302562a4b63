"""What made a turn worse than the coach's, and what that costs."""
