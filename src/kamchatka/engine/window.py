"""All that one seat knows of a game, in numbers. `projection` fills it."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from kamchatka.engine.codes import NONE
from kamchatka.engine.public import Public


@final
@mypyc_attr(free_list_len=1)
class Window:
    """The board as the seat sees it, and its own secrets. A spectator has none, and `me` NONE."""

    def __init__(self, public: Public, me: i64) -> None:
        self.public = public
        self.me = me
        self.hand: tuple[int, ...] = ()
        self.mission: i64 = NONE
        self.capital: i64 = NONE
        self.order: i64 = NONE
        self.declared_dice: i64 = 0
        self.declared_stop: i64 = 0
