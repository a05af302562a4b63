"""What keeps one table or visitor from holding up the rest. benchmarks/stalls.py times it."""

import json
import random

import pytest
from web.serving import Server, front

from kamchatka import Game
from kamchatka.maps.internal import data_of
from kamchatka.web.socket import offers

ALONE = "human bot:easy bot:easy"
CROWDED = front(territories={"alaska": ["Ann", 10**6], "kamchatka": ["Bo", 10**6], "*": ["Cy", 1]})


def chain(size):
    """Ann holds all of a chain of territories but its last two, and may fortify along it."""
    ids = [f"t{n}" for n in range(size)]
    territories = {
        id: {
            "name": id,
            "continent": "all",
            "neighbours": ids[max(n - 1, 0) : n] + ids[n + 1 :][:1],
        }
        for n, id in enumerate(ids)
    }
    return front(
        board={
            "format": "kamchatka.map/1",
            "name": "Chain",
            "continents": {"all": {"name": "All", "bonus": 1}},
            "territories": territories,
        },
        rules={"fortify": "connected"},
        territories={ids[-1]: ["Cy", 9], ids[-2]: ["Bo", 9], "*": ["Ann", 9]},
    )


def fortifications(update):
    return [offer for offer in update["offers"] if offer["verb"] == "fortify"]


def test_a_blitz_beyond_the_limit_is_refused_and_one_at_it_is_made(server):
    with server.join(server.set_up(CROWDED, seats=ALONE)) as client:
        blitz = {"verb": "blitz", "target": "kamchatka", "least": 999_000}
        assert any(offer.items() >= blitz.items() for offer in client.update["offers"])
        for stop in ("", " stop 998999"):
            refusal = client.play("Ann", f"blitz alaska kamchatka{stop}")
            assert "stop at 999,000 or more" in refusal["message"]
        assert client.play("Ann", "blitz alaska kamchatka stop 999000")["type"] == "done"
        assert client.play("Ann", "blitz alaska alberta")["type"] == "done"


def test_a_bots_blitz_stops_at_the_limit(server):
    position = CROWDED | {"players": ["Ann", "Bo"]}
    position["territories"] = {"kamchatka": ["Bo", 5000], "*": ["Ann", 1], "alaska": ["Ann", 10**5]}
    id = server.set_up(position, seats="bot:hard human")
    with server.join(id) as client:
        client.until(lambda message: message["view"]["territories"]["kamchatka"] != ["Bo", 5000])
    blitzes = [str(step.move) for step in server.game(id).steps if step.move.verb == "blitz"]
    assert blitzes[0] == "blitz alaska kamchatka stop 99000"


def test_a_record_cannot_bring_in_a_blitz_beyond_the_limit(server):
    players = [{"name": "Ann"}, {"name": "Bo", "defence": "ask"}, {"name": "Cy"}]
    game = Game.from_position(CROWDED | {"players": players})
    game.play("blitz alaska kamchatka")
    response = server.http.post("/api/records", content=game.record())
    assert "one blitz can risk at most 1,000" in response.json()["error"]


def test_compact_offers_grow_with_the_board_and_the_usual_ones_remain(server):
    id = server.set_up(chain(62), seats=ALONE)
    with server.join(id) as usual, server.join(id, query="?compact") as compact:
        assert len(fortifications(usual.update)) == 60 * 59
        assert len(fortifications(compact.update)) == 60
        assert compact.play("Ann", "attack t59 t60")["type"] == "done"
        assert compact.play("Ann", "fortify t0 t58 8")["type"] == "done"


@pytest.mark.parametrize("seed", range(20))
def test_compact_offers_stand_for_the_same_moves(seed):
    draw, board = random.Random(seed), Game.from_position(front()).board
    held = {
        id: [draw.choice(["Ann", "Ann", "Bo", "Cy"]), draw.randint(1, 3)]
        for id in data_of(board).ids
    }
    view = Game.from_position(front(territories=held, rules={"fortify": "connected"})).view("Ann")

    def expanded(offer):
        if not offer.pop("connected", False):
            return [offer]
        reached = [offer["source"]]
        for id in reached:
            around = board.territories[id].neighbours
            reached += [each for each in around if held[each][0] == "Ann" and each not in reached]
        return [offer | {"target": id} for id in reached[1:]]

    def spelled(listed):
        return sorted(json.dumps(offer, sort_keys=True) for offer in listed)

    usual, compact = (json.loads(offers.encoded_offers(view, each)) for each in (False, True))
    assert spelled(each for offer in compact for each in expanded(offer)) == spelled(usual)


def test_offers_are_compact_unasked_where_no_client_could_read_them_all():
    view = Game.from_position(chain(600)).view("Ann")
    assert len(fortifications({"offers": offers.offers(view)})) == 598


def test_a_flood_for_one_games_drawing_refuses_no_other_and_not_the_host(tmp_path):
    with Server(tmp_path, constants={"web.access.BOARD_PACE": (0, 3)}) as server:
        flooded, other = (f"/api/games/{server.set_up(front())}/geometry" for _ in range(2))
        assert [server.visitor.get(flooded).status_code for _ in range(4)] == [200, 200, 200, 429]
        assert server.visitor.get(other).json() == server.http.get(flooded).json()


def test_a_long_record_comes_back_whole(server):
    game = Game.from_position(front(phase="start", players=["Ann", "Bo", "Cy"]), seed=1)
    for _ in range(1500):
        game.play("end" if game.phase == "attack" else game.legal_moves()[0])
    id = server.import_record(game.record())
    assert server.game(id).steps == game.steps
