"""Games against bots from a given position. These are jobs for a worker."""

from datetime import date

import msgspec

from kamchatka import bots, reading
from kamchatka.bots import seat_tag
from kamchatka.engine.goals import missions
from kamchatka.game.game import Game
from kamchatka.game.internal import playthrough_of, setting_of
from kamchatka.messages import Message
from kamchatka.table.registry import new_secret
from kamchatka.table.storage import saved_game
from kamchatka.table.storage.saved_game import SavedGame
from kamchatka.web import Json
from kamchatka.web.routes.coach import positions
from kamchatka.web.routes.coach.reviews import open_hands

DEALS = 30  # tried, for missions that are not complete from the start


class Practice(msgspec.Struct, forbid_unknown_fields=True):
    """The seat to play and the `level` of the others. A repeated `request` makes no second game."""

    player: str
    level: str
    request: str


class FromGame(Practice):
    move: int


class FromPosition(Practice):
    position: msgspec.Raw


def from_game(saved: SavedGame, asked: FromGame) -> SavedGame:
    """From a game's move. Until it is over, what its review would not show is made up anew."""
    with reading.at("move"):
        game = positions.game_after(saved, reading.whole(asked.move, 0, len(saved.lines)))
    allowed = open_hands(saved)
    if len(allowed) < len(game.players) and not game.is_over:
        game = game.view(next(iter(allowed), None)).sample()
    position = game.position()
    del position["deck"]
    for player in position["players"]:
        player.pop("defence", None)
    return _started(position, asked)


def from_position(position: bytes, asked: Practice) -> SavedGame:
    with reading.at("position"):
        given = positions.posted(reading.parse_json(reading.decode(position)))
    return _started(given, asked)


def _started(position: Json, asked: Practice) -> SavedGame:
    """The game has no commitment to its dice, so like an imported one it counts in no record."""
    with reading.at("level"):
        bot = seat_tag.Occupant("bot", reading.choice(asked.level, "bot", bots.NAMES))
    game = _dealt(position)
    with reading.at("player"):
        player = game.players[setting_of(game).seat(asked.player)]
    if game.is_over:
        raise ValueError(Message("advice-game-over"))
    if not game.is_playing(player):
        raise ValueError(Message("advice-rival-is-out", rival=player))
    game.tags.update(date=date.today().isoformat(), hints="on", rated="off")
    seat_tag.write(game, [seat_tag.HUMAN if each == player else bot for each in game.players])
    return saved_game.from_record(game.record(), new_secret())


def _dealt(position: Json) -> Game:
    """The position with its unknown cards and goals dealt by chance."""
    for _ in range(DEALS):
        state = playthrough_of(game := Game.from_position(position)).state
        seats = range(len(game.players))
        if not any(missions.is_complete(state, seat, state.mission[seat]) for seat in seats):
            break
    return game
