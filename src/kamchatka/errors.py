"""The errors for bad input. Each is a `ValueError` whose message names the cause."""


class IllegalMove(ValueError):
    """A move that cannot be read, or that breaks a rule. The game is as it was."""


class InvalidBoard(ValueError):
    """A board that cannot be found, read or played on."""


class InvalidPosition(ValueError):
    """A position that cannot be read, or that no game could be in."""


class InvalidRecord(ValueError):
    """A damaged record, or one in a newer format."""
