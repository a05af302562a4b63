"""Events as lines of text."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from rich.text import Text

from kamchatka.cli.terminal.board import chip
from kamchatka.engine import phrases
from kamchatka.game import events
from kamchatka.game.events import Event, Fought
from kamchatka.game.overview import Overview

_LONGEST_RUN = 8


@dataclass(frozen=True, slots=True)
class _Conquest(Event):
    """A battle, its conquest and the occupation, told as one."""

    player: str
    battle: Fought
    armies: int

    def _sentence(self, name: events.Namer) -> str:
        battle = self.battle
        taken = f"{name(battle.target)} ({battle.defender}, {battle.defender_losses})"
        losing = f", losing {battle.attacker_losses}" * (battle.attacker_losses > 0)
        origin = f"from {name(battle.source)}{losing}"
        return f"{self.player} takes {taken} {origin}, and moves in {self.armies}"


def narrate(game: Overview, happened: Iterable[Event]) -> Iterator[Text]:
    """Lines marked with the players' colours. Battles and runs of placements are summed up."""
    for _, group in groupby(_with_battles_joined(happened), type):
        run = list(group)
        placements = [event for event in run if isinstance(event, events.Claimed | events.Placed)]
        if len(placements) > _LONGEST_RUN:
            yield from _summary(game, placements)
        else:
            yield from (line for event in run for line in _lines(game, event))


def _marked(game: Overview, player: str | None, sentence: str, style: str = "") -> Text:
    return Text.assemble(chip(game, player, " "), " ", (sentence, style))


def _lines(game: Overview, event: Event) -> Iterator[Text]:
    sentence = event.describe(game.board)
    if isinstance(event, events.TurnStarted):
        yield Text("\n") + _marked(game, event.player, sentence, "bold")
    elif isinstance(event, events.GameOver):
        yield Text(f"\n{sentence}.", "bold")
        for player, mission in event.missions:
            yield Text(f"{player}'s mission: {game.describe_mission(mission)}.")
    elif isinstance(event, events.Eliminated):
        yield _marked(game, event.by, sentence)
    elif not isinstance(event, events.TurnEnded):
        yield _marked(game, getattr(event, "player", None), sentence)


def _summary(game: Overview, run: list[events.Claimed | events.Placed]) -> Iterator[Text]:
    armies: dict[str, Counter[str]] = {}
    for event in run:
        name = game.board.territories[event.territory].name
        armies.setdefault(event.player, Counter())[name] += getattr(event, "armies", 1)
    for player, placed in armies.items():
        if isinstance(run[0], events.Claimed):
            yield _marked(game, player, f"{player} claims {', '.join(placed)}")
        else:
            where = ", ".join(f"{name} {count}" for name, count in placed.most_common())
            yield _marked(
                game, player, f"{player} places {phrases.armies(placed.total())}: {where}"
            )


def _with_battles_joined(happened: Iterable[Event]) -> list[Event]:
    joined: list[Event] = []
    for event in happened:
        match *joined[-2:], event:
            case [*_, Fought() as last, Fought() as roll] if _front(last) == _front(roll):
                joined[-1] = replace(
                    last,
                    rolls=last.rolls + roll.rolls,
                    attacker_losses=last.attacker_losses + roll.attacker_losses,
                    defender_losses=last.defender_losses + roll.defender_losses,
                )
            case [Fought() as battle, events.Conquered(), events.Occupied(armies=armies)]:
                joined[-2:] = [_Conquest(battle.player, battle, armies)]
            case _:
                joined.append(event)
    return joined


def _front(battle: Fought) -> tuple[str, str]:
    return battle.source, battle.target
