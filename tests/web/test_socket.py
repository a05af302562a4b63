import json

import pytest
from web.serving import front
from web.test_secrecy import cards_in

from kamchatka import load_board, odds

HANDS = [
    {"name": "Ann", "cards": ["siam", "ural"], "mission": "asia+africa"},
    {"name": "Bo", "cards": ["wild"], "mission": "north-america+australia"},
    {"name": "Cy", "mission": "hold-18x2"},
]


def test_a_resent_attack_rolls_once(server):
    id = server.set_up(front())
    for _ in range(2):
        with server.join(id) as client:
            answer = client.play("Ann", "attack alaska kamchatka", request="once", version=0)
            assert answer == {"type": "done", "request": "once"}
    assert len(server.game(id).steps) == 1


@pytest.mark.parametrize(
    ("player", "move", "fields", "reason"),
    [
        ("Ann", "end", {"version": 7}, "stale"),
        ("Ann", "attack alaska peru", {}, "illegal"),
        ("Ann", "attack alaska kamchatka = 6 6 6 v 1 1", {}, "illegal"),
        ("Ann", "resign Bo", {}, "illegal"),
        ("Bo", "resign", {}, "illegal"),
        ("Cy", "end", {}, "illegal"),
        ("Ann", "end", {"version": True}, "illegal"),
    ],
)
def test_a_wrong_move_is_answered_and_changes_nothing(server, player, move, fields, reason):
    id = server.set_up(front(), seats="human bot:easy human")
    with server.join(id) as client:
        answer = client.play(player, move, request="r", **fields)
    assert (answer["type"], answer["request"], answer["reason"]) == ("refused", "r", reason)
    assert server.game(id).steps == ()


@pytest.mark.parametrize("text", ["", "[", "[" * 4000, '{"type": "dance"}', b'{"type": "\xff"}'])
def test_the_socket_outlives_an_unreadable_message(server, text):
    with server.join(server.set_up(front())) as client:
        assert client.send(text)["type"] == "refused"
        assert client.play("Ann", "end")["type"] == "done"


def test_each_attack_is_offered_with_its_odds(server):
    with server.join(server.set_up(front(), seats="human bot:easy bot:easy")) as client:
        attacks = [offer for offer in client.update["offers"] if offer["verb"] == "attack"]
    wins = {(offer["source"], offer["target"]): offer["odds"]["win"] for offer in attacks}
    assert len(wins) == 5
    assert wins["alaska", "kamchatka"] == odds.battle(30, 20).win


@pytest.mark.parametrize(("values", "armies"), [("rising", 4), ("fixed", 10)])
def test_the_best_set_comes_first(server, values, armies):
    cards = load_board().territories.values()
    infantry, cavalry = (
        [t.id for t in cards if t.card == kind] for kind in ("infantry", "cavalry")
    )
    players = [{"name": "Ann", "cards": [*infantry[:3], cavalry[-1], "wild"]}]
    players += [{"name": "Bo"}, {"name": "Cy"}]
    position = front(players=players, phase="start", rules={"card_values": values})
    with server.join(server.set_up(position, seats="human bot:easy bot:easy")) as client:
        offer = client.update["offers"][0]
    assert (offer["armies"], offer["bonus"]) == (armies, "alaska")
    assert ("wild" in offer["cards"]) == (values == "fixed")


def secrets_in(messages):
    """Whose cards or missions were sent."""
    text = json.dumps(messages)
    views = [message["view"] for message in messages if message["type"] == "update"]
    with_cards = {p["name"] for view in views for p in view["players"] if "cards" in p}
    assert '"deck"' not in text
    return with_cards | {player["name"] for player in HANDS if player["mission"] in text}


def test_a_shared_screen_is_sent_one_seats_secrets_and_only_after_the_hand_over(server):
    id = server.set_up(front(players=HANDS, rules={"goal": "mission"}, captured=True))
    with server.join(id) as client:
        assert (client.update["handover"], client.update["offers"]) == ("Ann", [])
        assert client.ask("sit", "Bo")["type"] == "refused"
        assert secrets_in(client.received) == set()
        client.ask("sit", "Ann")
        client.play("Ann", "end")
        assert secrets_in(client.received) == {"Ann"}
        assert client.update["handover"] == "Bo"
        assert secrets_in([client.update]) == set()
        start = len(client.received)
        client.ask("sit", "Bo")
        assert secrets_in(client.received[start:]) == {"Bo"}
        assert [e["card"] for e in client.update["log"] if e["event"] == "card_drawn"] == [None]


def ann_bot_bo(server, **bo):
    """Ann has earned a card. Then Cy, a bot, has nobody to attack but Bo."""
    held = {"siam": ["Ann", 3], "argentina": ["Cy", 5], "*": ["Bo", 1]}
    position = front(
        players=[HANDS[0], HANDS[2], HANDS[1] | bo],
        territories=held | {"peru": ["Bo", 2], "brazil": ["Bo", 2]},
        rules={"goal": "mission"},
        captured=True,
    )
    return server.set_up(position, seats="human bot:greedy human")


def test_a_shared_screen_is_sent_no_secret_while_a_bot_plays_nor_after_a_defence(server):
    with server.join(ann_bot_bo(server, defence="ask")) as client:
        client.ask("sit", "Ann")
        start = len(client.received)
        client.play("Ann", "end")
        if client.update["actor"] != "Bo":
            client.until(lambda message: message.get("actor") == "Bo")
        assert secrets_in(client.received[start:]) == cards_in(client.received[start:]) == set()
        client.ask("sit", "Bo")
        assert secrets_in([client.update]) == {"Bo"}
        start = len(client.received)
        while not client.update["handover"]:
            if client.update["actor"]:
                assert client.play("Bo", "defend 1")["type"] == "done"
            else:
                client.until(lambda message: message["type"] == "update")
        assert secrets_in(client.received[start:]) == cards_in(client.received[start:]) == set()


def test_the_drawn_card_is_sent_to_whoever_asks_as_its_owner_until_the_next_persons_move(server):
    id = ann_bot_bo(server)
    with server.join(id) as client:
        client.ask("sit", "Ann")
        assert "drawer" not in client.update
        client.play("Ann", "end")
        if not client.update["handover"]:
            client.until(lambda message: message.get("handover"))
    [card] = set(server.game(id).view("Ann").cards) - set(HANDS[0]["cards"])
    with server.join(id) as client:
        assert (client.update["drawer"], "drawn" in client.update) == ("Ann", False)
        client.ask("sit", "Ann")
        assert (client.update["drawn"], client.update["handover"]) == (card, "Bo")
        assert secrets_in(client.received) == set()
        client.ask("sit", "Bo")
        assert not {"drawer", "drawn"} & set(client.update)
        client.play("Bo", "place siberia 1")
        assert client.ask("sit", "Ann")["message"] == "It is not Ann's move"


def test_a_mission_is_said_to_be_complete_only_to_its_owner(server):
    held = {"alaska": ["Bo", 1], "peru": ["Cy", 1], "*": ["Ann", 1]}
    id = server.set_up(front(players=HANDS, territories=held, rules={"goal": "mission"}))
    with server.join(id) as client:
        assert "mission_complete" not in client.update["view"]
        client.ask("sit", "Ann")
        assert client.update["view"]["mission_complete"] is True


def test_bots_alone_wait_for_their_audience(server):
    id = server.create("A:random", "B:random", "C:random")
    with server.join(id) as client:
        client.until(lambda message: message["version"] == 30)
        with pytest.raises(TimeoutError):
            client.socket.recv(0.5)
        client.socket.send(json.dumps({"type": "seen", "version": 30}))
        client.until(lambda message: message["version"] == 60)
    assert len(server.game(id).steps) == 60
