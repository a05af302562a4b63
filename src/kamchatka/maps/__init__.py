"""Boards: the bundled ones, and maps in files."""

from kamchatka.maps.board import Board, Continent, Territory
from kamchatka.maps.loading import load_board

__all__ = ["Board", "Continent", "Territory", "load_board"]
