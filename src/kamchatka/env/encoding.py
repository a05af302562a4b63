"""A board's observations and actions, as NumPy arrays and numbers."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import product
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from kamchatka import reading
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import MAX_PLAYERS, NONE, SYMBOLS
from kamchatka.engine.window import Window
from kamchatka.env.core import features
from kamchatka.env.core.menu import SETS, Menu
from kamchatka.env.refusals import why_masked
from kamchatka.errors import IllegalMove
from kamchatka.game.encoding import decode
from kamchatka.game.moves import Move
from kamchatka.game.view import View
from kamchatka.maps.internal import data_of
from kamchatka.maps.loading import BoardLike, load_board

Observation = dict[str, NDArray[Any]]

_AMOUNTS = ("one", "half", "all")
_OCCUPATIONS = ("least", "quarter", "half", "three-quarters", "all")


class Encoding:
    """How a board is shown to a learner. It is the same for all rules and numbers of players."""

    def __init__(self, board: BoardLike = "classic") -> None:
        self.board = load_board(board)
        self._menu = Menu(data_of(self.board).topology)

    @cached_property
    def actions(self) -> tuple[str, ...]:
        """The name of each action, by its number."""
        return tuple(" ".join(words) for words in self._action_words())

    @property
    def columns(self) -> dict[str, tuple[str, ...]]:
        """The names along the last axis of each array from `split`."""
        return {
            "territories": features.TERRITORY_COLUMNS,
            "players": features.PLAYER_COLUMNS,
            "game": features.GAME_COLUMNS,
        }

    @property
    def edge_index(self) -> NDArray[np.int64]:
        """The directed borders, as a row of sources and one of targets, in the attacks' order."""
        return np.array([list(self._menu.sources), list(self._menu.targets)], np.int64)

    @property
    def continent_index(self) -> NDArray[np.int64]:
        """Each territory's continent, by its place in `board.continents`."""
        return np.array(list(self._menu.board.continent), np.int64)

    def split(self, vector: Any) -> dict[str, Any]:
        """Views of a vector, or of a batch, as `territories`, `players` and `game`.

        It may be a NumPy array, or a tensor that slices and reshapes like one.
        """
        board = self._menu.board
        shape = tuple(getattr(vector, "shape", ()))
        if shape[-1:] != (features.length(board),):
            raise ValueError(
                f"expected observation['observation'], with {features.length(board)} numbers on its"
                f" last axis, not {f'the shape {shape}' if shape else type(vector).__name__}"
            )
        players, game = features.players_start(board), features.game_start(board)
        return {
            "territories": vector[..., :players].reshape(*shape[:-1], board.size, -1),
            "players": vector[..., players:game].reshape(*shape[:-1], MAX_PLAYERS, -1),
            "game": vector[..., game:],
        }

    def observe(self, view: View, *, after: int | None = None) -> Observation:
        """What the environment shows this player; `after` is the first of a move's two actions."""
        window, opened = self._situation(view, after)
        return self._observation(window, opened, self._menu.mask(window, opened))

    def move(self, view: View, action: int, *, after: int | None = None) -> Move | None:
        """The move for an action, or None if it is the first of two. Raises `IllegalMove`."""
        window, opened = self._situation(view, after)
        made = self._checked_move(window, opened, action)
        return None if made is None else decode(view._setting, made)

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, (self.board,)

    def __deepcopy__(self, memo: object) -> "Encoding":
        return self

    def __repr__(self) -> str:
        sizes = f"{features.length(self._menu.board)} numbers, {self._menu.size} actions"
        return f"<Encoding of {self.board.name}: {sizes}>"

    def _observation_space(self) -> spaces.Dict:
        vector = spaces.Box(0, 1, (features.length(self._menu.board),), np.float32)
        mask = spaces.Box(0, 1, (self._menu.size,), np.int8)
        return spaces.Dict({"observation": vector, "action_mask": mask})

    def _observation(self, window: Window, opened: int, mask: bytearray) -> Observation:
        vector: Any = features.observe(window, self._menu, opened)
        return {
            "observation": np.frombuffer(vector).astype(np.float32),
            "action_mask": np.frombuffer(mask.copy(), np.int8),
        }

    def _checked_move(self, window: Window, opened: int, action: object) -> Action | None:
        number = self._legal_number(window, opened, self._menu.mask(window, opened), action)
        return self._menu.move(window, opened, number)

    def _legal_number(self, window: Window, opened: int, mask: bytearray, action: Any) -> int:
        try:
            number = index(action)
        except TypeError:
            number = NONE
        if isinstance(action, bool) or not 0 <= number < len(mask):
            raise IllegalMove(
                f"An action is a whole number from 0 to {len(mask) - 1}, "
                f"not {reading.quoted(action)}"
            )
        if not mask[number]:
            reason = why_masked(self._menu, window, opened, number)
            raise IllegalMove(f"Action {number} ({self.actions[number]}) is masked out. {reason}")
        return number

    def _situation(self, view: View, after: int | None) -> tuple[Window, int]:
        if not isinstance(view, View) or view.me is None:
            raise ValueError(f"expected a player's view, not {reading.quoted(view)}")
        if view.board != self.board:
            raise ValueError(
                f"the actions and observations are those of the board {self.board.name}, "
                f"but the game is on another, {view.board.name}"
            )
        if after is None:
            return view._window, NONE
        if self._checked_move(view._window, NONE, after) is not None:
            raise IllegalMove(f"Action {after} ({self.actions[after]}) is a whole move by itself")
        return view._window, index(after)

    def _action_words(self) -> Iterator[tuple[str, ...]]:
        lands: Mapping[str, Any] = self.board.territories
        yield from product(["pick"], lands)
        yield from product(["place"], lands, _AMOUNTS)
        yield from (("trade", *(SYMBOLS[symbol] for symbol in symbols)) for symbols in SETS)
        for source, land in lands.items():
            for target in land.neighbours:
                yield "blitz", source, target
                yield from product(["attack"], [source], [target], "123")
        yield from product(["defend"], "123")
        yield from product(["occupy"], _OCCUPATIONS)
        yield from product(["fortify-from"], lands)
        yield from product(["fortify-to"], lands, _AMOUNTS)
        yield ("end",)
