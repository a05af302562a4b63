"""Seeded games among the same bots, with the seats rotated."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b

from kamchatka import bots, reading
from kamchatka.bots.builtin import new_policy
from kamchatka.bots.core.playout import play_out
from kamchatka.engine.state import State
from kamchatka.game.game import Game, game_chance
from kamchatka.game.rules import MAX_ROUNDS, Rules
from kamchatka.game.setting import Lineup
from kamchatka.maps.loading import BoardLike, load_board

DEFAULT_MAX_ROUNDS = 300


@dataclass(frozen=True, slots=True)
class GameResult:
    """`winners` index the match's bots, and are empty for a game stopped at `max_rounds`."""

    number: int
    winners: tuple[int, ...]
    turns: int
    moves: int
    cpu_seconds: float
    record: str | None = None


@dataclass(slots=True)
class Standings:
    """The sum of a match's results. A shared win is divided among the winners."""

    names: tuple[str, ...]
    wins: list[float] = field(init=False)
    games: int = 0
    unfinished: int = 0
    turns: int = 0
    moves: int = 0
    cpu_seconds: float = 0.0

    def __post_init__(self) -> None:
        self.wins = [0] * len(self.names)

    def add(self, result: GameResult) -> None:
        self.games += 1
        self.unfinished += not result.winners
        self.turns += result.turns
        self.moves += result.moves
        self.cpu_seconds += result.cpu_seconds
        for winner in result.winners:
            self.wins[winner] += 1 if len(result.winners) == 1 else 1 / len(result.winners)


class Match:
    """Each deal is played once in every rotation of the seats, so luck of the seat cancels out.

    A game depends only on the seed and its number.
    """

    def __init__(
        self,
        names: Sequence[str],
        rules: Rules | None = None,
        *,
        board: BoardLike = "classic",
        seed: int = 0,
        max_rounds: int = DEFAULT_MAX_ROUNDS,
    ) -> None:
        self.names = tuple(reading.choice(name, "bot", bots.NAMES) for name in names)
        self.rules = rules or Rules()
        self.board = load_board(board)
        self.seed = seed
        with reading.at("max_rounds"):
            self.max_rounds = reading.whole(max_rounds, 1, MAX_ROUNDS)
        players = [f"{name} {number}" for number, name in enumerate(self.names, 1)]
        self._lineups = [
            Lineup(players[shift:] + players[:shift], self.rules, self.board)
            for shift in range(len(players) or 1)
        ]
        for name in self.names:
            new_policy(name, seed, self.rules)  # tables are built here, outside the timed games

    def games(self, count: int, *, records: bool = False) -> Iterator[GameResult]:
        return (self.play(number, record=records) for number in range(count))

    def play(self, number: int, *, record: bool = False) -> GameResult:
        """One game, which is the same with or without its record, but slower with it."""
        started = time.process_time()
        deal, shift = divmod(number, len(self.names))
        seats = [(seat + shift) % len(self.names) for seat in range(len(self.names))]
        entrants = [(self.names[bot], self._seed(number, seat)) for seat, bot in enumerate(seats)]
        lineup = self._lineups[shift]
        state = lineup.deal(game_chance(self._seed(deal, "deal")))
        text = None
        if record:
            state, moves, text = self._play_recorded(Game(lineup.setting, state), entrants)
        else:
            policies = [new_policy(name, seed, self.rules) for name, seed in entrants]
            moves = play_out(state, policies, self.max_rounds)
        winners = tuple(sorted(seats[seat] for seat in state.winners))
        elapsed = time.process_time() - started
        return GameResult(number, winners, state.turns_ended, moves, elapsed, text)

    def _play_recorded(self, game: Game, entrants: list[tuple[str, int]]) -> tuple[State, int, str]:
        seated = {
            player: bots.create(name, seed=seed)
            for player, (name, seed) in zip(game.players, entrants, strict=True)
        }
        while (player := game.to_move) and game.round <= self.max_rounds:
            game.play(seated[player].choose(game.view(player)), by=player)
        game.tags["seats"] = " ".join(f"bot:{name}" for name, _ in entrants)
        return game._state, len(game.steps), game.record()

    def _seed(self, *purpose: object) -> int:
        """Hashed, so that a bot's own seed tells it nothing about the dice."""
        return int.from_bytes(blake2b(repr((self.seed, purpose)).encode(), digest_size=8).digest())
