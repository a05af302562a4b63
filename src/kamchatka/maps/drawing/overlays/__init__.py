"""What is drawn over land and sea: lanes, tokens, names and decorations."""
