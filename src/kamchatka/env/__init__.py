"""Reinforcement learning: a PettingZoo environment, and `Kamchatka-v0` for Gymnasium."""

try:
    import gymnasium
    import pettingzoo  # type: ignore[import-untyped]
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f"kamchatka.env needs {error.name}: install Kamchatka with its extra 'rl'", name=error.name
    ) from None

from kamchatka.env import kamchatka_v0
from kamchatka.env.encoding import Encoding
from kamchatka.env.policy_bot import PolicyBot
from kamchatka.env.solo import SoloEnv

__all__ = ["Encoding", "PolicyBot", "SoloEnv", "kamchatka_v0"]

gymnasium.register("Kamchatka-v0", entry_point="kamchatka.env:SoloEnv")
if hasattr(pettingzoo, "register"):  # older releases have no registry
    pettingzoo.register("aec", "kamchatka-v0", kamchatka_v0.env)
