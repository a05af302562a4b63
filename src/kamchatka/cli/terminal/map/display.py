"""A screenful: the map, or a window on the action, with the players and some notes under it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from rich.console import Console
from rich.text import Text

from kamchatka.cli.terminal import board, players
from kamchatka.cli.terminal.map import picture
from kamchatka.cli.terminal.map.notes import Note, Rank, fitted_notes
from kamchatka.cli.terminal.map.picture import Picture
from kamchatka.cli.terminal.map.sheet import Sheet, fits_whole, has_room, sheet_for
from kamchatka.cli.terminal.prompt import is_interactive
from kamchatka.game.game import View
from kamchatka.game.internal import public_of
from kamchatka.game.overview import Overview
from kamchatka.messages import Message

_USUAL_HEIGHT, _LINES_BELOW = 24, 7  # with the prompt's
_WIDEST = 200
_IN_ASCII = str.maketrans(
    "│─╭╮╰╯┼\u2572\u2571\u2573▴▾◂▸▀●■▲◆▼♣♥♠○»↑↓\u203a…", "|-..''+\\/X^v<> :=%&$;~\"_>^v>."
)
_MEANINGS = {
    picture.LOST: "lost",
    picture.TAKEN: "taken",
    picture.GREW: "armies",
    picture.SHRANK: "armies",
    picture.CAPITAL: "capital",
    picture.PORTAL: "portal",
    picture.DUG_IN: "trench",
    picture.MORE_BORDERS: "borders",
}

Holdings = dict[str, tuple[str | None, int | None]]


@dataclass
class _Look:
    """What one viewer was last shown."""

    holdings: Holdings = field(default_factory=dict)
    changes: dict[str, str] = field(default_factory=dict)
    in_setup: bool = False
    centre: str | None = None


class MapDisplay:
    """Draws positions, and marks what has changed since the same viewer's last one."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._looks: dict[str | None, _Look] = {}

    @property
    def has_room(self) -> bool:
        return has_room(*self._size())

    def look_at(self, game: Overview, lost: Collection[str] = (), centre: str = "") -> Sheet:
        """Take in a position, and choose the part to show: round `centre`, or the action."""
        look, (width, height) = self._look(game), self._size()
        has_changed = _note_changes(game, look, lost)
        if fits_whole(game.board, width, height):
            look.centre = None
        elif centre:
            look.centre = centre
        elif has_changed or look.centre is None:
            action = _action(game, look.changes)
            shown = sheet_for(game.board, width, height, look.centre).tiles if look.centre else {}
            if not shown.keys() >= {action, *game.board.territories[action].neighbours}:
                look.centre = action
        return sheet_for(game.board, width, height, look.centre)

    def show(
        self, game: Overview, sheet: Sheet, notes: Sequence[Note], must_fit: bool = True
    ) -> None:
        """Print the sheet that `look_at` gave. If it `must_fit`, a line is left for the prompt."""
        console = self._console
        if not is_interactive():  # It has no height to keep to, and scripts read the list.
            console.print(board.board_and_players(game, console.width))
        in_colour = console.color_system is not None and not console.no_color
        drawn = Picture(game, sheet, self._look(game).changes, in_colour)
        lines = drawn.lines()
        own = [
            Note(Rank.PLAYERS, players.strip(game, console.width)),
            *_window_note(game, sheet),
            Note(Rank.LEGEND, Text(_legend(game, drawn.marks_used), "dim")),
        ]
        if is_interactive():
            own += (Note(Rank.RULES, text) for text in board.truces_and_limits(game))
        room = console.height - len(lines) - 1 if must_fit and is_interactive() else None
        for line in lines + fitted_notes([*own, *notes], console, room):
            if console.options.ascii_only:
                line.plain = line.plain.translate(_IN_ASCII)
            console.print(line, no_wrap=True)

    def lines_to_spare(self, sheet: Sheet) -> int:
        """How many more lines there are for notes than on a usual screen."""
        return self._console.height - sheet.lines.height - _LINES_BELOW

    def _look(self, game: Overview) -> _Look:
        return self._looks.setdefault(game.me if isinstance(game, View) else None, _Look())

    def _size(self) -> tuple[int, int]:
        """The map's share of the screen. Of a tall one's extra lines it takes two in three."""
        width, height = self._console.size
        return min(width, _WIDEST), height - _LINES_BELOW - max(0, height - _USUAL_HEIGHT) // 3


def _note_changes(game: Overview, look: _Look, lost: Collection[str]) -> bool:
    """Mark what differs from the last look, if anything does."""
    now = {id: (game.owner(id), game.armies(id)) for id in game.board.territories}
    in_setup, has_changed = public_of(game).in_setup(), now != look.holdings
    if has_changed:
        before = look.holdings if in_setup == look.in_setup else {}
        look.changes = {id: mark for id in before if (mark := _change(*before[id], *now[id]))}
        look.holdings, look.in_setup = now, in_setup
    look.changes = {id: mark for id, mark in look.changes.items() if mark != picture.LOST}
    look.changes |= dict.fromkeys(lost, picture.LOST)
    return has_changed


def _change(was: str | None, had: int | None, owner: str | None, armies: int | None) -> str:
    """The mark for a territory. What comes out of the fog, or goes into it, has not changed."""
    if was != owner:
        is_claimed = had == 0
        return picture.TAKEN if owner and (was or is_claimed) else ""
    if had is None or armies is None or had == armies:
        return ""
    return picture.GREW if armies > had else picture.SHRANK


def _action(game: Overview, changes: dict[str, str]) -> str:
    """The battle, or else the mover's largest stack, if possible one that has just changed."""
    if game.battle and (end := game.battle.target or game.battle.source):
        return end
    player = game.me if isinstance(game, View) else game.to_move

    def interest(id: str) -> tuple[int, ...]:
        owner, armies = game.owner(id), game.armies(id)
        is_own = owner is not None and owner == player
        is_front = is_own and any(game.owner(other) != owner for other in game.neighbours(id))
        is_free = game.phase == "claim" and not owner and id not in game.blizzards
        is_fresh = changes.get(id) in (picture.TAKEN, picture.GREW)
        return is_free, is_own and is_fresh, is_front, armies or 0

    return max(game.board.territories, key=interest)


def _window_note(game: Overview, sheet: Sheet) -> list[Note]:
    shown, total = len(sheet.tiles), len(game.board.territories)
    note = Message("terminal-map-window", shown=shown, territories=total)
    return [Note(Rank.WINDOW, Text(note, "dim"))] if shown < total else []


def _legend(game: Overview, marks: Collection[str]) -> str:
    meanings = [*dict.fromkeys(meaning for mark, meaning in _MEANINGS.items() if mark in marks)]
    meanings += ["fog"] * public_of(game).is_fogged() + ["frozen"] * bool(game.blizzards)
    told = (Message("terminal-map-legend", mark=each) for each in (*meanings, "players"))
    return "  ".join(told)
