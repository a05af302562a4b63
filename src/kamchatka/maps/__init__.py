"""Boards: the bundled ones, and maps in Conquest's, Domination's and our own format."""

from kamchatka.maps.board import Board
from kamchatka.maps.data import Continent, Territory
from kamchatka.maps.generating.generator import generate_board
from kamchatka.maps.loading import load_board, read_map
from kamchatka.maps.report import MapReport

__all__ = [
    "Board",
    "Continent",
    "MapReport",
    "Territory",
    "generate_board",
    "load_board",
    "read_map",
]
