"""The game for Gymnasium: one seat learns, and bots play the others."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from kamchatka.env import rendering
from kamchatka.env.dealer import DEFAULT_ROUNDS, Dealer, RulesLike, checked_seed
from kamchatka.env.encoding import Observation
from kamchatka.env.episode import Episode
from kamchatka.env.legal_space import LegalDiscrete
from kamchatka.env.rivals import LEARNER, Opponent, Rivals, seat_opponents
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
        self._opponents = seat_opponents(opponents, players)
        defences = [defence, *["most"] * len(self._opponents)]
        self._dealer = Dealer(defences, rules, board, max_rounds, shaping)
        self.encoding = self._dealer.encoding
        self.render_mode = rendering.checked_mode(render_mode)
        self.observation_space = self.encoding._observation_space()
        self.action_space = LegalDiscrete(self.encoding._menu.size)
        self._episode: Episode | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """A seed also fixes the games after this one. `options={"game": game}` starts there."""
        start = self._dealer.start_of(options)
        super().reset(seed=checked_seed(seed))
        self._episode, self._rivals = self._deal(start)
        self.action_space.outdate_sample()
        return self._look(self._episode)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A masked-out action raises `IllegalMove`, and changes nothing."""
        episode = self._begun()
        if episode.is_done(LEARNER) or episode.state.to_move() != LEARNER:
            raise ResetNeeded("the episode is over: call reset()")
        before = episode.score(LEARNER)
        episode.act(self.action_space.renewed(action, self.np_random))
        self._rivals.play(episode)
        observation, info = self._look(episode)
        reward = episode.score(LEARNER) - before
        endings = episode.is_terminated(LEARNER), episode.is_truncated(LEARNER)
        return observation, reward, *endings, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib asks for."""
        return np.frombuffer(self._begun().mask(LEARNER).copy(), np.bool_)

    def game(self) -> Game:
        """A copy of the game so far, with its history and its secrets."""
        return self._begun().game()

    def render(self) -> Any:
        return rendering.render(self.game(), self.render_mode)

    def _begun(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("there is no game yet: call reset()")
        return self._episode

    def _deal(self, start: Game | None) -> tuple[Episode, Rivals]:
        """An episode must have a step, so a game that is lost before it has one is dealt again."""
        for _ in range(MOST_DEALS):
            episode = self._dealer.deal(self.np_random, start)
            rivals = Rivals(self._opponents, self._dealer.rules, self.np_random)
            rivals.play(episode)
            if not episode.is_done(LEARNER):
                return episode, rivals
        raise ValueError(f"the first seat did not get to move in any of {MOST_DEALS} games")

    def _look(self, episode: Episode) -> tuple[Observation, dict[str, Any]]:
        self.action_space.legal = episode.mask(LEARNER)
        if self.render_mode == "human":
            self.render()
        is_won = LEARNER in episode.state.winners
        return episode.observe(LEARNER), {"is_success": is_won} if episode.is_done(LEARNER) else {}
