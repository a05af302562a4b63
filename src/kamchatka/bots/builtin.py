"""The bots that come with Kamchatka."""

from collections.abc import Callable
from functools import cache
from typing import Any

from kamchatka import odds, reading
from kamchatka.bots.core.aimless import Aimless
from kamchatka.bots.core.battle_table import BattleTable
from kamchatka.bots.core.easy import Easy
from kamchatka.bots.core.greedy import Greedy
from kamchatka.bots.core.policy import Policy
from kamchatka.engine.chance import Generator, seeded
from kamchatka.game import encoding
from kamchatka.game.moves import Move
from kamchatka.game.rules import Rules
from kamchatka.game.view import View

_TABLE_SIZE = 100


@cache
def battle_table(defence_dice: int) -> BattleTable:
    sizes = range(1, _TABLE_SIZE + 1)
    table = odds.table(sizes, sizes, dice=odds.Dice(defender_dice=defence_dice))
    rows = [[float(a > 1), *row] for a, row in zip(sizes, table.rows(), strict=True)]
    return BattleTable([[0.0] * (_TABLE_SIZE + 1), *rows])


_POLICIES: dict[str, Callable[[Generator, Rules], Policy]] = {
    "random": lambda generator, _: Aimless(generator),
    "greedy": lambda generator, _: Greedy(generator),
    "easy": lambda generator, rules: Easy(generator, battle_table(rules.defence_dice)),
}
NAMES = tuple(_POLICIES)


class BuiltinBot:
    """A built-in bot behind the `Bot` protocol."""

    def __init__(self, name: str, seed: int | None) -> None:
        self.name = canonical_name(name)
        self._seed = seed
        self._policy: Policy | None = None
        self._played: Any = None

    def choose(self, view: View) -> Move:
        if view.me is None or view.me != view.to_move:
            raise ValueError(f"a bot needs the view of the player to move, not {view!r}")
        if self._policy is None or self._played != (view.board, view.rules):
            self._policy = new_policy(self.name, self._seed, view.rules)
            self._played = view.board, view.rules
        return encoding.decode(view._setting, self._policy.decide(view._window))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy starts afresh, as any bot may in mid-game."""
        return BuiltinBot, (self.name, self._seed)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"


def create(name: str, *, seed: int | None = None) -> BuiltinBot:
    """A new built-in bot, for one seat in one game. The same seed makes the same choices."""
    return BuiltinBot(name, seed)


def canonical_name(text: str) -> str:
    """The proper spelling of a built-in bot's name, or a `ValueError`."""
    return reading.choice(text, "bot", NAMES)


def new_policy(name: str, seed: int | None, rules: Rules) -> Policy:
    return _POLICIES[name](seeded(seed, "bot"), rules)
