"""The PettingZoo environment. Its version changes if observations, actions or rewards do."""

from typing import Any

from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from kamchatka.env.aec import KamchatkaEnv

__all__ = ["env", "raw_env"]

raw_env = KamchatkaEnv


def env(**options: Any) -> Any:
    """`raw_env(**options)`, wrapped so that PettingZoo checks the order of calls."""
    return _InOrder(raw_env(**options))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    def last(self, observe: bool = True) -> Any:
        """The inherited one forwards five attributes one by one, which is slow."""
        return self.env.last(observe) if self.agents else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)
