"""What `render` shows. It is a spectator's view, so it holds no secret."""

from collections.abc import Iterator
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from kamchatka import reading
from kamchatka.game.game import Game, View
from kamchatka.game.internal import public_of, summary_of
from kamchatka.maps.internal import labelled

METADATA: dict[str, Any] = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}


def checked_mode(mode: str | None) -> str | None:
    return None if mode is None else reading.choice(mode, "render_mode", METADATA["render_modes"])


def render(game: Game, mode: str | None) -> str | NDArray[np.uint8] | None:
    if mode == "rgb_array":
        from kamchatka.env.frames import draw_frame

        return draw_frame(game.view())
    if mode == "ansi":
        return as_text(game.view())
    if mode == "human":
        print(as_text(game.view()), end="\n\n")
    else:
        gymnasium.logger.warn("render() shows nothing unless the environment has a render_mode")
    return None


def as_text(view: View) -> str:
    return "\n".join([summary_of(view), *_players(view), *_continents(view)])


def _players(view: View) -> Iterator[str]:
    public = public_of(view)
    for seat, player in enumerate(view.players):
        counts = f"territories {public.held[seat]}, armies {public.total_armies(seat)}"
        holdings = f"{counts}, cards {view.card_count(player)}"
        yield f"{player}: {holdings if view.is_playing(player) else 'out'}"


def _continents(view: View) -> Iterator[str]:
    width = max(map(len, view.board.territories))
    owner_width = max(map(len, view.players))
    for continent in labelled(view.board).continents.values():
        yield f"{continent.name} ({continent.bonus:+})"
        for id in continent.territories:
            note = "  capital" * (id in view.capitals.values())
            yield f"  {id:{width}}  {view.owner(id) or '-':{owner_width}} {view.armies(id):3}{note}"
