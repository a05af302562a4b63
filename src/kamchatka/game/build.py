"""Whether this installation runs the compiled engine."""

from kamchatka.engine import referee

IS_COMPILED = not str(referee.__file__).endswith(".py")
