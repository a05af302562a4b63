"""The one screen of a game: whose sight it shows, what they have been told, and handing it over."""

from collections.abc import Sequence
from time import monotonic

from rich.console import RenderableType
from rich.text import Text

from kamchatka import reading
from kamchatka.cli.terminal.colours import chip, plain_console
from kamchatka.cli.terminal.narration import narrate
from kamchatka.cli.terminal.prompt import Prompt, is_interactive
from kamchatka.game.game import Game
from kamchatka.game.history import History, events_of
from kamchatka.game.internal import playthrough_of, setting_of
from kamchatka.messages import Message

_CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # the scrollback too
# An Enter that comes sooner than this after a handover is the last person's, typed twice or ahead.
_LEAST_HANDOVER_SECONDS = 0.6


class Screen:
    """One person sees their own game. Several see a spectator's, and their secrets on request.

    Fog and truces are secrets that last the whole turn, so there they have the screen in turns.
    `wipes` counts the times that all that was shown has gone.
    """

    def __init__(self, game: Game, people: Sequence[str]) -> None:
        self.console = plain_console()
        self.prompt = Prompt()
        self.wipes = 0
        self._game = game
        self._people = people
        self._is_passed_round = len(people) > 1 and (game.rules.fog != "none" or game.rules.truces)
        self.is_watched_by_all = len(people) > 1 and not self._is_passed_round
        self._viewer = people[0] if len(people) == 1 else None
        self._told = {viewer: self._history(viewer) for viewer in (None, *people)}

    def say(self, words: str, style: str = "") -> None:
        self.print(Text(reading.printable(words), style))

    def print(self, *parts: RenderableType | None) -> None:
        for part in parts:
            if part is not None:
                self.console.print(part)

    def narrate(self, held_back: int = 0) -> list[Text]:
        """Tell the viewer what they have seen since they were last told, but for the last lines."""
        seen = self._history(self._viewer)
        untold = events_of(seen, since=self._told[self._viewer]) or []  # none after an undo
        self._told[self._viewer] = seen
        lines = [*narrate(self._game, untold)]
        told = max(0, len(lines) - held_back)
        self.print(*lines[:told])
        return lines[told:]

    def narrate_between_turns(self) -> None:
        """Keep up with the bots, unless a handover may wipe it before it is read."""
        others = (person for person in self._people if person != self._viewer)
        if not (self._is_passed_round and any(map(self._game.is_playing, others))):
            self.narrate()

    def hand_to(self, person: str) -> None:
        """Make it this person's screen. The last one's sight goes before the next one looks."""
        if not self._is_passed_round or person == self._viewer:
            return
        if self._viewer:
            self._wipe()
        self._viewer = None
        request = Message("terminal-hand-over", player=person, waits=is_interactive())
        self.print("", Text.assemble(chip(self._game, person, " "), " ", (request, "bold")))
        earliest = monotonic() + _LEAST_HANDOVER_SECONDS
        while is_interactive():
            self.prompt.ask("")
            if monotonic() >= earliest:
                break
        self._viewer = person

    def let_defender_read(self) -> None:
        """Show how a defence went, before the screen goes back to the attacker."""
        if self._is_passed_round and self._game.to_move in self._people:
            self.narrate()
            self._wait_to_hide()

    def hide_when_read(self) -> None:
        if self.is_watched_by_all:
            self._wait_to_hide()
            self._wipe()

    def hide_what_was_typed(self) -> None:
        if self.is_watched_by_all:
            self._wipe()

    def close(self) -> None:
        """Tell the rest, or if the game goes on in turns at the screen, leave no sight on it."""
        goes_on = not self._game.is_over and any(map(self._game.is_playing, self._people))
        if self._is_passed_round and goes_on:
            self._wipe()
        else:
            self.narrate()

    def _history(self, viewer: str | None) -> History:
        return playthrough_of(self._game).history(setting_of(self._game).viewer(viewer))

    def _wait_to_hide(self) -> None:
        if is_interactive():
            self.prompt.ask(Message("terminal-press-to-hide") + " ")

    def _wipe(self) -> None:
        if is_interactive():
            self.console.file.write(_CLEAR)
            self.wipes += 1
