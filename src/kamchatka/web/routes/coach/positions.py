"""Positions for the analysis board. In these, what is unknown stays unknown."""

from itertools import islice

from kamchatka import reading
from kamchatka.game.formats.position_reader import secrets_given
from kamchatka.game.formats.position_turn import START
from kamchatka.game.formats.position_writer import format_json
from kamchatka.game.formats.record_reader import is_record
from kamchatka.game.game import Game
from kamchatka.game.players import COLOURS
from kamchatka.game.replay import play_through
from kamchatka.game.rules import Rules
from kamchatka.game.setting import Setting
from kamchatka.maps import Board
from kamchatka.maps.loading import reference
from kamchatka.messages import Message
from kamchatka.table.storage.saved_game import SavedGame
from kamchatka.web import Json
from kamchatka.web.routes.coach.reviews import open_hands
from kamchatka.web.socket.updates import describe_board


def tidied(data: bytes) -> bytes:
    """Check a position file, and write it again with ids for names and every territory listed."""
    text = reading.decode(data)
    if is_record(text):
        raise ValueError(Message("advice-position-is-record"))
    given = reading.mapping(reading.parse_json(text))
    position = Game.from_position(given, seed=0).position()
    for seat, player in enumerate(position["players"]):
        _keep_known(player, *secrets_given(given, seat))
    phases = [value for key, value in given.items() if reading.fold(key) == "phase" and value]
    if not phases or reading.fold(phases[0]) == START:
        position |= {"phase": START, "to_place": 0}
    return _file(position)


def after(saved: SavedGame, moves: int) -> bytes:
    """The position after so many moves, with the mover's secrets if those may be shown."""
    game = next(islice(play_through(saved.record()), moves, None), None)
    if game is None or len(game.steps) != moves:
        raise ValueError(Message("review-no-such-move", moves=moves).at("move"))
    view = game.view(game.to_move if game.to_move in open_hands(saved.summary) else None)
    position = game.position()
    for player in position["players"]:
        is_open = player["name"] == view.me
        _keep_known(player, len(player["cards"]) if is_open else 0, is_open)
        if not is_open:
            player.pop("defence", None)
            if player["name"] not in view.capitals:
                player.pop("capital", None)
    return _file(position)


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


def _keep_known(player: Json, cards: int, has_mission: bool) -> None:
    """Keep a player's first so many cards, and their mission only if it is known."""
    if cards < len(player["cards"]):
        player |= {"cards": player["cards"][:cards], "card_count": len(player["cards"])}
    if not has_mission:
        player.pop("mission", None)


def _file(position: Json) -> bytes:
    del position["deck"]
    return (format_json(position) + "\n").encode()
