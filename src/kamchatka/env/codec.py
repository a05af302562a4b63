"""Between a seat's window and a learner's arrays and numbers. `Encoding` is its public face."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from kamchatka import reading
from kamchatka.engine.actions import Action
from kamchatka.engine.codes import NONE, SYMBOLS
from kamchatka.engine.window import Window
from kamchatka.env.core import features
from kamchatka.env.core.numbering import SETS, ActionNumbering
from kamchatka.env.refusals import why_masked
from kamchatka.errors import IllegalMove
from kamchatka.maps import Board
from kamchatka.maps.internal import data_of

Observation = dict[str, NDArray[Any]]

_AMOUNTS = ("one", "half", "all")
_OCCUPATIONS = ("least", "quarter", "half", "three-quarters", "all")


class Codec:
    """Makes observations and reads actions, for one board."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.numbering = ActionNumbering(data_of(board).topology)
        self.length = features.length(self.numbering.board)

    @cached_property
    def action_names(self) -> tuple[str, ...]:
        return tuple(" ".join(words) for words in self._action_words())

    def observation_space(self) -> spaces.Dict:
        vector = spaces.Box(0, 1, (self.length,), np.float32)
        mask = spaces.Box(0, 1, (self.numbering.size,), np.int8)
        return spaces.Dict({"observation": vector, "action_mask": mask})

    def observation(self, window: Window, opened: int, mask: bytearray) -> Observation:
        vector: Any = features.observe(window, self.numbering, opened)
        return {
            "observation": np.frombuffer(vector).astype(np.float32),
            "action_mask": np.frombuffer(mask.copy(), np.int8),
        }

    def checked_move(self, window: Window, opened: int, action: object) -> Action | None:
        number = self.legal_number(window, opened, self.numbering.mask(window, opened), action)
        return self.numbering.move(window, opened, number)

    def legal_number(self, window: Window, opened: int, mask: bytearray, action: Any) -> int:
        """The action as an `int`. Raises `IllegalMove` unless `mask` allows it."""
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
            reason = why_masked(self.numbering, window, opened, number)
            name = self.action_names[number]
            raise IllegalMove(f"Action {number} ({name}) is masked out. {reason}")
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        return Codec, (self.board,)

    def __deepcopy__(self, memo: object) -> "Codec":
        return self

    def _action_words(self) -> Iterator[tuple[str, ...]]:
        lands = self.board.territories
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
