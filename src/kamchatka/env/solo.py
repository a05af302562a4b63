"""The game for Gymnasium: one seat learns, and bots play the others."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from kamchatka.env import rendering
from kamchatka.env.codec import Observation
from kamchatka.env.encoding import Encoding
from kamchatka.env.episode import Episode, begun
from kamchatka.env.episode_factory import DEFAULT_ROUNDS, EpisodeFactory, RulesLike, checked_seed
from kamchatka.env.legal_space import LegalDiscrete
from kamchatka.env.opponents import LEARNER, Opponent, Opponents, checked_opponents
from kamchatka.game.game import Game
from kamchatka.maps.loading import BoardLike

MOST_DEALS = 1000


class SoloEnv(gymnasium.Env[Any, Any]):
    """`player_0` against `opponents`: a bot or a built-in bot's name, or a list of those.

    The other options are those of `kamchatka_v0.raw_env`.
    """

    metadata = rendering.METADATA
    action_space: LegalDiscrete

    def __init__(
        self,
        *,
        opponents: Opponent | Sequence[Opponent] = "easy",
        players: int | None = None,
        rules: RulesLike = None,
        board: BoardLike = "classic",
        defence: str = "most",
        max_rounds: int = DEFAULT_ROUNDS,
        shaping: float = 0.0,
        render_mode: str | None = None,
    ) -> None:
        self._opponents = checked_opponents(opponents, players)
        defences = [defence, *["most"] * len(self._opponents)]
        self._factory = EpisodeFactory(defences, rules, board, max_rounds, shaping)
        codec = self._factory.codec
        self.encoding = Encoding(codec.board)
        self.render_mode = rendering.checked_mode(render_mode)
        self.observation_space = codec.observation_space()
        self.action_space = LegalDiscrete(codec.numbering.size)
        self._episode: Episode | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed also fixes the games after this one. `options={"game": game}` starts there."""
        start = self._factory.start_of(options)
        super().reset(seed=checked_seed(seed))
        self._episode, self._seated = self._deal(start)
        self.action_space.outdate_sample()
        return self._observe(self._episode)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A masked-out action raises `IllegalMove`, and changes nothing."""
        episode = begun(self._episode)
        if episode.is_done(LEARNER) or episode.state.to_move() != LEARNER:
            raise ResetNeeded("the episode is over: call reset()")
        before = episode.score(LEARNER)
        episode.act(self.action_space.renewed(action, self.np_random))
        self._seated.play(episode)
        observation, info = self._observe(episode)
        reward = episode.score(LEARNER) - before
        endings = episode.is_terminated(LEARNER), episode.is_truncated(LEARNER)
        return observation, reward, *endings, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib asks for."""
        return np.frombuffer(begun(self._episode).mask(LEARNER).copy(), np.bool_)

    def game(self) -> Game:
        """A copy of the game so far, with its history and its secrets."""
        return begun(self._episode).game()

    def render(self) -> Any:
        return rendering.render(self.game(), self.render_mode)

    def _deal(self, start: Game | None) -> tuple[Episode, Opponents]:
        """Start an episode. A game that is lost before the learner's first step is dealt again."""
        for _ in range(MOST_DEALS):
            episode = self._factory.new_episode(self.np_random, start)
            seated = Opponents(self._opponents, self._factory.rules, self.np_random)
            seated.play(episode)
            if not episode.is_done(LEARNER):
                return episode, seated
        raise ValueError(f"the first seat did not get to move in any of {MOST_DEALS} games")

    def _observe(self, episode: Episode) -> tuple[Observation, dict[str, Any]]:
        self.action_space.legal = episode.mask(LEARNER)
        if self.render_mode == "human":
            self.render()
        is_won = LEARNER in episode.state.winners
        return episode.observe(LEARNER), {"is_success": is_won} if episode.is_done(LEARNER) else {}
