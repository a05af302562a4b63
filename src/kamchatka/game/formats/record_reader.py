"""Reading a record, and replaying it with its own outcomes in the place of chance."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from kamchatka import reading
from kamchatka.engine.chance import FOR_DECK, FOR_DICE, FOR_FIRST, picks
from kamchatka.errors import InvalidRecord
from kamchatka.game import events
from kamchatka.game.formats import notation
from kamchatka.game.formats.record_writer import FORMAT, MAX_TAG, TAG_NAME, VERSION
from kamchatka.game.moves import Roll
from kamchatka.game.players import name_key
from kamchatka.game.setting import Setting
from kamchatka.maps.internal import data_of
from kamchatka.reading import at

MAX_LENGTH = reading.MAX_FILE_BYTES
_MARK = re.compile(rf"(?mi)^\s*{re.escape(FORMAT)}/")
_HEADER_LENGTH = 10_000
_OUTCOMES = ("first", "shuffle", "draw")
_MISSING = {FOR_DICE: "dice", FOR_FIRST: "dice after 'first'", FOR_DECK: "cards after 'shuffle'"}
_parse_roll = lru_cache(maxsize=8192)(notation.parse_roll)


@dataclass(frozen=True)
class Sections:
    """A record cut into its parts. `lines` are those after the position, with their numbers."""

    tags: dict[str, str]
    position: Any
    position_line: int
    lines: list[tuple[int, str]]


def is_record(text: str) -> bool:
    """Whether a text is meant as a record, and not as a position or a map."""
    return _MARK.search(text[:_HEADER_LENGTH]) is not None


def split_record(text: object) -> Sections:
    if not isinstance(text, str):
        raise InvalidRecord(f"a record is text, not {reading.quoted(text)}")
    if len(text) > MAX_LENGTH:
        raise InvalidRecord(f"a record is at most {MAX_LENGTH:,} characters long")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    opening = re.search(r"^[^\S\n]*(\{)", text, re.MULTILINE)
    tags = _read_header(text[: opening.start()] if opening else text)
    if not opening:
        raise InvalidRecord("the starting position is missing: the record has been cut short")
    with at("", InvalidRecord):
        position, end = reading.parse_json_at(text, opening.start(1))
    lines = list(_numbered(text[end:], text.count("\n", 0, end) + 1))
    return Sections(tags, position, text.count("\n", 0, opening.start()) + 1, lines)


def _numbered(text: str, first: int) -> Iterator[tuple[int, str]]:
    numbered = enumerate((line.strip() for line in text.split("\n")), first)
    return ((number, line) for number, line in numbered if line)


def _read_header(text: str) -> dict[str, str]:
    lines = ((number, line) for number, line in _numbered(text, 1) if not line.startswith("#"))
    number, mark = next(lines, (1, ""))
    if not mark:
        raise InvalidRecord(f"this is not a record: one begins with the line {FORMAT}/{VERSION}")
    with at(f"line {number}", InvalidRecord):
        reading.check_format(mark, FORMAT, VERSION)
    tags = {}
    for number, line in lines:
        name, colon, value = (part.strip() for part in line.partition(":"))
        with at(f"line {number}", InvalidRecord):
            if not colon or not TAG_NAME.fullmatch(name.lower()):
                raise ValueError(f"expected 'tag: text' or a position, not {reading.quoted(line)}")
            tags[name.lower()] = reading.label(value, MAX_TAG)
    return tags


def split_player(setting: Setting, line: str) -> tuple[str, str] | None:
    """The player that a line begins with, and the rest. A name may itself have colons."""
    names = {name_key(name): name for name in setting.names}
    colons = [match.start() for match in re.finditer(":", line[:200])]
    for colon in reversed(colons):
        if player := names.get(name_key(line[:colon])):
            return player, line[colon + 1 :]
    return None


class Outcomes:
    """What one line says that chance did. As a source of chance, it does just that."""

    def __init__(self, setting: Setting, text: str) -> None:
        move, *notes = text.partition("#")[0].split("|")
        self.move, equals, dice = move.partition("=")
        self.rolls: list[Roll] = [_parse_roll(roll) for roll in dice.split(",")] if equals else []
        self._notes = dict(map(_note, notes))
        self._deck = self._cards(setting, "shuffle")
        self._drawn = self._cards(setting, "draw")
        self._setting = setting
        faces = (face for roll in self.rolls for face in roll.attacker + roll.defender)
        self._answers = {
            FOR_DICE: deque(face - 1 for face in faces),
            FOR_FIRST: deque(_face(word) - 1 for word in self._notes.get("first", ())),
            FOR_DECK: deque(picks(self._deck)),
        }

    def __call__(self, purpose: str, limit: int) -> int:
        answers = self._answers[purpose]
        if not answers:
            raise ValueError(f"this move needs more {_MISSING[purpose]} than the line gives")
        if answers[0] >= limit:
            raise ValueError("the cards after 'shuffle' are not the discards")
        return answers.popleft()

    def check(self, happened: tuple[events.Event, ...]) -> None:
        """Refuse a line whose outcomes are not exactly those of its move."""
        rolls: tuple[Roll, ...] = ()
        deck: tuple[str, ...] = ()
        drawn: tuple[str, ...] = ()
        for event in happened:
            if isinstance(event, events.Fought):
                rolls = event.rolls
            elif isinstance(event, events.Reshuffled):
                deck = event.deck or ()
            elif isinstance(event, events.CardDrawn):
                drawn = (str(event.card),)
        if list(rolls) != self.rolls or self._answers[FOR_FIRST]:
            raise ValueError("the numbers of dice do not fit this move")
        if deck != self._setting.card_names(self._deck):
            raise ValueError("the cards after 'shuffle' are not the discards")
        if "draw" in self._notes and drawn != self._setting.card_names(self._drawn):
            raise ValueError(f"the card drawn is {drawn[0]}" if drawn else "no card is drawn here")

    def _cards(self, setting: Setting, note: str) -> list[int]:
        names = reading.listed(
            self._notes.get(note, ()), len(data_of(setting.board).topology.cards)
        )
        if note == "draw" and names:
            names = [" ".join(names)]
        return [setting.card(name) for name in names]


def _note(text: str) -> tuple[str, list[str]]:
    kind, *words = text.split() or [""]
    return reading.choice(kind, "outcome", _OUTCOMES), words


def _face(word: str) -> int:
    return int(reading.choice(word, "face", ("1", "2", "3", "4", "5", "6")))
