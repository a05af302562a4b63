"""An update is put together from shared parts, and must still be that seat's own view."""

import json
from types import SimpleNamespace

import msgspec
import pytest

from kamchatka import Game, Player, Rules, bots
from kamchatka.messages import Message
from kamchatka.table.device import Visibility
from kamchatka.web.socket.offers import offers
from kamchatka.web.socket.updates import describe_event, update

LOG_LINES = 7
ADDED = ("territories", "armies", "income", "mission_text")


def sent(game, seat):
    device = SimpleNamespace(table=SimpleNamespace(game=game, version=0), undoer=lambda _: None)
    visible = Visibility(seat, seat if seat == game.to_move else None)
    listed = offers(game.view(seat)) if visible.actor else []
    message = update(device, visible, (), with_log=True) | {"offers": listed}
    return json.loads(msgspec.json.encode(message))


def english(words):
    if not isinstance(words, dict):
        return [*map(english, words)] if isinstance(words, list) else words
    return Message(words["key"], **{name: english(arg) for name, arg in words["args"].items()})


def check(message, game, view):
    shown, known = message["view"], view.to_dict()
    for part in (shown, *shown["players"]):
        for field in ("objective", "mission_text"):
            assert english(part.pop(f"{field}_words", None)) == part.get(field)
    for player in shown["players"]:
        held, mission = view.territories(player["name"]), player.get("mission")
        income, words = view.income(player["name"]), mission and view.describe_mission(mission)
        due = [len(held), sum(held.values()), income._asdict(), words]
        assert [player.pop(key, None) for key in ADDED] == due
        in_force = mission and game.is_over and game.view(player["name"]).objective
        assert player.pop("objective", None) == (
            view.describe_mission(in_force) if in_force else None
        )
    gone = [e.player for e in game.history if type(e).__name__ == "Eliminated"]
    assert shown.pop("out", None) == (gone if game.is_over else None)
    if game.is_over and game.ending == "mission":
        assert shown.pop("mission_complete", False) == (view.me in game.winners)
    assert shown.pop("objective") == (view.objective and view.describe_mission(view.objective))
    assert shown.pop("placing_for") == view.placing_for
    assert shown == {key: value for key, value in known.items() if key not in ("board", "rules")}
    assert message["log"] == [describe_event(e, view.board) for e in view.history[-LOG_LINES:]]
    legal = view.legal_moves()
    assert message["anytime"] == sorted({move.verb for move in legal.anytime})
    assert sorted(map(of_offer, message["offers"])) == sorted(map(of_move, legal))


def of_offer(offer):
    counts = range(offer["least"], offer["most"] + 1) if "most" in offer else None
    return (
        offer.get("move") or f"{offer['verb']} {offer.get('source')} {offer.get('target')} {counts}"
    )


def of_move(move):
    source, counts = getattr(move, "source", None), getattr(move, "counts", None)
    target = getattr(move, "target", getattr(move, "territory", None))
    return str(move) if move.verb == "trade" else f"{move.verb} {source} {target} {counts}"


@pytest.mark.parametrize(
    ("names", "goal"), [("AB", "world"), ("ABC", "mission"), ("ABC", "capital")]
)
def test_each_seat_is_sent_exactly_its_view_and_its_moves(names, goal, monkeypatch):
    monkeypatch.setattr("kamchatka.web.socket.updates.LOG_LINES", LOG_LINES)
    players = [Player(name, defence="ask") for name in names]
    game = Game.new(players, Rules(goal=goal, round_limit=6), seed=3)
    bot, seen = bots.create("easy", seed=1), set()
    while True:
        if (moment := (game.phase, game.to_move, game.round, game.captured)) not in seen:
            seen.add(moment)
            for seat in (None, *names):
                check(sent(game, seat), game, game.view(seat))
        if game.is_over:
            break
        game = game.copy()
        game.play(bot.choose(game.view(game.to_move)))
    assert {"reinforce", "attack", "defend", "occupy", "over"} <= {phase for phase, *_ in seen}
