"""A map's files as they are passed round: in a folder, in a zip archive, or chosen together."""

import io
import zipfile
import zlib
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kamchatka import reading
from kamchatka.errors import InvalidBoard
from kamchatka.maps.checks import MAX_MAP_BYTES
from kamchatka.messages import Message, first_few

MAX_ARCHIVED_FILES = 1_000
_ZIP_MARK = b"PK\x03\x04"
# The others have no bound on what one read unpacks.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)

# Gives the file that a map names, if it is there.
FindFile = Callable[[str], bytes | None]


class MapFiles(NamedTuple):
    """A map's own file, and the way to those that it names."""

    name: str
    data: bytes
    find: FindFile


def in_folder(path: Path) -> MapFiles:
    """The map in this file, or in this archive."""
    return _unpacked(MapFiles(path.name, bytes_of(path), partial(_file_in, path.parent)))


def given(name: str, data: bytes, others: Mapping[str, bytes]) -> MapFiles:
    """A map or an archive, and the other files that came with it by their names."""
    by_key = {_key(other): content for other, content in others.items()}
    return _unpacked(MapFiles(name, data, lambda wanted: by_key.get(_key(wanted))))


def bytes_of(path: Path) -> bytes:
    """A file's bytes, or just enough of them to tell that it is too large."""
    with path.open("rb") as file:
        return file.read(MAX_MAP_BYTES + 1)


def check_size(data: bytes) -> None:
    if len(data) > MAX_MAP_BYTES:
        raise InvalidBoard(Message("input-file-too-large", megabytes=MAX_MAP_BYTES // 1_000_000))


def _key(name: str) -> str:
    """What two spellings of one file's name share."""
    return reading.tidy(name).casefold()


def _file_in(folder: Path, name: str) -> bytes | None:
    """The file of this name in any letter case. The name is only compared, so it cannot escape."""
    folder = folder.resolve()
    alike = (path for path in folder.iterdir() if _key(path.name) == _key(name))
    for path in sorted(alike, key=lambda path: (path.name != name, path.name)):
        if path.is_file() and path.resolve().parent == folder:
            return bytes_of(path)
    return None


def _unpacked(files: MapFiles) -> MapFiles:
    """The map inside, if the file is an archive. Nothing is written to the disk."""
    if not files.data.startswith(_ZIP_MARK):
        return files
    check_size(files.data)
    archive = _Archive(files.data)
    path = archive.map_path()
    return MapFiles(
        path.name, archive.read(path), lambda name: archive.find(name, path) or files.find(name)
    )


class _Archive:
    def __init__(self, data: bytes) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise InvalidBoard(Message("map-archive-damaged")) from None
        if len(self._zip.filelist) > MAX_ARCHIVED_FILES:
            raise InvalidBoard(Message("map-archive-too-many-files", most=MAX_ARCHIVED_FILES))
        entries = {PurePosixPath(e.filename.replace("\\", "/")): e for e in self._zip.filelist}
        # A Mac adds a hidden twin of each file.
        self._entries = {path: e for path, e in entries.items() if not path.name.startswith(".")}

    def map_path(self) -> PurePosixPath:
        for suffix in ".map", ".geojson", ".json":
            found = [path for path in self._entries if path.suffix.lower() == suffix]
            if found[1:]:
                names = first_few([reading.quoted(str(path)) for path in found])
                raise InvalidBoard(Message("map-archive-several-maps", names=names))
            if found:
                return found[0]
        raise InvalidBoard(Message("map-archive-without-map"))

    def find(self, name: str, beside: PurePosixPath) -> bytes | None:
        """The file of this name, from the map's own folder if that has one."""
        found = [path for path in self._entries if _key(path.name) == _key(name)]
        found.sort(key=lambda path: path.parent != beside.parent)
        return self.read(found[0]) if found else None

    def read(self, path: PurePosixPath) -> bytes:
        entry, name = self._entries[path], reading.quoted(path.name)
        if entry.flag_bits & 1 or entry.compress_type not in _METHODS:
            raise InvalidBoard(Message("map-archive-locked", value=name))
        try:
            with self._zip.open(entry) as file:
                return file.read(MAX_MAP_BYTES + 1)
        except _DAMAGE:
            raise InvalidBoard(Message("map-archive-damaged")) from None
