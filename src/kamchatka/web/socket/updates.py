"""What a browser is told of a game. It is made of views, and of events as a seat sees them."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from msgspec import Raw, json

from kamchatka.engine.goals.registry import goal_of
from kamchatka.game.events import CardDrawn, Eliminated, Event, Fought, Resigned
from kamchatka.game.game import Game
from kamchatka.game.players import NEUTRAL_NAME
from kamchatka.game.rules import in_force, values_of
from kamchatka.game.view import View
from kamchatka.maps import Board
from kamchatka.messages import with_words
from kamchatka.table.device import Device, Visibility
from kamchatka.table.game_table import GameTable
from kamchatka.table.seating import SETUP_PHASES

Json = dict[str, Any]

# A browser that joins, or changes seat, is sent this much of the log. A replay has all of it.
LOG_LINES, LOG_ROLLS = 300, 3000


def describe_table(table: GameTable) -> Json:
    """What never changes during a game."""
    rules = table.game.rules
    return {
        "id": table.id,
        "board": describe_board(table.game.board),
        "rules": values_of(rules),
        "rules_in_force": with_words(in_force(rules)),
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


def update(
    device: Device,
    visible: Visibility,
    happened: Iterable[Event],
    *,
    with_log: bool,
    drawn: CardDrawn | None = None,
) -> Json:
    """The whole state for one sight, with the events that led to it, but without its `offers`.

    `drawn` is a card that its owner has asked to see at a shared screen.
    """
    game = device.table.game
    view, public = game.view(visible.seat), _public(game)
    message = {
        "type": "update",
        "version": device.table.version,
        "view": public.seen_in(view),
        "events": _encoded_events(happened, visible.seat, game.board),
        "actor": visible.actor,
        "handover": visible.handover,
        "offers": [],
        "anytime": public.anytime(visible.seat),
        "undo": device.undoer(visible),
    }
    if visible.drawer:
        message["drawer"] = visible.drawer
    if drawn:
        message["drawn"] = drawn.card
    if with_log:
        message["log"] = [_encoded_event(event, game.board) for event in _log(game, visible.seat)]
    return message


class _Public:
    """A spectator's view, worked out and mostly encoded once for all at a table.

    It is the view's own dict, with the sums and words that a client would need rules to work out.
    """

    def __init__(self, game: Game) -> None:
        view = game.view()
        known = view._play_as_dict()
        self._players: dict[str, Json] = {player["name"]: player for player in known["players"]}
        held = dict.fromkeys([*self._players, NEUTRAL_NAME], 0)
        armies = held.copy()
        for owner, count in known["territories"].values():
            held[owner] += 1
            armies[owner] += count
        for name, player in self._players.items():
            player["territories"], player["armies"] = held[name], armies[name]
            player["income"] = view.income(name)._asdict()
            if mission := player.get("mission"):
                player |= _worded(
                    view, mission_text=mission, objective=game.view(name).objective or mission
                )
        if game.is_over:
            known["out"] = _order_of_going_out(game)
        known["territories"] = _encoded(known["territories"])
        known["players"] = [*map(_encoded, self._players.values())]
        self._known: Json = known | {"placing_for": view.placing_for, "objective": None}

    def seen_in(self, view: View) -> Json:
        """With the secrets of that view's seat."""
        me = view.me
        if me is None:
            return self._known
        mission, objective = view.mission, view.objective
        own = self._players[me] | {"cards": view.cards, "mission": mission, "defence": view.defence}
        if capital := view.capital:
            own["capital"] = capital
        players = self._known["players"].copy()
        players[view.players.index(me)] = own
        known = self._known | {"me": me, "players": players}
        if mission and objective:
            own |= _worded(view, mission_text=mission)
            known |= _worded(view, objective=objective)
            if goal_of(view._public).is_met(view._window):
                known["mission_complete"] = True
        if known["phase"] == "defend":
            # Only the attacker knows how many dice were declared.
            known["battle"] = view._play_as_dict()["battle"]
        return known

    def anytime(self, seat: str | None) -> list[str]:
        """The verbs of a view's `legal_moves().anytime`."""
        phase = self._known["phase"]
        if seat is None or phase == "over" or not self._players[seat]["playing"]:
            return []
        return ["defence"] if phase in SETUP_PHASES else ["defence", "resign"]


@lru_cache(maxsize=1)
def _public(game: Game) -> _Public:
    """A table's game is replaced, and never changed."""
    return _Public(game)


def _worded(view: View, **missions: str) -> Json:
    """Fields that hold missions, in words."""
    return with_words({field: view.describe_mission(name) for field, name in missions.items()})


def _order_of_going_out(game: Game) -> list[str]:
    """Those who are out, the earliest first. Any who were out in the starting position lead."""
    earlier = [name for name in game.players if not game.is_playing(name)]
    later: list[str] = []
    log = game._log
    while log and earlier:
        log, step = log
        for event in reversed(step.events):
            if isinstance(event, Eliminated | Resigned):
                earlier.remove(event.player)
                later.insert(0, event.player)
    return earlier + later


def _log(game: Game, seat: str | None) -> list[Event]:
    """The end of that seat's history, found without reading all of it."""
    seen: list[Event] = []
    log, rolls = game._log, 0
    while log and len(seen) < LOG_LINES and rolls < LOG_ROLLS:
        log, step = log
        rolls += sum(len(event.rolls) for event in step.events if isinstance(event, Fought))
        seen += filter(None, (event.seen_by(seat) for event in reversed(step.events)))
    return seen[:LOG_LINES][::-1]


def describe_events(happened: Iterable[Event], view: View) -> list[Json]:
    seen = (event.seen_by(view.me) for event in happened)
    return [_describe_event(event, view.board) for event in seen if event]


def _describe_event(event: Event, board: Board) -> Json:
    return event.to_dict() | with_words({"text": event.describe(board)})


def _encoded_events(happened: Iterable[Event], seat: str | None, board: Board) -> list[Raw]:
    return [_encoded_event(seen, board) for event in happened if (seen := event.seen_by(seat))]


@lru_cache(maxsize=4 * LOG_LINES)
def _encoded_event(event: Event, board: Board) -> Raw:
    return _encoded(_describe_event(event, board))


def _encoded(value: object) -> Raw:
    return Raw(json.encode(value))
