"""Positions for the analysis board. In these, what is unknown stays unknown."""

from itertools import islice

from kamchatka import reading
from kamchatka.game.formats.position_reader import secrets_given
from kamchatka.game.formats.position_turn import START
from kamchatka.game.formats.position_writer import format_json
from kamchatka.game.formats.record_reader import is_record
from kamchatka.game.game import Game, View
from kamchatka.game.players import COLOURS
from kamchatka.game.replay import play_through
from kamchatka.game.rules import Rules
from kamchatka.game.setting import Setting
from kamchatka.maps import Board
from kamchatka.maps.loading import reference
from kamchatka.messages import Message
from kamchatka.table.errors import Forbidden
from kamchatka.table.storage.saved_game import SavedGame
from kamchatka.web import Json
from kamchatka.web.routes.coach.reviews import hides_board, open_hands
from kamchatka.web.socket.updates import describe_board

GUESSED = "guessed"


def tidied(data: bytes) -> bytes:
    """Check a position file, and write it again with ids for names and every territory listed."""
    text = reading.decode(data)
    if is_record(text):
        raise ValueError(Message("advice-position-is-record"))
    given = posted(reading.parse_json(text))
    position = Game.from_position(given, seed=0).position()
    for seat, player in enumerate(position["players"]):
        _keep_known(player, *secrets_given(given, seat))
    phases = [value for key, value in given.items() if reading.fold(key) == "phase" and value]
    if not phases or reading.fold(phases[0]) == START:
        position |= {"phase": START, "to_place": 0}
    return _file(position)


def after(saved: SavedGame, moves: int, seat: str | None = None) -> bytes:
    """The position after so many moves, with the secrets of `seat` or the mover if those may be
    shown. For a seat, and until the game is over, what the fog hid is `guessed`.
    """
    with reading.at("move"):
        game = game_after(saved, moves)
    view = _view(saved, game, seat)
    is_guessed = game.rules.fog != "none" and (seat is not None or hides_board(saved))
    position = (view.sample(0) if is_guessed else game).position()
    for player in position["players"]:
        is_open = player["name"] == view.me
        shows_cards = is_open or player["name"] in view.teammates_cards
        _keep_known(player, len(player["cards"]) if shows_cards else 0, is_open)
        if not is_open:
            player.pop("defence", None)
            player.pop("last_seen", None)
            if player["name"] not in view.capitals:
                player.pop("capital", None)
    if offers := position.get("truce_offers"):
        offers[:] = [offer for offer in offers if view.me in (offer["from"], offer["to"])]
    if is_guessed:
        position[GUESSED] = [id for id in game.board.territories if view.armies(id) is None]
    return _file(position)


def game_after(saved: SavedGame, moves: int) -> Game:
    game = next(islice(play_through(saved.record()), moves, None), None)
    if game is None or len(game.steps) != moves:
        raise ValueError(Message("review-no-such-move", moves=moves))
    return game


def posted(position: object) -> Json:
    """A position that was sent, which may be one that `after` has marked."""
    return {key: value for key, value in reading.mapping(position).items() if key != GUESSED}


def describe(board: Board) -> Json:
    """All that it takes to write a position on a board, and to choose a mission there."""
    seats = [(colour, colour) for colour in COLOURS[:2]]
    setting = Setting(board, Rules(neutral=False), seats)
    description = {"board": reference(board), "facts": describe_board(board)}
    for field, missions in ("missions", board.missions), ("extra_missions", board.extra_missions):
        texts = {mission: setting.describe_mission(mission) for mission in missions}
        description[field] = {mission: str(text) for mission, text in texts.items()}
        description[f"{field}_words"] = {mission: text.to_dict() for mission, text in texts.items()}
    return description


def _view(saved: SavedGame, game: Game, seat: str | None) -> View:
    """The view that a position is made from: a spectator's, if no player's may be shown."""
    allowed = open_hands(saved)
    if seat is None:
        if hides_board(saved):
            return game.view(next(iter(allowed), None))
        return game.view(game.to_move if game.to_move in allowed else None)
    with reading.at("seat"):
        view = game.view(seat)
    if view.me not in allowed:
        raise Forbidden(Message("review-sight-withheld", player=str(view.me)))
    return view


def _keep_known(player: Json, cards: int, has_goal: bool) -> None:
    """Keep a player's first so many cards, and their mission or target only if it is known."""
    if cards < len(player["cards"]):
        player |= {"cards": player["cards"][:cards], "card_count": len(player["cards"])}
    if not has_goal:
        player.pop("mission", None)
        player.pop("target", None)


def _file(position: Json) -> bytes:
    del position["deck"]
    return (format_json(position) + "\n").encode()
