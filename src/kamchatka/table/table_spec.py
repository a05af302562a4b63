"""What a table is made from, and how a record's tags say who plays each seat."""

from typing import Any

import msgspec

from kamchatka.bots import NAMES, seat_tag
from kamchatka.bots.names import read_name
from kamchatka.game.game import Game

# Places starting armies for those who ask, and stands in for absent people and unknown bots. It is
# weak, so that leaving a rated game does not hire a champion.
STAND_IN = "easy"
MAX_BOT_NAME = 40
ANY_CHARACTER = "any"


class Seat(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """A person's seat, unless it names a `bot`: a built-in one, or one that the server offers.

    A built-in bot may have a `character`. With `ANY_CHARACTER` it is dealt one, if it can have any.
    """

    name: str
    colour: str | None = None
    bot: str | None = None
    character: str | None = None


class TableSpec(msgspec.Struct, forbid_unknown_fields=True, frozen=True):
    """The game that is asked for. `board` is a bundled one's name or an upload's key, not a path.

    Unless `hints` says otherwise, they are for one person who plays alone with bots and has not
    asked to be `rated`. Unless `rated` is false, a game is rated if it can be.
    """

    seats: list[Seat]
    rules: dict[str, Any] = {}
    real_dice: bool = False
    board: str = "classic"
    hints: bool | None = None
    rated: bool | None = None

    @property
    def allows_hints(self) -> bool:
        is_alone = sum(not seat.bot for seat in self.seats) <= 1
        return is_alone and not self.rated if self.hints is None else self.hints

    @property
    def is_rated(self) -> bool:
        """Whether it counts in the league. Nobody knows the strength of a user's bot."""
        bots = [seat.bot for seat in self.seats]
        is_fair = not (self.allows_hints or self.real_dice) and {*bots} <= {None, *NAMES}
        return is_fair and None in bots and self.rated is not False


def bots_of(game: Game) -> dict[str, str]:
    """Each seat's bot, if it has one, without its character. A record never makes us load code."""
    named = zip(game.players, map(_bot, seat_tag.words(game)), strict=False)
    return {player: bot for player, bot in named if bot}


def characters_of(game: Game) -> dict[str, str]:
    """The character of each seat's bot, if it has one."""
    names = {seat: read_name(name) for seat, name in seat_tag.builtin_bots(game).items()}
    return {
        player: character
        for seat, player in enumerate(game.players)
        if seat in names and (character := names[seat].character)
    }


def own_bot_seats(game: Game) -> set[str]:
    """The players whose bots are the host's own."""
    seats = seat_tag.users_bots(game.tags)
    return {player for seat, player in enumerate(game.players) if seat in seats}


def has_real_dice(game: Game) -> bool:
    return game.tags.get("dice") == "real"


def allows_hints(game: Game) -> bool:
    is_alone = len(game.players) - len(bots_of(game)) <= 1
    return game.tags["hints"] == "on" if "hints" in game.tags else is_alone


def _bot(word: str) -> str | None:
    try:
        kind, name = seat_tag.read(word)
    except ValueError:
        return STAND_IN
    if kind == "bot":
        return str(read_name(name)._replace(character=None))
    return None if kind == "human" else name[:MAX_BOT_NAME] or STAND_IN
