"""Stepping through a recorded game, forwards and back."""

from contextlib import suppress

from rich.console import Console
from rich.text import Text

from kamchatka import reading
from kamchatka.cli.terminal import board, manual
from kamchatka.cli.terminal.narration import narrate
from kamchatka.cli.terminal.prompt import Prompt
from kamchatka.game.events import TurnStarted
from kamchatka.game.game import Game

KEYS = "Enter: next move   t: next turn   b: back   N: go to move N   s: show board   q: quit"


class Viewer:
    """`games[n]` is the game after n moves."""

    def __init__(self, games: list[Game]) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)
        self._games = games
        self._steps = games[-1].steps
        self._at = 0

    def show_board(self, moves: int) -> None:
        game = self._games[moves]
        self.console.print()
        self.console.print(board.board_by_continent(game, self.console.width))
        self.console.print()
        self.console.print(board.players_table(game))
        self.console.print(
            Text(f"After move {moves:,} of {len(self._steps):,}: {game._summary()}.")
        )

    def tell(self, start: int, stop: int) -> None:
        happened = (event for step in self._steps[start:stop] for event in step.events)
        for line in narrate(self._games[0], happened):
            self.console.print(line)

    def browse(self, start: int) -> None:
        self.console.print(Text(manual.goal(self._games[0])))
        self._jump(start)
        self.console.print(Text(KEYS, "dim"))
        prompt = Prompt()
        with suppress(EOFError, KeyboardInterrupt):
            while (key := prompt.ask(f"{self._at}/{len(self._steps)}> ").strip().lower()) != "q":
                self._press(key)

    def _press(self, key: str) -> None:
        if key in ("", "t") and self._at == len(self._steps):
            self.console.print(Text("That was the last move."))
        elif key == "":
            self._advance(self._at + 1)
        elif key == "t":
            self._advance(self._next_turn())
            self.show_board(self._at)
        elif key in ("b", "s"):
            self._jump(max(0, self._at - (key == "b")))
        elif key.isdecimal() and len(key) < 10:
            self._jump(min(int(key), len(self._steps)))
        else:
            self.console.print(Text(f"{reading.quoted(key)} is not a key. {KEYS}"))

    def _next_turn(self) -> int:
        for number, step in enumerate(self._steps[self._at :], self._at + 1):
            if any(isinstance(event, TurnStarted) for event in step.events):
                return number
        return len(self._steps)

    def _advance(self, moves: int) -> None:
        self.tell(self._at, moves)
        self._at = moves

    def _jump(self, moves: int) -> None:
        self._at = moves
        self.show_board(moves)
