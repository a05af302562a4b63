"""How costly a board or a game is to serve, which decides where its work is done.

Small work is done at once. Large work takes turns on the event loop, or goes to a worker. Huge
boards have workers of their own, so that they do not hold up the merely large.
"""

from kamchatka.game.game import Game
from kamchatka.game.internal import public_of
from kamchatka.maps import Board
from kamchatka.maps.internal import data_of

# The classic board has 42 territories and 166 borders, counting each way.
LARGE_TERRITORIES, LARGE_BORDERS = 50, 200
HUGE_TERRITORIES, HUGE_BORDERS = 300, 3000
# Beyond these, the odds of all attacks, a blitz, or the list of sets takes many milliseconds.
LARGE_ARMIES, LARGE_HAND = 1000, 9


def is_large(board: Board) -> bool:
    data = data_of(board)
    return len(data.ids) > LARGE_TERRITORIES or data.border_count > LARGE_BORDERS


def is_huge(board: Board) -> bool:
    data = data_of(board)
    return len(data.ids) > HUGE_TERRITORIES or data.border_count > HUGE_BORDERS


def is_large_game(game: Game) -> bool:
    public = public_of(game)
    return (
        is_large(game.board)
        or sum(public.armies) > LARGE_ARMIES
        or max(public.hand_size) > LARGE_HAND
    )
