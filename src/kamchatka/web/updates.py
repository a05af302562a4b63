"""What a browser is told of a game. All of it comes from a `View`, never from the whole truth."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from kamchatka.game.events import Event
from kamchatka.game.game import Game
from kamchatka.game.rules import OPTIONS
from kamchatka.game.view import View
from kamchatka.maps import Board
from kamchatka.table.screen import Screen, Sight
from kamchatka.table.table import Table
from kamchatka.web.offers import offers

Json = dict[str, Any]

# A browser that joins, or changes seat, is sent this much of the log. A replay has all of it.
LOG_LINES = 300


def describe_table(table: Table) -> Json:
    """What never changes during a game."""
    rules = table.game.rules
    return {
        "id": table.id,
        "board": describe_board(table.game.board),
        "rules": {option: getattr(rules, option) for option in OPTIONS},
        "bots": table.bots,
        "real_dice": table.real_dice,
        "hints": table.hints,
        "verifiable": table.is_verifiable,
    }


def describe_board(board: Board) -> Json:
    return {
        "name": board.name,
        "territories": {
            id: {"name": t.name, "continent": t.continent, "card": t.card, "borders": t.neighbours}
            for id, t in board.territories.items()
        },
        "continents": {
            id: {"name": c.name, "bonus": c.bonus, "territories": c.territories}
            for id, c in board.continents.items()
        },
    }


def update(screen: Screen, sight: Sight, happened: Iterable[Event], *, with_log: bool) -> Json:
    """The whole state for one sight, with the events that led to it."""
    game = screen.table.game
    view = game.view(sight.seat)
    message = {
        "type": "update",
        "version": screen.table.version,
        "view": describe_view(view, _standings(game)),
        "events": describe_events(happened, view),
        "actor": sight.actor,
        "handover": sight.handover,
        "offers": offers(game.view(sight.actor)) if sight.actor else [],
        "anytime": sorted({move.verb for move in view.legal_moves().anytime}),
        "undo": screen.undoer(sight),
    }
    if with_log:
        message["log"] = describe_events(view.history[-LOG_LINES:], view)
    return message


@lru_cache(maxsize=1)
def _standings(game: Game) -> list[Json]:
    """Public, so worked out once for all seats. A table's game is replaced, and never changed."""
    view = game.view()
    held = {name: view.territories(name) for name in view.players}
    return [
        {
            "territories": len(own),
            "armies": sum(own.values()),
            "income": view.income(name)._asdict(),
        }
        for name, own in held.items()
    ]


def describe_view(view: View, standings: list[Json]) -> Json:
    """The view's own dict, with the sums and words that a client would need rules to work out."""
    known = view.to_dict()
    del known["board"], known["rules"]
    for player, standing in zip(known["players"], standings, strict=True):
        player |= standing
        if mission := player.get("mission"):
            player["mission_text"] = view.describe_mission(mission)
    objective = view.objective and view.describe_mission(view.objective)
    return known | {"placing_for": view.placing_for, "objective": objective}


def describe_events(happened: Iterable[Event], view: View) -> list[Json]:
    seen = (event.seen_by(view.me) for event in happened)
    return [event.to_dict() | {"text": event.describe(view.board)} for event in seen if event]
