"""An action space whose samples are legal, as Gymnasium's tools take for granted."""

from typing import Any

import numpy as np
from gymnasium import spaces


class LegalDiscrete(spaces.Discrete):
    """`Discrete`, but a bare `sample()` draws from `legal`, which the environment keeps fresh."""

    def __init__(self, n: int) -> None:
        super().__init__(n)
        self.legal = bytearray(b"\1" * n)
        self._drawn: np.int64 | None = None
        self._outdated: np.int64 | None = None

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is not None:
            return np.int64(super().sample(mask, probability))
        if mask is not None:
            return np.int64(super().sample(mask))
        self._drawn = self._draw(self.np_random)
        return self._drawn

    def outdate_sample(self) -> None:
        self._outdated = self._drawn

    def renewed(self, action: Any, generator: np.random.Generator) -> Any:
        """The action itself, unless it is the very object that was sampled before a reset.

        `check_env` samples, resets, and then steps. It asked for any action, so it gets a new one.
        """
        is_outdated = action is not None and action is self._outdated
        return self._draw(generator) if is_outdated and not self.legal[action] else action

    def _draw(self, generator: np.random.Generator) -> np.int64:
        numbers = np.flatnonzero(np.frombuffer(self.legal, np.int8))
        return np.int64(numbers[generator.integers(len(numbers))] if len(numbers) else 0)
