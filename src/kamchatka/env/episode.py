"""One game as a learner plays it: by numbered actions, and without events until they are read."""

from typing import Any

from gymnasium.error import ResetNeeded

from kamchatka.bots.core.playout import play_around
from kamchatka.bots.core.policy import Policy
from kamchatka.bots.protocol import Bot
from kamchatka.engine import referee
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import NONE, OVER, ROUND_LIMIT
from kamchatka.engine.projection import live_window
from kamchatka.env.codec import Codec, Observation
from kamchatka.env.core import features
from kamchatka.game.encoding import decode
from kamchatka.game.game import Game
from kamchatka.game.internal import playthrough_of, setting_of


class Episode:
    """Takes over `game`, which then lags behind `state` by the moves in `_unlogged`."""

    def __init__(
        self, codec: Codec, game: Game, max_rounds: int, shaping: float, opened: int = NONE
    ) -> None:
        self.state = playthrough_of(game).state.copy()
        self.max_rounds = max_rounds
        self._codec = codec
        self._game = game
        self._shaping = shaping
        self._opened = opened
        self._unlogged: list[Action] = []
        self._mask: bytearray | None = None

    def observe(self, seat: int) -> Observation:
        # A move that is half made is the mover's secret.
        opened = self._opened if seat == self.state.to_move() else NONE
        return self._codec.observation(live_window(self.state, seat), opened, self.mask(seat))

    def mask(self, seat: int) -> bytearray:
        numbering = self._codec.numbering
        if seat != self.state.to_move():
            return bytearray(numbering.size)
        if self._mask is None:
            self._mask = numbering.mask(live_window(self.state, seat), self._opened)
        return self._mask

    def act(self, action: object) -> None:
        """Take an action for the seat to move, or raise `IllegalMove` and change nothing."""
        seat = self.state.to_move()
        window = live_window(self.state, seat)
        number = self._codec.legal_number(window, self._opened, self.mask(seat), action)
        move = self._codec.numbering.move(window, self._opened, number)
        if move is not None:
            referee.apply(self.state, move)
            self._unlogged.append(move)
        self._opened = number if move is None else NONE
        self._mask = None

    def let_policies_play(self, policies: list[Policy | None], learner: int) -> None:
        play_around(self.state, policies, learner, self.max_rounds, self._unlogged)
        self._mask = None

    def let_bot_move(self, bot: Bot) -> None:
        game = self._logged()
        mover = game.to_move
        game.play(bot.choose(game.view(mover)), by=mover)
        self.state, self._mask = playthrough_of(game).state.copy(), None

    def is_terminated(self, seat: int) -> bool:
        return self.state.phase == OVER or not self.state.is_playing(seat)

    def is_truncated(self, seat: int) -> bool:
        is_late = self.state.round > self.max_rounds or self.state.ending == ROUND_LIMIT
        return is_late and self.state.is_playing(seat)

    def is_done(self, seat: int) -> bool:
        return self.is_terminated(seat) or self.state.round > self.max_rounds

    def score(self, seat: int) -> float:
        """The result, or until there is one, the potential. A reward is a change in this."""
        if self.is_terminated(seat):
            return 1.0 if seat in self.state.winners else -1.0
        return self._shaping * features.standing(self.state, seat) if self._shaping else 0.0

    def game(self) -> Game:
        return self._logged().copy()

    def __reduce__(self) -> tuple[Any, ...]:
        settings = self.max_rounds, self._shaping, self._opened
        return Episode, (self._codec, self._logged(), *settings)

    def _logged(self) -> Game:
        """The game, brought up to date. It has the state's generator, so it rolls the same dice."""
        for action in self._unlogged:
            self._game.play(decode(setting_of(self._game), action))
        self._unlogged.clear()
        return self._game


def begun(episode: Episode | None) -> Episode:
    """An environment's episode. Raises `ResetNeeded` if it has none."""
    if episode is None:
        raise ResetNeeded("there is no game yet: call reset()")
    return episode
