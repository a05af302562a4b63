"""What a player has lost while the others played."""

from collections.abc import Iterator
from dataclasses import dataclass

from rich.cells import cell_len

from kamchatka.game import history
from kamchatka.game.events import Conquered, Event, Fought, TurnEnded
from kamchatka.game.game import View
from kamchatka.game.internal import history_of
from kamchatka.maps.internal import labelled
from kamchatka.messages import Message, enumerated, first_few

_MOST_NAMED = 12


@dataclass(frozen=True)
class Losses:
    """Who took each territory, and the armies that fell in defence; None if nobody attacked."""

    takers: dict[str, str]
    armies: int | None

    def describe(self, view: View, room: int) -> str | None:
        """A sentence, which names as many territories as fit in about `room` columns."""
        if not self.takers:
            return None if self.armies is None else Message("terminal-held", armies=self.armies)
        lands, by_taker = labelled(view.board).territories, dict[str, list[str]]()
        for id, taker in self.takers.items():
            by_taker.setdefault(taker, []).append(lands[id].name)
        for most in range(_MOST_NAMED, 0, -1):
            parts = (
                Message("terminal-lost-to", territories=_listed(names, most), player=taker)
                for taker, names in by_taker.items()
            )
            told = Message("terminal-lost", losses="; ".join(parts), armies=self.armies or 0)
            if cell_len(told) <= room:
                break
        return told


def _listed(names: list[str], most: int) -> str:
    return first_few(names, most) if names[most + 1 :] else enumerated(names)


def since_last_turn(view: View) -> Losses:
    """The losses that the viewer has seen since their last turn ended."""
    seen = [*_backwards_to_last_turn(view)][::-1]
    fights = [each for each in seen if isinstance(each, Fought) and each.defender == view.me]
    return Losses(
        {e.territory: e.player for e in seen if isinstance(e, Conquered) and e.defender == view.me},
        sum(fight.defender_losses or 0 for fight in fights) if fights else None,
    )


def _backwards_to_last_turn(view: View) -> Iterator[Event]:
    for move in history.backwards(history_of(view)):
        for event in reversed(move):
            if isinstance(event, TurnEnded) and event.player == view.me:
                return
            yield event
