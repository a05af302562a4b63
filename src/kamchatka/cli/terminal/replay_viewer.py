"""Stepping through a recorded game, forwards and back."""

from contextlib import suppress

from rich.text import Text

from kamchatka import reading
from kamchatka.cli.terminal import board, help_text
from kamchatka.cli.terminal.narration import narrate
from kamchatka.cli.terminal.prompt import Prompt
from kamchatka.game.events import TurnStarted
from kamchatka.game.game import Game
from kamchatka.game.internal import summary_of
from kamchatka.messages import Message


class ReplayViewer:
    """Shows a recorded game. `games[n]` is the game after n moves."""

    def __init__(self, games: list[Game]) -> None:
        self.console = board.plain_console()
        self._games = games
        self._steps = games[-1].steps
        self._at = 0

    def show_board(self, moves: int) -> None:
        game = self._games[moves]
        self.console.print(board.board_and_players(game, self.console.width))
        total, summary = len(self._steps), summary_of(game)
        self._say(Message("terminal-replay-position", move=moves, moves=total, summary=summary))

    def narrate(self, start: int, stop: int) -> None:
        happened = (event for step in self._steps[start:stop] for event in step.events)
        for line in narrate(self._games[0], happened):
            self.console.print(line)

    def browse(self, start: int) -> None:
        self._say(help_text.goal(self._games[0]))
        self._jump(start)
        self._say(Message("terminal-replay-keys"), "dim")
        prompt = Prompt()
        with suppress(EOFError, KeyboardInterrupt):
            while (key := prompt.ask(f"{self._at}/{len(self._steps)}> ").strip().lower()) != "q":
                self._press(key)

    def _press(self, key: str) -> None:
        if key in ("", "t") and self._at == len(self._steps):
            self._say(Message("terminal-replay-last-move"))
        elif key == "":
            self._advance(self._at + 1)
        elif key == "t":
            self._advance(self._next_turn())
            self.show_board(self._at)
        elif key in ("b", "s"):
            self._jump(max(0, self._at - (key == "b")))
        elif (move := reading.typed_integer(key)) is not None and move >= 0:
            self._jump(min(move, len(self._steps)))
        else:
            self._say(Message("terminal-replay-unknown-key", value=reading.quoted(key)))

    def _say(self, words: str, style: str = "") -> None:
        self.console.print(Text(words, style))

    def _next_turn(self) -> int:
        for number, step in enumerate(self._steps[self._at :], self._at + 1):
            if any(isinstance(event, TurnStarted) for event in step.events):
                return number
        return len(self._steps)

    def _advance(self, moves: int) -> None:
        self.narrate(self._at, moves)
        self._at = moves

    def _jump(self, moves: int) -> None:
        self._at = moves
        self.show_board(moves)
