"""A whole game as a spectator saw it, move by move: for replays and the closing chart."""

import msgspec

from kamchatka.game.formats.position_writer import write_view
from kamchatka.game.game import Game
from kamchatka.game.internal import setting_of, window_of
from kamchatka.game.replay import play_through
from kamchatka.table.storage.saved_game import SavedGame
from kamchatka.web import Json
from kamchatka.web.socket.updates import describe_board, describe_event, last_events


def replay_json(saved: SavedGame) -> bytes:
    """Each frame has the number of moves so far, and only the territories that changed.

    This is slow enough for a worker.
    """
    record = saved.record()
    *_, final = play_through(record)
    saved.check_ends_in(final)
    frames: list[Json] = []
    before: Json = {}
    for move, game in enumerate(play_through(record)):
        frame = _frame(game, move)
        held = frame["territories"]
        frame["territories"] = {id: now for id, now in held.items() if before.get(id) != now}
        if frame["events"] or not frames:
            frames.append(frame)
        before = held
    players = [{"name": name, "colour": final.colour(name)} for name in final.players]
    board = describe_board(final.board)
    return msgspec.json.encode({"board": board, "players": players, "frames": frames})


def _frame(game: Game, move: int) -> Json:
    view = game.view()
    known = write_view(setting_of(view), window_of(view))
    return {key: known[key] for key in ("territories", "round", "phase", "to_move")} | {
        "move": move,
        "cards": [view.card_count(name) for name in view.players],
        "capitals": list(view.capitals.values()),
        "capital_of": dict(view.capitals),
        "events": [describe_event(event, game.board) for event in last_events(game, None)],
    }
