"""What really crosses the wire, held against the truth in the finished game's record."""

import json

from web.gathering import agree_a_draw, gathered, play_until
from web.serving import Server, token_of

from kamchatka import load_board
from kamchatka.game.replay import replay
from kamchatka.table.membership import hashed

ROUTES = ("record", "replay", "verdict", "geometry", "qr.svg")
# Where a card can be named. Elsewhere the same word is just a territory.
CARD_KEYS = ("card", "cards", "deck", "discards")
CARD_EVENTS = ("card_drawn", "eliminated", "reshuffled", "traded")


def cards_in(value):
    if isinstance(value, list):
        return {card for item in value for card in cards_in(item)}
    if not isinstance(value, dict):
        return set()
    named = [value[key] for key in CARD_KEYS if value.get(key)]
    own = {card for each in named for card in ([each] if isinstance(each, str) else each)}
    if value.get("event") in CARD_EVENTS:
        words = json.dumps(value.get("text_words"))
        own |= {id for id, each in load_board().territories.items() if f'"{each.name}"' in words}
    return own | cards_in([held for key, held in value.items() if key != "text_words"])


def cards_known(game, name):
    """Those that the player has held, and those that anybody has traded."""
    return {
        card
        for event in game.history
        if type(event).__name__ == "Traded" or getattr(event, "player", "") == name
        for card in cards_in(event.to_dict())
    }


def test_nothing_sent_before_the_end_holds_a_secret(tmp_path):
    with (tmp_path / "log").open("w") as log, Server(tmp_path, log=log) as server:
        id, traffic, answers = played(server)
        record = server.visitor.get(f"/api/games/{id}/record").text
    states = list(replay(record))
    start, final = states[0].position(), states[-1]
    missions = {player["name"]: player["mission"] for player in start["players"]}
    assert any(player["cards"] for player in final.position()["players"])
    tokens = [server.token, *map(token_of, missions)]
    never = [final.tags["secret"], *tokens, *map(hashed, tokens), '"deck":["']
    for name, messages in traffic.items():
        text = json.dumps(messages, separators=(",", ":"))
        assert not [secret for secret in never if secret in text]
        # A mission that cannot be done is replaced, perhaps by the words of another's.
        own = (missions[name], states[0].view(name).objective) if name in missions else ()
        for owner, mission in missions.items():
            assert (f'"{mission}"' in text) == (owner == name)
            assert mission in own or f'"{final.describe_mission(mission)}"' not in text
        updates = [message for message in messages if message["type"] == "update"]
        for update in updates:
            truth = states[update["version"]]
            assert cards_in(update) <= cards_known(truth, name)
            assert truth.view(name if name in missions else None).cards == hand_in(update, name)
            drawn = [e for e in update["events"] if e["event"] == "card_drawn"]
            assert all((": " in e["text"]) == (e["player"] == name) for e in drawn)
        assert len(updates) > 30
    outside = "".join(answers) + (tmp_path / "log").read_text()
    assert not [secret for secret in (*never, *missions.values()) if secret in outside]
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("games.sqlite3*"))
    assert hashed(token_of("Bo")).encode() in stored
    assert not [token for token in tokens if token.encode() in stored]


def hand_in(update, name):
    hands = {p["name"]: tuple(p["cards"]) for p in update["view"]["players"] if "cards" in p}
    assert set(hands) <= {name}
    return hands.get(name, ())


def played(server):
    """Three players, a spectator and the seatless host, until somebody has an unseen card."""
    with (
        gathered(server, goal="mission") as (id, clients),
        server.join(id, "Di") as spectator,
        server.join(id) as host,
    ):
        play_until(clients, lambda view: view["round"] == 5 or view["sets_traded"])
        clients["Bo"].request("say", text="Hello")
        clients["Cy"].play("Ann", "end")
        with server.join(id, "Bo") as again:
            clients["Bo"].catch_up().received += again.received
        everybody = clients | {"spectator": spectator, "host": host}
        traffic = {name: list(client.catch_up().received) for name, client in everybody.items()}
        answers = [server.http.get("/api/games").text]
        for http in (server.http, server.visitor):
            responses = [http.get(f"/api/games/{id}/{route}") for route in ROUTES]
            assert [response.status_code for response in responses] == [403, 403, 403, 200, 200]
            answers += [response.text for response in responses]
        agree_a_draw(clients)
    return id, traffic, answers
