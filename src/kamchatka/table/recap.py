"""What a player has missed since they last looked, in a few sentences. All of it their seat saw."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from kamchatka.game import events
from kamchatka.game.events import Conquered, Event, Fought, Noted
from kamchatka.game.internal import playthrough_of
from kamchatka.maps import Board
from kamchatka.maps.internal import labelled
from kamchatka.messages import Message, enumerated, first_few, message_of
from kamchatka.table.game_table import GameTable
from kamchatka.table.loader import LAST_LINES
from kamchatka.table.storage.looks import Look

MOST_NAMED = 5
MOST_NEWS = 10
# These are told in the log's own words.
_NEWS = (
    *(events.Eliminated, events.Resigned, events.TerritoriesInherited, events.TargetChanged),
    *(events.TruceOffered, events.TruceAccepted, events.TruceEnded, events.TruceLapsed),
    *(events.Traded, Noted),
)


class Line(NamedTuple):
    """A sentence, and the player whom it is about."""

    player: str
    text: Message


class Recap(NamedTuple):
    """`lost` are the territories that were taken from the player. One that `is_cut` has an end of
    what happened, and not all of it.
    """

    lines: list[Line]
    lost: list[str]
    is_cut: bool


def recap(table: GameTable, player: str, look: Look) -> Recap:
    # A very long game is loaded without its earlier moves.
    moves, board = table.progress.lines - look.lines, table.game.board
    seen = _last_seen(table, player, min(moves, LAST_LINES))
    conquests = [event for event in seen if isinstance(event, Conquered)]
    losses = [event for event in conquests if event.defender == player]
    news = [*_news(seen, player, board)]
    lines = [
        *_own_absence(seen, player),
        *_losses(losses, board),
        *_defences(seen, player),
        *_gains([event for event in conquests if event.defender != player], player),
        *news[-MOST_NEWS:],
        *_declined_draw(table, player, look),
    ]
    lost = [*dict.fromkeys(event.territory for event in losses)]
    return Recap(lines, lost, moves > LAST_LINES or len(news) > MOST_NEWS)


def _last_seen(table: GameTable, player: str, moves: int) -> list[Event]:
    """What the player saw of the last moves, as far as it may be worth telling."""
    log, latest_first = playthrough_of(table.game).log, []
    while log and moves > 0:
        (log, step), moves = log, moves - 1
        latest_first += [e for e in step.events[::-1] if isinstance(e, (Conquered, Fought, *_NEWS))]
    return [seen for event in reversed(latest_first) if (seen := event.seen_by(player))]


def _own_absence(seen: list[Event], player: str) -> Iterator[Line]:
    if times := seen.count(Noted(player, "timeout")):
        yield Line(player, Message("recap-timeouts", times=times))
    if Noted(player, "takeover") in seen:
        yield Line(player, Message("recap-replaced"))


def _losses(losses: list[Conquered], board: Board) -> Iterator[Line]:
    taken: dict[str, dict[str, None]] = defaultdict(dict)
    for event in losses:
        taken[event.player][labelled(board).territories[event.territory].name] = None
    for attacker, names in taken.items():
        listed = enumerated(names) if len(names) <= MOST_NAMED else first_few([*names], MOST_NAMED)
        yield Line(attacker, Message("recap-lost", player=attacker, territories=listed))


def _defences(seen: list[Event], player: str) -> Iterator[Line]:
    fights = [event for event in seen if isinstance(event, Fought) and event.defender == player]
    if fights:
        attackers = enumerated(dict.fromkeys(fight.player for fight in fights))
        armies = sum(fight.defender_losses or 0 for fight in fights)
        yield Line(player, Message("recap-defended", attackers=attackers, armies=armies))


def _gains(conquests: list[Conquered], player: str) -> Iterator[Line]:
    for attacker, count in Counter(event.player for event in conquests).most_common():
        victims = dict.fromkeys(e.defender for e in conquests if e.player == attacker)
        rivals = enumerated(map(events.owner_in_words, victims))
        if attacker == player:
            yield Line(player, Message("recap-won", count=count, rivals=rivals))
        else:
            gained = Message("recap-gained", player=attacker, count=count, rivals=rivals)
            yield Line(attacker, gained)


def _news(seen: list[Event], player: str, board: Board) -> Iterator[Line]:
    for event in seen:
        is_timeout = isinstance(event, Noted) and event.entry == "timeout"
        if isinstance(event, _NEWS) and not is_timeout and event != Noted(player, "takeover"):
            yield Line(event.player, message_of(event.describe(board)))


def _declined_draw(table: GameTable, player: str, look: Look) -> Iterator[Line]:
    membership = table.membership
    decliner = membership.declined if membership else None
    if membership and decliner and decliner != player and membership.declined_at > look.revision:
        yield Line(decliner, Message("friends-draw-declined", player=decliner))
