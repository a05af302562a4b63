"""No view or event gives a secret away."""

import gc
import json
import pickle
from dataclasses import fields, replace

from hypothesis import given, settings
from playing import NAMES, game_at, new_games, play_on, ring
from secrets_swapped import resumed, team_of, with_other_secrets

from kamchatka import Game, Rules, bots, events

# Every field of every event is in one of these two tables, so a new one must be thought about.
OPEN_FIELDS = {
    events.Claimed: "player territory",
    events.Placed: "player territory armies neutral",
    events.CapitalNamed: "player",
    events.CapitalsRevealed: "capitals",
    events.RolledForFirst: "player rolls",
    events.TurnStarted: "player round income",
    events.Traded: "player cards armies bonus",
    events.AttackDeclared: "player source target chooser blitz",
    events.Fought: "player source target defender rolls attacker_losses defender_losses",
    events.Conquered: "player territory defender",
    events.Eliminated: "player by card_count",
    events.Occupied: "player source target armies",
    events.Fortified: "player source target armies",
    events.Reshuffled: "",
    events.CardDrawn: "player",
    events.TurnEnded: "player",
    events.Resigned: "player",
    events.DefenceChanged: "player",
    events.Noted: "player entry",
    events.GameOver: "winners ending missions",
    events.BonusPlaced: "player territory armies",
    events.ArmiesLost: "player armies",
    events.PortalsMoved: "portals",
    events.TerritoriesInherited: "player resigned",
    events.TruceOffered: "player other",
    events.TruceAccepted: "player other turns",
    events.TruceLapsed: "player",
    events.TruceEnded: "player other",
    events.TargetChanged: "player",
    events.TargetsRevealed: "targets",
}
# The secret field, and the fields that name those who may see it.
SECRET_FIELDS = {
    events.CapitalNamed: ("territory", ["player"]),
    events.Eliminated: ("cards", ["player", "by"]),
    events.Reshuffled: ("deck", []),
    events.CardDrawn: ("card", ["player"]),
    events.DefenceChanged: ("order", ["player"]),
    events.TruceOffered: ("turns", ["player", "other"]),
    events.TruceLapsed: ("other", ["player", "other"]),
    events.TargetChanged: ("victim", ["player"]),
}
NOT_EVEN_NOTICED = (
    events.DefenceChanged | events.TruceOffered | events.TruceLapsed | events.TargetChanged
)


def due_history(game, viewer):
    """What the tables above let `viewer` see, where there is no fog."""
    for event in game.history:
        secret, insiders = SECRET_FIELDS.get(type(event), (None, []))
        assert {f.name for f in fields(event)} - {secret} == {*OPEN_FIELDS[type(event)].split()}
        viewers = team_of(game, viewer) if secret in ("card", "cards") else [viewer]
        if secret is None or any(getattr(event, field) in viewers for field in insiders):
            yield event
        elif not isinstance(event, NOT_EVEN_NOTICED):
            yield replace(event, **{secret: None})


def events_held_by(view):
    """Every event that can be reached from a view's attributes, private ones included."""
    found, seen, todo = [], set(), [view]
    while todo:
        each = todo.pop()
        if id(each) not in seen and not isinstance(each, type) and each is not view._setting:
            seen.add(id(each))
            found += [each] if isinstance(each, events.Event) else []
            todo += gc.get_referents(each)
    return found


def pickled_contents(view):
    _, (_setting, *contents) = view.__reduce__()
    return contents


@settings(max_examples=60)
@given(new_games())
def test_swapping_the_secrets_changes_no_view_and_no_bots_move(start):
    game, rng = start
    for _ in play_on(game, rng, 250):
        viewer = rng.choice([None, game.to_move, game.to_move, *game.players])
        true = resumed(game).view(viewer)
        swapped = with_other_secrets(game, viewer, rng).view(viewer)
        assert game.view(viewer).to_dict() == swapped.to_dict()
        assert pickled_contents(true) == pickled_contents(swapped)
        assert true.legal_moves() == swapped.legal_moves()
        assert true.sample(1).position() == swapped.sample(1).position()
        if viewer and viewer == game.to_move:
            name = rng.choice([*bots.NAMES[:-2], "expert:500", "master:500"])
            chosen = {bots.create(name, seed=1).choose(view) for view in (true, swapped)}
            assert len(chosen) == 1


@settings(max_examples=60)
@given(new_games(fog="none"))
def test_no_history_holds_anothers_secret(start):
    game, rng = start
    for _ in play_on(game, rng):
        pass
    for viewer in (None, *game.players):
        assert game.view(viewer).history == (*due_history(game, viewer),)


def test_every_kind_of_event_is_known_to_these_tests():
    kinds = {getattr(events, name) for name in events.__all__} - {events.Event}
    assert kinds == OPEN_FIELDS.keys()


@settings(max_examples=20)
@given(new_games())
def test_not_even_a_views_private_parts_hold_anothers_secret(start):
    game, rng = start
    for _ in play_on(game, rng):
        pass
    for viewer in (None, *game.players):
        own, public = {*game.view(viewer).history}, {*game.view().history}
        held = events_held_by(game.view(viewer))
        assert own <= {*held} <= own | public
        assert not any(hasattr(event, "_sights") for event in held)


@settings(max_examples=40)
@given(new_games())
def test_a_sample_fits_its_view_and_is_a_possible_game(start):
    game, rng = start
    for step, _ in enumerate(play_on(game, rng, 250)):
        view = game.view(rng.choice([None, *game.players]))
        sample = view.sample(step)
        assert sample.view(view.me).to_dict() == view.to_dict()
        assert resumed(sample).position() == sample.position()


def test_a_sample_of_a_fogged_setup_leaves_the_mover_an_army():
    owners = ["Ann", "Di", "Flo", "Ed", "Ed", "Di", "Bo", "Bo"]
    held = {f"t{n}": [name, 1] for n, name in enumerate(owners)}
    held["t8"] = ["Cy", 4]  # of 5 starting armies
    start = {"board": ring(9), "rules": {"fog": "full"}, "players": NAMES[:6], "territories": held}
    view = Game.from_position(start | {"phase": "deploy", "to_move": "Cy"}).view("Ann")
    assert {view.sample(seed).to_place for seed in range(30)} == {1}


def test_samples_differ_in_secrets_and_dice():
    game = Game.new(NAMES[:3], Rules(goal="mission", setup="auto"), seed=1)
    samples = [game.view("Ann").sample(seed) for seed in range(30)]
    assert len({sample.view("Bo").mission for sample in samples}) > 4
    assert len({tuple(sample.position()["deck"]) for sample in samples}) == 30
    rolls = {game_at().view("Ann").sample(n).play("attack alaska kamchatka")[0] for n in range(30)}
    assert len(rolls) > 20


def test_a_sample_keeps_traded_cards_out_of_the_hands():
    game = game_at(phase="start", cards={"Ann": ["egypt", "japan", "india"], "Bo": ["peru"]})
    game.play("trade egypt japan india")
    guesses = {game.view("Ann").sample(seed).view("Bo").cards[0] for seed in range(400)}
    assert not guesses & {"egypt", "japan", "india"}


def test_a_pickled_view_carries_no_secret():
    game = game_at(captured=True, deck=["siam"])
    game.play("end")
    assert b"siam" in pickle.dumps(game.view("Ann"))
    assert b"siam" not in pickle.dumps(game.view("Bo"))
    assert pickle.loads(pickle.dumps(game.view("Ann"))) == game.view("Ann")


def test_a_view_is_a_snapshot_of_plain_values():
    game = game_at()
    view = game.view("ann")
    before = json.dumps(view.to_dict(history=True))
    game.play("blitz alaska kamchatka")
    assert json.dumps(view.to_dict(history=True)) == before
    assert (view.me, view.armies("alaska"), view.history) == ("Ann", 5, ())


def test_missions_are_revealed_when_the_game_ends():
    missions = {"Ann": "destroy-gold", "Bo": "asia+africa", "Cy": "hold-24"}
    game = game_at(
        {"alaska": ["Ann", 1], "madagascar": ["Bo", 1]},
        rules={"goal": "mission"},
        missions=missions,
    )
    assert game.play("end") == (events.GameOver(("Ann",), "mission", tuple(missions.items())),)
    assert [p["mission"] for p in game.view().to_dict()["players"]] == list(missions.values())
