"""The text of a community map: its encoding, sections, comments and numbers."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from kamchatka import reading
from kamchatka.errors import InvalidBoard
from kamchatka.maps import checks

MAX_LINES = 200_000
MAX_LINE = 200_000

# A spreadsheet quotes a heading, and pads it with empty cells.
_HEADING = re.compile(r'"?\[([^\]]{1,40})\]"?[\s,;]*(?:(?:[;#]|//).*)?')
# '#1' can be a name, and '#ff0000' a colour.
_COMMENT = re.compile(r"^(?:;|//|#(?![0-9]))|\s(?:;|//|#\s)")
_UNSEEN = re.compile("[\ufeff\u200b\u200e\u200f\u00ad\x1a]")
_NUMBER = re.compile(r"[+-]?[0-9]{1,12}(?:[.,][0-9]{0,20})?")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")
_EXPONENT = re.compile(r"[eE][+-][0-9]{1,2}$")


class Line(NamedTuple):
    number: int
    text: str


class Section(list[Line]):
    """The lines that say something, under a heading on line `start`."""

    def __init__(self, start: int = 0) -> None:
        super().__init__()
        self.start = start


@dataclass
class Notes:
    """The faults and warnings of a map, gathered so that all can be told at once."""

    faults: list[tuple[str, int, str]] = field(default_factory=list)
    warnings: list[tuple[str, int, str]] = field(default_factory=list)
    file: str = ""

    def fault(self, line: int, message: object) -> None:
        self.faults.append((self.file, line, str(message)))
        if len(self.faults) > checks.MAX_FAULTS:
            self.refuse_faults()

    def warn(self, line: int, message: str) -> None:
        self.warnings.append((self.file, line, message))

    def refuse_faults(self) -> None:
        checks.refuse(_placed(self.faults))

    def told_warnings(self) -> tuple[str, ...]:
        more = len(self.warnings) - checks.MAX_FAULTS
        told = _placed(self.warnings)[: checks.MAX_FAULTS]
        return (*told, f"and {more:,} more warnings") if more > 0 else tuple(told)


def _placed(notes: list[tuple[str, int, str]]) -> list[str]:
    return [
        f"{file}, " * bool(file) + f"line {line}: " * bool(line) + message
        for file, line, message in sorted(notes, key=lambda note: note[:2])
    ]


def decode(data: bytes) -> str:
    """Unicode if it is, and otherwise the Windows superset of Latin-1 that both games write."""
    if len(data) > checks.MAX_MAP_BYTES:
        limit = checks.MAX_MAP_BYTES // 1_000_000
        raise InvalidBoard(f"the file is larger than the limit of {limit} MB")
    if data.startswith(b"PK\x03\x04"):
        raise InvalidBoard("this is a zip archive: unpack it, and give the .map file inside")
    try:
        text = reading.decode(data)
    except ValueError:
        text = data.removeprefix(b"\xef\xbb\xbf").decode("cp1252", errors="replace")
    return re.sub(r"\r\r\n|\r\n?", "\n", _UNSEEN.sub("", text))


def split_sections(text: str) -> dict[str, Section]:
    """By their names in lower case; what stands before any heading is under ''."""
    if text.count("\n") > MAX_LINES:
        raise InvalidBoard(f"a map has at most {MAX_LINES:,} lines")
    sections: dict[str, Section] = {"": Section()}
    current = sections[""]
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw) > MAX_LINE:
            raise InvalidBoard(f"line {number}: a line has at most {MAX_LINE:,} characters")
        if heading := _HEADING.fullmatch(raw.strip()):
            current = sections.setdefault(heading[1].strip().lower(), Section(number))
        elif (said := _COMMENT.split(raw.strip(), maxsplit=1)[0].strip()).strip(',;"\t '):
            current.append(Line(number, said))
    return sections


def warn_of_others(sections: dict[str, Section], known: Collection[str], notes: Notes) -> None:
    for name, lines in sections.items():
        if name and name not in known and lines:
            notes.warn(lines[0].number, f"the section {reading.quoted(name)} is not used")


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


def whole(word: str, what: str, most: int = 1_000_000) -> int:
    value = _value(word)
    if not (value.is_integer() and 0 <= value <= most):
        raise ValueError(
            f"{what} must be a whole number from 0 to {most:,}, not {reading.quoted(word)}"
        )
    return int(value)


def point(x: str, y: str) -> tuple[float, float]:
    return _coordinate(x), _coordinate(y)


def _coordinate(word: str) -> float:
    value = _value(word)
    if not abs(value) <= checks.MAX_COORDINATE:
        limit = f"{checks.MAX_COORDINATE:,}"
        raise ValueError(f"a coordinate must be a number up to {limit}, not {reading.quoted(word)}")
    return int(value) if value.is_integer() else value


def _value(word: str) -> float:
    """As a spreadsheet may write it, with a decimal comma or an exponent; otherwise NaN."""
    if _GROUPED.fullmatch(word):
        grouped, decimal = word.replace(",", ""), word.replace(",", ".")
        raise ValueError(f"{word} can be read in two ways: write {grouped} or {decimal}")
    return float(word.replace(",", ".")) if is_number(_EXPONENT.sub("", word)) else math.nan
