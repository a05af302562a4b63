"""A seat's window as numbers from 0 to 1: rows for the territories, the players and the game."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from kamchatka.engine import cards, setup
from kamchatka.engine.codes import (
    DEFENDING,
    DEPLOYING,
    MAX_PLAYERS,
    NEUTRAL,
    NONE,
    OCCUPYING,
    PHASES,
    SYMBOLS,
    UNCLAIMED,
)
from kamchatka.engine.goals import missions
from kamchatka.engine.public import Public
from kamchatka.engine.topology import Topology, filled
from kamchatka.engine.window import Window
from kamchatka.env.core.menu import SETS, Menu

TERRITORY_COLUMNS: Final[tuple[str, ...]] = (
    *[f"owner_{seat}" for seat in range(MAX_PLAYERS)],
    *("neutral", "armies", "source", "target", "in_hand", "discarded", "mission"),
    *[f"capital_{seat}" for seat in range(MAX_PLAYERS)],
)
PLAYER_COLUMNS: Final[tuple[str, ...]] = (
    *("seated", "playing", "turn", "first", "territories", "armies"),
    *("income", "cards", "to_deploy", "victim"),
)
GAME_COLUMNS: Final[tuple[str, ...]] = (
    *[f"phase_{phase}" for phase in PHASES],
    *[f"hand_{symbol}" for symbol in SYMBOLS],
    *[f"trading_{symbol}" for symbol in SYMBOLS],
    *("fortifying", "round", "rounds_left", "to_place", "next_set_value", "discarded_wilds"),
    *("captured", "fortified", "bonus_taken", "trading_down", "placed_in_go", "placing_neutral"),
    *("blitz", "least_occupation", "mission_territories", "mission_garrison", "mission_continents"),
)


def _column(columns: tuple[str, ...], name: str) -> i64:
    return columns.index(name)


TERRITORY_WIDTH: Final[i64] = len(TERRITORY_COLUMNS)
ARMIES: Final = _column(TERRITORY_COLUMNS, "armies")
SOURCE: Final = _column(TERRITORY_COLUMNS, "source")
TARGET: Final = _column(TERRITORY_COLUMNS, "target")
IN_HAND: Final = _column(TERRITORY_COLUMNS, "in_hand")
DISCARDED: Final = _column(TERRITORY_COLUMNS, "discarded")
MISSION: Final = _column(TERRITORY_COLUMNS, "mission")
CAPITAL: Final = _column(TERRITORY_COLUMNS, "capital_0")
PLAYER_WIDTH: Final[i64] = len(PLAYER_COLUMNS)
VICTIM: Final = _column(PLAYER_COLUMNS, "victim")
HAND: Final = _column(GAME_COLUMNS, "hand_infantry")
TRADING: Final = _column(GAME_COLUMNS, "trading_infantry")
FORTIFYING: Final = _column(GAME_COLUMNS, "fortifying")
ROUND: Final = _column(GAME_COLUMNS, "round")
CAPTURED: Final = _column(GAME_COLUMNS, "captured")
BLITZ: Final = _column(GAME_COLUMNS, "blitz")
MISSION_TERRITORIES: Final = _column(GAME_COLUMNS, "mission_territories")

# The count that is squashed to one half: for things that come in tens, and in ones.
MANY: Final = 10
FEW: Final = 3


def players_start(board: Topology) -> i64:
    return board.size * TERRITORY_WIDTH


def game_start(board: Topology) -> i64:
    return players_start(board) + MAX_PLAYERS * PLAYER_WIDTH


def length(board: Topology) -> i64:
    return game_start(board) + len(GAME_COLUMNS)


def observe(window: Window, menu: Menu, opened: i64) -> vec[float]:
    out = vec[float]([0.0] * length(menu.board))
    _territories(out, window)
    _capitals(out, window)
    _players(out, window)
    _turn(out, window.public)
    _battle(out, window.public)
    _cards(out, window)
    if window.mission != NONE:
        _mission(out, window)
    if opened != NONE:
        _opened(out, menu, opened)
    return out


def standing(public: Public, seat: i64) -> float:
    """The mean of a seat's share of the territories and its share of the armies."""
    armies = _share(public.total_armies(seat), _all_armies(public))
    return (_share(public.held[seat], public.board.size) + armies) / 2


def _squashed(count: i64, half: i64) -> float:
    return float(count) / float(count + half)


def _share(part: i64, whole: i64) -> float:
    return float(part) / float(whole) if whole else 0.0


def _flag(is_set: bool) -> float:
    return 1.0 if is_set else 0.0


def _all_armies(public: Public) -> i64:
    total: i64 = 0
    for armies in public.armies:
        total += armies
    return total


def _relative(window: Window, seat: i64) -> i64:
    """0 for the observer, 1 for the next to play, and so on."""
    return seat - window.me + (window.public.options.players if seat < window.me else 0)


def _territories(out: vec[float], window: Window) -> None:
    public = window.public
    for territory in range(public.board.size):
        row, owner = territory * TERRITORY_WIDTH, public.owner[territory]
        if owner != UNCLAIMED:
            out[row + (NEUTRAL if owner == NEUTRAL else _relative(window, owner))] = 1.0
            out[row + ARMIES] = _squashed(public.armies[territory], MANY)


def _capitals(out: vec[float], window: Window) -> None:
    for seat, capital in enumerate(window.public.capitals):
        out[capital * TERRITORY_WIDTH + CAPITAL + _relative(window, seat)] = 1.0
    if window.capital != NONE:
        out[window.capital * TERRITORY_WIDTH + CAPITAL] = 1.0


def _players(out: vec[float], window: Window) -> None:
    public = window.public
    all_armies = _all_armies(public)
    for seat in range(public.options.players):
        row = players_start(public.board) + _relative(window, seat) * PLAYER_WIDTH
        out[row] = 1.0
        out[row + 1] = _flag(public.is_playing(seat))
        out[row + 2] = _flag(seat == public.turn)
        out[row + 3] = _flag(seat == public.first)
        out[row + 4] = _share(public.held[seat], public.board.size)
        out[row + 5] = _share(public.total_armies(seat), all_armies)
        out[row + 6] = _squashed(public.income(seat), MANY) if public.is_playing(seat) else 0.0
        out[row + 7] = _squashed(public.hand_size[seat], FEW)
        out[row + 8] = _squashed(public.to_deploy[seat], MANY) if public.in_setup() else 0.0


def _turn(out: vec[float], public: Public) -> None:
    row, limit = game_start(public.board), public.options.round_limit
    out[row + public.phase] = 1.0
    out[row + ROUND] = _squashed(public.round, MANY)
    out[row + ROUND + 1] = _squashed(limit - public.round, MANY) if limit else 1.0
    out[row + ROUND + 2] = _squashed(public.to_place, MANY)
    out[row + ROUND + 3] = _squashed(cards.next_set_value(public), MANY)
    out[row + CAPTURED] = _flag(public.captured)
    out[row + CAPTURED + 1] = _flag(public.fortified)
    out[row + CAPTURED + 2] = _flag(public.bonus_taken)
    out[row + CAPTURED + 3] = _flag(public.trading_down)
    if public.phase == DEPLOYING:
        out[row + CAPTURED + 4] = _squashed(public.placed_in_go, FEW)
        out[row + CAPTURED + 5] = _flag(setup.deploying_for(public) == NEUTRAL)


def _battle(out: vec[float], public: Public) -> None:
    if public.phase != DEFENDING and public.phase != OCCUPYING:
        return
    out[public.source * TERRITORY_WIDTH + SOURCE] = 1.0
    out[public.target * TERRITORY_WIDTH + TARGET] = 1.0
    if public.phase == DEFENDING:
        out[game_start(public.board) + BLITZ] = _flag(public.blitzing)
    else:
        out[game_start(public.board) + BLITZ + 1] = _squashed(public.least_occupation, FEW)


def _cards(out: vec[float], window: Window) -> None:
    board = window.public.board
    held = filled(len(SYMBOLS), 0)
    for card in window.hand:
        held[board.symbol[card]] += 1
    for symbol in range(i64(len(held))):
        out[game_start(board) + HAND + symbol] = _squashed(held[symbol], FEW)
    _mark_cards(out, board, window.hand, IN_HAND)
    wilds = _mark_cards(out, board, window.public.face_up_discards, DISCARDED)
    out[game_start(board) + ROUND + 4] = _squashed(wilds, FEW)


def _mark_cards(out: vec[float], board: Topology, marked: tuple[int, ...], column: i64) -> i64:
    """Returns the number of wilds, which have no row."""
    wilds: i64 = 0
    for card in marked:
        if card == board.wild:
            wilds += 1
        else:
            out[card * TERRITORY_WIDTH + column] = 1.0
    return wilds


def _mission(out: vec[float], window: Window) -> None:
    board = window.public.board
    mission = missions.objective(window.public, window.me, window.mission)
    if mission.victim != NONE:
        out[players_start(board) + _relative(window, mission.victim) * PLAYER_WIDTH + VICTIM] = 1.0
    for continent in mission.continents:
        for territory in board.members[continent]:
            out[territory * TERRITORY_WIDTH + MISSION] = 1.0
    first = game_start(board) + MISSION_TERRITORIES
    if mission.territories:
        out[first] = min(_share(mission.territories, board.size), 1.0)
        out[first + 1] = _squashed(mission.garrison, FEW)
    out[first + 2] = _squashed(mission.further_continents, FEW)


def _opened(out: vec[float], menu: Menu, opened: i64) -> None:
    row = game_start(menu.board)
    if menu.is_trade(opened):
        symbols = SETS[opened - menu.trade]
        for symbol in symbols:
            out[row + TRADING + symbol] = _squashed(symbols.count(symbol), FEW)
    else:
        out[row + FORTIFYING] = 1.0
        out[(opened - menu.fortify_from) * TERRITORY_WIDTH + SOURCE] = 1.0
