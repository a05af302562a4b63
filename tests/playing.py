"""Positions, boards and random games for the tests of the rules and of the API."""

import random

from hypothesis import strategies as st

from kamchatka import Board, Game, Player, Rules, load_board
from kamchatka.game.rules import OPTIONS
from kamchatka.moves import Blitz, CountedMove, Resign

CLASSIC = load_board()
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
_PER_PLAYER = {"cards": "cards", "missions": "mission", "defence": "defence", "capitals": "capital"}


def position(board=None, players=("Ann", "Bo", "Cy"), **given):
    """Bo holds everything with one army, Cy holds Madagascar, and Ann is to attack.

    In `board` a continent stands for its territories, and later entries win.
    """
    territories = {"*": ["Bo", 1]} | ({"madagascar": ["Cy", 1]} if "Cy" in players else {})
    for place, holding in (board or {"alaska": ["Ann", 5]}).items():
        continent = CLASSIC.continents.get(place)
        territories |= dict.fromkeys(continent.territories if continent else [place], holding)
    columns = {key: given.pop(plural, {}) for plural, key in _PER_PLAYER.items()}
    entries = [
        {"name": name} | {key: column[name] for key, column in columns.items() if name in column}
        for name in players
    ]
    return {"players": entries, "territories": territories, "phase": "attack"} | given


def game_at(board=None, seed=1, **given):
    return Game.from_position(position(board, **given), seed=seed)


def ring(size, one_way=False):
    """Territories t0, t1 ... in a circle, in continents of three."""
    steps = (1,) if one_way else (1, -1)
    territories = {
        f"t{n}": {
            "continent": f"c{n // 3}",
            "card": ["infantry", "cavalry", "artillery"][n % 3],
            "neighbours": [f"t{(n + step) % size}" for step in steps],
        }
        for n in range(size)
    }
    continents = {land["continent"]: {"bonus": 2} for land in territories.values()}
    return Board.from_dict({"name": "ring", "continents": continents, "territories": territories})


BOARDS = (CLASSIC, CLASSIC, ring(9), ring(12, one_way=True))


def _values(option):
    if option.choices:
        return st.sampled_from(option.choices)
    least, most = option.limits
    return st.none() | st.integers(least, min(most, least + 20))


@st.composite
def new_games(draw):
    """Any number of players, with any options and standing orders."""
    count = draw(st.integers(2, 6))
    options = {name: draw(_values(option)) for name, option in OPTIONS.items()}
    options |= {
        "capitals_to_win": draw(st.none() | st.integers(1, count - 1)),
        "round_limit": draw(st.sampled_from([None, None, 3, 8])),
    }
    if count == 2:
        options["goal"] = "world"
    orders = st.sampled_from(["most", "one", "ask"])
    players = [Player(name, defence=draw(orders)) for name in NAMES[:count]]
    board, seed = draw(st.sampled_from(BOARDS)), draw(st.integers(0, 2**32))
    return Game.new(players, Rules(**options), board=board, seed=seed), random.Random(seed)


def lively_move(game, rng):
    """Any legal move can come, but conquests are favoured so that games get somewhere."""
    legal = game.legal_moves()
    if rng.random() < 0.02:
        move = rng.choice(legal.anytime)
        if not isinstance(move, Resign) or rng.random() < 0.3:
            return move
    strong = [
        move
        for move in legal
        if isinstance(move, Blitz) and game.armies(move.source) > game.armies(move.target) + 1
    ]
    move = rng.choice(strong if strong and rng.random() < 0.7 else legal)
    if isinstance(move, CountedMove) and rng.random() < 0.4:
        return move.with_count(rng.choice(move.counts))
    return move


def play_on(game, rng, moves=400):
    """Play lively moves, yielding each one's events after it is made."""
    for _ in range(moves):
        if game.is_over:
            return
        yield game.play(lively_move(game, rng))


def play_out(game, bots, max_rounds=300):
    while not game.is_over and game.round <= max_rounds:
        game.play(bots[game.to_move].choose(game.view(game.to_move)), by=game.to_move)
    return game
