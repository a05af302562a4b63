"""Games that one viewer cannot tell apart. It states the rule of sight again, by itself."""

from kamchatka import Game, InvalidPosition


def team_of(game, viewer):
    return next((team for team in game.teams if viewer in team), (viewer,))


def in_sight(game, viewer):
    """The territories whose owners and armies `viewer` may know."""
    everywhere = set(game.board.territories)
    if game.rules.fog == "none" or game.phase in ("claim", "over"):
        return everywhere
    own = {id for id in everywhere if viewer and game.owner(id) in team_of(game, viewer)}
    borders = {(id, other) for id, t in game.board.territories.items() for other in t.neighbours}
    borders |= {(one, other) for one in game.portals for other in game.portals}
    return (
        own | {*game.blizzards} | {end for border in borders if own & {*border} for end in border}
    )


def resumed(game, position=None, seed=None):
    """A game from this one's position, or another, without reading the board and rules again."""
    given = (position or game.position()) | {"board": game.board, "rules": game.rules}
    return Game.from_position(given, seed=seed)


def with_other_secrets(game, viewer, rng):
    """A game in the same position, but for all that `viewer` does not know."""
    for _ in range(20):
        position = game.position()
        _swap_hands(game, position, viewer, rng)
        _swap_plans(game, position, viewer, rng)
        _swap_fog(game, position, viewer, rng)
        try:
            swapped = resumed(game, position, rng.random())
        except InvalidPosition:
            continue  # The changes do not fit the phase, as too many armies do not fit the setup.
        if swapped.phase == game.phase:
            return swapped
    return resumed(game, seed=rng.random())


def _swap_hands(game, position, viewer, rng):
    others = [each for each in position["players"] if each["name"] not in team_of(game, viewer)]
    unseen = position["deck"] + [card for player in others for card in player["cards"]]
    rng.shuffle(unseen)
    for player in others:
        player["cards"] = [unseen.pop() for _ in player["cards"]]
    position["deck"] = unseen[: rng.randint(0, len(unseen))]


def _swap_plans(game, position, viewer, rng):
    for player in position["players"]:
        if player["name"] == viewer:
            continue
        player["defence"] = rng.choice(["most", "one", "ask"])
        if not game.is_over:
            player["mission"] = player["target"] = None
        if game.phase == "capital" and "capital" in player:
            player["capital"] = rng.choice([*game.territories(player["name"])])
    offers = position.get("truce_offers", [])
    offers[:] = [offer for offer in offers if viewer in offer.values() or rng.random() < 0.5]
    if game.phase == "defend" and game.battle.attacker != viewer:
        position["battle"]["stop" if game.battle.blitz else "dice"] = 1


def _swap_fog(game, position, viewer, rng):
    hidden = sorted(set(game.board.territories) - in_sight(game, viewer))
    if not hidden:
        return
    team, held = team_of(game, viewer), position["territories"]
    mover = game.battle.attacker if game.battle else game.to_move
    fixed = {*(game.battle[1:3] if game.battle else ()), *game.taken}
    fixed |= {player.get("capital") for player in position["players"] if game.phase == "capital"}
    movable = [id for id in hidden if id not in fixed]
    for id in hidden:
        if held[id][1] > 0:
            held[id][1] = rng.randint(1, 2) if game.phase == "deploy" else rng.randint(2, 4)
    if game.rules.fog == "full":
        owners = [held[id][0] for id in movable]
        owners = [*set(owners)] + [
            rng.choice(owners) for _ in range(len(owners) - len(set(owners)))
        ]
        for id, owner in zip(rng.sample(movable, len(movable)), sorted(owners), strict=True):
            held[id][0] = owner
    for player in position["players"]:
        if player["name"] not in team:
            player.pop("last_seen", None)
    if game.phase == "deploy":
        position["to_place"] = 0
    if mover not in team and game.phase in ("reinforce", "attack", "defend", "occupy"):
        position["to_place"] = rng.randint(1, 9) if game.phase == "reinforce" else 0
        position["captured"], position["bonus_taken"] = rng.random() < 0.5, rng.random() < 0.5
        position["taken"] = [id for id in game.taken if id not in hidden]
        if game.phase == "occupy" and {*game.battle[1:3]} & {*hidden}:
            position["battle"]["dice"] = 1
