"""What the rest of Kamchatka may take from a `Board`, beyond what users are promised."""

from kamchatka.maps.board import Board
from kamchatka.maps.data import BoardData


def data_of(board: Board) -> BoardData:
    """The plain data that a board wraps."""
    return board._data


def labelled(board: Board) -> BoardData:
    """That data under the names that players are shown. Every name that they read is from here."""
    return board._data.labelled
