"""Stepping through a recorded game, forwards and back."""

from collections.abc import Sequence
from contextlib import suppress

from rich.text import Text

from kamchatka import reading
from kamchatka.cli.terminal import board, help_text, players, shorthand
from kamchatka.cli.terminal.colours import plain_console
from kamchatka.cli.terminal.map.display import MapDisplay
from kamchatka.cli.terminal.map.notes import LAST_LINES, Note, Rank
from kamchatka.cli.terminal.narration import narrate
from kamchatka.cli.terminal.prompt import Prompt, is_interactive
from kamchatka.game.events import Event, TurnStarted
from kamchatka.game.game import Game, View
from kamchatka.game.internal import summary_of
from kamchatka.game.log import Step
from kamchatka.game.overview import Overview
from kamchatka.messages import Message, message_of


def events_in_sight(step: Step, sight: str | None) -> list[Event]:
    """A move's events as the player `sight` saw them; without a player, whole."""
    seen = (event.seen_by(sight) if sight else event for event in step.events)
    return [event for event in seen if event]


class ReplayViewer:
    """Shows a recorded game, whole or in one player's `sight`. `games[n]` is it after n moves."""

    def __init__(self, games: list[Game], sight: str | None) -> None:
        self.console = plain_console()
        self._sight = sight
        self._games = games
        self._steps = games[-1].steps
        self._at = 0
        self._map = MapDisplay(self.console)

    def show_board(self, moves: int) -> None:
        """The position as a list of territories."""
        game = self._seen(moves)
        self.console.print(board.board_and_players(game, self.console.width))
        self._print(self._caption(game, moves))

    def show_map(self, moves: int, centre: str = "", news: Sequence[Text] = ()) -> None:
        if not self._map.has_room:
            self._print(news)
            self.show_board(moves)
            return
        game = self._seen(moves)
        notes = [Note(Rank.SECRET, line) for line in self._caption(game, moves)]
        notes += [Note(Rank.NEWS, line) for line in news]
        self._map.show(game, self._map.look_at(game, centre=centre), notes)

    def narrate(self, start: int, stop: int) -> None:
        self._print(self._story(start, stop))

    def _seen(self, moves: int) -> Overview:
        return self._games[moves].view(self._sight) if self._sight else self._games[moves]

    def _caption(self, game: Overview, moves: int) -> list[Text]:
        total, summary = len(self._steps), summary_of(game)
        where = Text(Message("terminal-replay-position", move=moves, moves=total, summary=summary))
        if not isinstance(game, View):
            return [where]
        sight = Text(Message("terminal-replay-sight", player=str(game.me)), "bold")
        return [sight, *players.secrets(game), where]

    def _story(self, start: int, stop: int) -> list[Text]:
        happened = (
            e for step in self._steps[start:stop] for e in events_in_sight(step, self._sight)
        )
        return [*narrate(self._games[0], happened)]

    def _print(self, lines: Sequence[Text]) -> None:
        for line in lines:
            self.console.print(line)

    def browse(self, start: int) -> None:
        self._say(help_text.goal(self._games[0]))
        keys = [Text(Message("terminal-replay-keys"), "dim")]
        if self._games[0].rules.fog != "none" or self._sight:
            keys.append(Text(Message("terminal-replay-sight-keys"), "dim"))
        self._at = start
        self.show_map(start, news=keys)
        prompt = Prompt()
        with suppress(EOFError, KeyboardInterrupt):
            while (key := prompt.ask(f"{self._at}/{len(self._steps)}> ").strip().lower()) != "q":
                self._press(key)

    def _press(self, key: str) -> None:
        if key in ("", "t") and self._at == len(self._steps):
            self._say(Message("terminal-replay-last-move"))
        elif key == "":
            self._advance(self._next_in_sight(), with_map=is_interactive())
        elif key == "t":
            self._advance(self._next_turn(), with_map=True)
        elif key == "b":
            self._jump(max(0, self._at - 1))
        elif key == "s":
            self.show_board(self._at)
        elif (word := key.partition(" ")[0]) in ("v", "m", "map"):
            self._look(word, key.removeprefix(word).strip())
        elif (move := reading.typed_integer(key)) is not None and move >= 0:
            self._jump(min(move, len(self._steps)))
        else:
            self._say(Message("terminal-replay-unknown-key", value=reading.quoted(key)))

    def _say(self, words: str, style: str = "") -> None:
        self.console.print(Text(words, style))

    def _look(self, key: str, name: str) -> None:
        """Show the map in another player's sight, or round a territory."""
        centre = ""
        try:
            if key == "v":
                self._sight = self._games[0].view(name).me if name else None
            elif name:
                centre = shorthand.territory(self._games[0].board, name)
        except ValueError as error:
            self._say(Message("common-sentence", text=reading.printable(message_of(error))))
        else:
            self.show_map(self._at, centre)

    def _next_in_sight(self) -> int:
        later = enumerate(self._steps[self._at :], self._at + 1)
        return next(
            (n for n, step in later if events_in_sight(step, self._sight)), len(self._steps)
        )

    def _next_turn(self) -> int:
        for number, step in enumerate(self._steps[self._at :], self._at + 1):
            if any(isinstance(event, TurnStarted) for event in step.events):
                return number
        return len(self._steps)

    def _advance(self, moves: int, with_map: bool) -> None:
        story, self._at = self._story(self._at, moves), moves
        self._print(story[:-LAST_LINES] if with_map else story)
        if with_map:
            self.show_map(moves, news=story[-LAST_LINES:])

    def _jump(self, moves: int) -> None:
        self._at = moves
        self.show_map(moves)
