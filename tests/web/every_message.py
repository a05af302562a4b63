"""Short sessions in which a server sends every type of message, with every field."""

from web.gathering import gathered
from web.serving import front


def every_message(server):
    for session in (
        _with_friends,
        _in_teams,
        _at_one_screen,
        _with_variants,
        _after_a_loss,
        _with_a_missing_bot,
    ):
        yield from session(server)


def _with_friends(server):
    with gathered(server, clock={"turn": 600}) as (id, clients):
        ann = clients["Ann"]
        assert ann.request("say", text="Hello")["type"] == "done"
        assert clients["Bo"].request("away", player="Bo")["type"] == "done"
        assert ann.request("recap")["type"] == "done"
        assert ann.play("Ann", "dance")["type"] == "refused"
        server.http.delete(f"/api/games/{id}")
        ann.until(lambda message: message["type"] == "gone")
        return ann.received


def _in_teams(server):
    with gathered(server, teams=2) as (_, clients):
        assert clients["Ann"].request("say", text="Hello", team=True)["type"] == "done"
        return clients["Ann"].received


def _with_variants(server):
    """Ann may trade for a bonus on each card, accept a truce, and attack a stronger capital."""
    capitals = {"Ann": "alberta", "Bo": "kamchatka", "Cy": "peru"}
    players = [{"name": name, "capital": capital} for name, capital in capitals.items()]
    players[0]["cards"] = ["siam", "ural", "wild"]
    rules = {"truces": True, "territory_bonus": "per-card", "goal": "capital", "capital_dice": 3}
    offered = [{"from": "Bo", "to": "Ann", "turns": 2}]
    id = server.set_up(front(players=players, phase="start", rules=rules, truce_offers=offered))
    with server.join(id) as client:
        assert client.ask("sit", "Ann")["type"] == "done"
        assert client.play("Ann", "place alaska 3")["type"] == "done"
        return client.received


def _at_one_screen(server):
    """Ann may trade, attack and fortify along paths, and then asks to see the card she earned."""
    players = [{"name": "Ann", "cards": ["siam", "ural", "wild"]}, {"name": "Bo"}, {"name": "Cy"}]
    id = server.set_up(front(players=players, phase="start", rules={"fortify": "connected"}))
    conquest = "blitz alaska northwest-territory"
    with server.join(id, query="?compact") as client:
        assert client.ask("sit", "Ann")["type"] == "done"
        for move in ("place alaska 3", conquest, "occupy 3", "end"):
            assert client.play("Ann", move)["type"] == "done"
        assert client.ask("sit", "Ann")["type"] == "done"
        return client.received


def _after_a_loss(server):
    """Cy takes Venezuela from Ann, who then asks for a route."""
    held = front()["territories"] | {"peru": ["Cy", 90], "venezuela": ["Ann", 1]}
    with server.join(server.set_up(front(territories=held, to_move="Cy"))) as client:
        assert client.ask("sit", "Cy")["type"] == "done"
        for move in ("blitz peru venezuela", "occupy 3", "end"):
            assert client.play("Cy", move)["type"] == "done"
        assert client.ask("sit", "Ann")["type"] == "done"
        assert client.play("Ann", "place alaska 3")["type"] == "done"
        assert client.ask("route", "Ann", target="quebec")["type"] == "done"
        return client.received


def _with_a_missing_bot(server):
    with server.join(server.set_up(front(), seats="user:missing human human")) as client:
        client.until(lambda message: message["type"] == "warning")
        return [client.last("warning")]
