"""The best route to a distant territory, what follows an occupation, and what a player has lost."""

import random

import pytest
from web.serving import front

from kamchatka import Game, load_board, odds
from kamchatka.web.socket.attack_routes import TooMuchWork, best_route
from kamchatka.web.socket.offers import offers

ALONE = "human bot:easy bot:easy"
BOARD = load_board()
AMERICA = BOARD.continents["north-america"].territories


def view_of(held, **changes):
    territories = {"alaska": ["Ann", 12], "peru": ["Cy", 5], "*": ["Bo", 2]} | held
    return Game.from_position(front(territories=territories, **changes)).view("Ann")


def paths(path, target):
    """Every way through North America."""
    if path[-1] == target:
        yield path
        return
    for each in BOARD.territories[path[-1]].neighbours:
        if each in AMERICA and each not in path:
            yield from paths([*path, each], target)


@pytest.mark.parametrize("seed", range(6))
def test_the_route_is_the_best_of_all_and_its_odds_are_the_calculators(seed):
    draw = random.Random(seed).randint
    held = {id: ["Bo", draw(1, 6)] for id in AMERICA} | {"alaska": ["Ann", 16], "*": ["Bo", 99]}
    stop, steady = 1 + seed % 3, seed == 4
    view = view_of(held, rules={"dice": "steady" if steady else "fair"})

    def fought(path):
        return odds.route(16, [held[id][1] for id in path[1:]], stop_at=stop, steady=steady)

    found = best_route(view, "quebec", None, stop)
    best = max(fought(path).win for path in paths(["alaska"], "quebec"))
    calculated = fought(found["path"])
    assert found["chances"][-1] == pytest.approx(best, abs=1e-12)
    assert found["chances"] == pytest.approx([leg.win for leg in calculated.legs], abs=1e-12)
    assert found["armies"] == pytest.approx(calculated.legs[-1].attackers_left - 1)


def test_a_route_starts_from_the_best_stack_or_from_the_one_that_is_named():
    view = view_of({"iceland": ["Ann", 11]})
    assert best_route(view, "quebec", None, 1)["path"] == ["iceland", "greenland", "quebec"]
    assert best_route(view, "quebec", "alaska", 1)["path"][0] == "alaska"
    assert best_route(view, "quebec", None, 12)["path"] == []
    assert best_route(view, "alaska", None, 1)["path"] == []


def test_a_route_keeps_to_the_variants():
    cys = {id: ["Cy", 1] for id in ("alberta", "northwest-territory")}
    assert len(best_route(view_of(cys), "ontario", None, 1)["path"]) == 3
    truce = {"rules": {"truces": True}, "truces": [{"from": "Ann", "to": "Cy", "turns": 2}]}
    assert not set(best_route(view_of(cys, **truce), "ontario", None, 1)["path"]) & set(cys)
    assert best_route(view_of({}, rules={"trench": True}), "ontario", None, 1)["path"] == []
    capitals = {"Ann": "alaska", "Bo": "alberta", "Cy": "peru"}
    view = view_of(
        {"alberta": ["Bo", 4], "northwest-territory": ["Bo", 4]},
        rules={"goal": "capital", "capital_dice": 3},
        players=[{"name": name, "capital": id} for name, id in capitals.items()],
    )
    assert best_route(view, "ontario", None, 1)["path"][1] == "northwest-territory"


@pytest.mark.parametrize("fog", ["light", "full"])
def test_a_route_tells_nothing_of_the_fog(fog):
    answers = []
    for hidden in (1, 50):
        held = {"quebec": ["Ann", 1], "western-united-states": ["Bo", hidden]}
        view = view_of(held | {"ontario": ["Bo", 9]}, rules={"fog": fog})
        answers.append([best_route(view, id, None, 1) for id in BOARD.territories])
    assert answers[0] == answers[1]
    reached = {id for answer in answers[0] for id in answer["path"]}
    assert "eastern-united-states" in reached
    assert all(view.armies(id) for id in reached)


def test_a_search_among_vast_armies_is_refused():
    with pytest.raises(TooMuchWork, match="one territory at a time"):
        best_route(view_of({"alaska": ["Ann", 900], "*": ["Bo", 900]}), "siam", None, 1, 10**5)


def test_the_socket_answers_only_the_attacker_about_the_position_on_show(server):
    with server.join(server.set_up(front(), seats=ALONE)) as ann:
        done = ann.ask("route", "Ann", target="quebec")
        route = ann.last("route")
        assert (route["request"], route["path"][0]) == (done["request"], "alaska")
        for fields, cause in [
            ({"target": "atlantis"}, "atlantis"),
            ({"target": "quebec", "stop": 0}, "stop"),
            ({"target": "quebec", "version": 99}, "moved on"),
        ]:
            assert cause in ann.ask("route", "Ann", **fields)["message"]
        assert "attacking here" in ann.ask("route", "Bo", target="alaska")["message"]
    # At a shared screen nobody's sight is given out before the hand-over.
    with server.join(server.set_up(front(rules={"fog": "full"}))) as screen:
        assert screen.ask("route", "Ann", target="ontario")["type"] == "refused"


def test_an_occupation_comes_with_the_odds_of_going_on():
    for rules, targets in [({}, {"ontario", "greenland"}), ({"trench": True}, set())]:
        game = Game.from_position(front(rules=rules), seed=1)
        game.play("blitz alaska northwest-territory")
        [offer] = offers(game.view("Ann"))
        assert {each["target"] for each in offer["onward"]} == targets
        chance = odds.battle(offer["most"], 1).win
        assert all(repr(chance).encode() in bytes(each["odds"]) for each in offer["onward"])


def test_a_turn_begins_with_what_was_lost_since_the_last(server):
    held = {"alaska": ["Ann", 40], "alberta": ["Ann", 2], "ontario": ["Bo", 30], "*": ["Cy", 1]}
    game = Game.from_position(front(territories=held, to_move="Bo"), seed=1)
    for move in ("blitz ontario alberta", "occupy 20", "blitz alberta alaska stop 15", "end"):
        game.play(move)
    game.play(f"place peru {game.to_place}")
    game.play("end")
    fallen = 40 - game.armies("alaska")
    with server.join(server.import_record(game.record())) as screen:
        assert "losses" not in screen.update
        screen.ask("sit", "Ann")
        losses = screen.update["losses"]
        assert losses["text"] == f"You lost Alberta: {fallen + 2} armies fell to Bo"
        assert losses["territories"] == ["alberta"]
        assert losses["armies"] == {"alberta": 2, "alaska": fallen}
        for player, territory in (("Ann", "alaska"), ("Bo", "alberta"), ("Cy", "peru")):
            screen.ask("sit", player)
            screen.play(player, f"place {territory} {screen.update['view']['to_place']}")
            screen.play(player, "end")
        screen.ask("sit", "Ann")
        assert screen.update["actor"] == "Ann"
        assert "losses" not in screen.update
