"""The bots at a served table."""
