"""The bots that come with Kamchatka."""

from functools import lru_cache, partial
from typing import Any

from kamchatka.bots.characters import STYLES
from kamchatka.bots.core.battle_table import BattleTable
from kamchatka.bots.core.master.impatience import Impatience
from kamchatka.bots.core.policy import Policy
from kamchatka.bots.core.search.level import Level
from kamchatka.bots.core.search.search_policy import SearchPolicy
from kamchatka.bots.core.simple.easy import EasyPolicy
from kamchatka.bots.core.simple.greedy import GreedyPolicy
from kamchatka.bots.core.simple.random_bot import RandomPolicy
from kamchatka.bots.knowledge import deep_network, network, table_for_dice
from kamchatka.bots.names import read_name
from kamchatka.bots.protocol import check_to_move
from kamchatka.engine.chance import Generator, seeded
from kamchatka.game import encoding
from kamchatka.game.game import View
from kamchatka.game.internal import setting_of, window_of
from kamchatka.game.moves import Move
from kamchatka.game.rules import Rules

MASTER_NODES = 10_000
MASTER_IMPATIENCE = Impatience(land_from=35, card=0.002, kill=0.08)
EXPERT_NODES = 5000
HARD_NODES = 150
MEDIUM_NODES = 40


class BuiltinBot:
    """A built-in bot behind the `Bot` protocol."""

    def __init__(self, name: str, seed: int | None) -> None:
        self.name = canonical_name(name)
        self._seed = seed
        self._policy: Policy | None = None
        self._played: Any = None

    def choose(self, view: View) -> Move:
        check_to_move(view)
        if self._policy is None or self._played != (view.board, view.rules):
            self._policy = new_policy(self.name, self._seed, view.rules)
            self._played = view.board, view.rules
        return encoding.decode(setting_of(view), self._policy.decide(window_of(view)))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy starts afresh, as any bot may in mid-game."""
        return BuiltinBot, (self.name, self._seed)

    def __repr__(self) -> str:
        return f"<Bot {self.name}>"


def create(name: str, *, seed: int | None = None) -> BuiltinBot:
    """A new built-in bot, for one seat in one game. The same seed makes the same choices.

    The name is one of `NAMES`. From `medium` up, one of `CHARACTERS` may follow, as in
    `hard:raider`. `expert` and `master` take a budget of nodes before that, as in `expert:20000`.
    """
    return BuiltinBot(name, seed)


def canonical_name(text: str) -> str:
    """The proper spelling of a built-in bot's name, or a `ValueError`."""
    return str(read_name(text))


def new_policy(name: str, seed: int | None, rules: Rules) -> Policy:
    generator = seeded(seed, "bot")
    if name == "random":
        return RandomPolicy(generator)
    if name == "greedy":
        return GreedyPolicy(generator)
    capital_dice = rules.capital_dice or rules.defence_dice
    table = table_for_dice(rules.defence_dice, capital_dice, rules.dice == "steady")
    if name == "easy":
        return EasyPolicy(generator, table)
    return search_policy(name, generator, table, rules)


def search_policy(
    name: str, generator: Generator, table: BattleTable, rules: Rules
) -> SearchPolicy:
    """A bot from `medium` up."""
    parts = read_name(name)
    character = STYLES[parts.character] if parts.character else None
    if parts.level != "master":
        return SearchPolicy(generator, table, level(name), character)
    nodes = parts.nodes or MASTER_NODES
    expert = level(f"expert:{nodes}")
    if not is_mastered(rules):
        return SearchPolicy(generator, table, expert, character)
    # These need NumPy, which is slow to import.
    from kamchatka.bots.core.master.policy import MasterPolicy
    from kamchatka.bots.core.master.settings import Settings

    rivals = [level("hard"), expert]
    settings = Settings(deep_network(), rivals, nodes, MASTER_IMPATIENCE)
    return MasterPolicy(generator, table, expert, settings, character)


def is_mastered(rules: Rules) -> bool:
    """Whether the master's network knows such games. In others it thinks as `expert` does."""
    is_slow = rules.trench or rules.army_limit is not None
    return not is_slow and rules.forced_trades and rules.card_values != "italian"


@lru_cache(maxsize=64)
def level(name: str) -> Level:
    parts = read_name(name)
    if parts.level == "medium":
        # The weights for large boards value land, which in fog is sight as well.
        usual, large = network("medium"), network("medium-large")
        return Level(usual, large, MEDIUM_NODES, eliminates=False, lookahead=0, fog_network=large)
    strong = partial(
        Level,
        large_network=network("hard-large"),
        italian_network=network("hard-italian"),
        fog_network=network("hard-fog"),
        eliminates=True,
    )
    if parts.level == "hard":
        return strong(network("hard"), nodes=HARD_NODES, lookahead=0)
    nodes = parts.nodes or EXPERT_NODES
    planning = min(nodes, HARD_NODES + nodes // 100)
    return strong(network("expert"), nodes=planning, lookahead=nodes - planning)
