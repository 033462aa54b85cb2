"""The files in a folder or a zip. A zip is read in memory, so no entry of it lands anywhere."""

import io
import os
import unicodedata
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from ...formats.files import is_clutter
from ...formats.notation import printable
from ...solver.problem.errors import InputError
from ...watching.record.sources import SOURCE_LIMIT

LARGEST_ZIP = 1_000_000_000
LARGEST_INNER_ZIP = 50_000_000
MOST_ENTRIES = 20_000
MOST_SOURCE = 200_000_000
"""Bytes of text in all, once unpacked."""

_DEEPEST_ZIP = 2  # a class's, and a student's within it
_MAY_BE_SOURCE = (".java", ".txt")
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2", ".jar")
_ZIP_ERRORS = (BadZipFile, RuntimeError, NotImplementedError, EOFError, zlib.error, ValueError)


class Member(NamedTuple):
    """A file or a folder. It has `data` only if it may be a program."""

    parts: tuple[str, ...]
    data: bytes | None = None
    path: Path | None = None  # if it is on disk
    trouble: str = ""  # why it was not opened, though it may hold a program
    is_folder: bool = False


class _TooMuch(InputError):
    pass


class Unpacker:
    """It keeps count of all that one folder or zip holds, and of every zip within that."""

    def __init__(self) -> None:
        self._entries = 0
        self._bytes = 0

    def members_of(self, path: Path) -> list[Member]:
        name = printable(str(path))
        try:
            if path.is_dir():
                return list(self._in_folder(path))
            if not path.is_file():
                raise InputError("there is no such file or folder")
            if path.suffix.lower() != ".zip":
                return list(self._on_disk(path, (path.name,)))
            if path.stat().st_size > LARGEST_ZIP:
                raise InputError("it is past the limit of 1 GB for a zip")
            with path.open("rb") as file:
                return list(self._in_zip(file, (), depth=1))
        except InputError as error:
            raise InputError(f"cannot read {name}: {error}") from None
        except OSError as error:
            raise InputError(f"cannot read {name}: {error.strerror}") from None
        except _ZIP_ERRORS:
            raise InputError(f"cannot read {name}: it is not a zip, or it is damaged") from None

    def _in_folder(self, top: Path) -> Iterator[Member]:
        unread: list[OSError] = []
        for parent, folders, files in os.walk(top, onerror=unread.append):
            folders[:] = sorted(name for name in folders if not _is_hidden(name))
            above = tuple(map(_composed, Path(parent).relative_to(top).parts))
            for name in folders:
                self._count(0)
                yield Member((*above, _composed(name)), is_folder=True)
            for name in sorted(files):
                if not _is_hidden(name):
                    yield from self._on_disk(Path(parent, name), (*above, _composed(name)), top)
        for error in unread:
            parts = Path(error.filename).relative_to(top).parts
            if not parts:
                raise error
            yield Member((*parts, "its folder"), trouble=str(error.strerror))

    def _on_disk(
        self, path: Path, parts: tuple[str, ...], top: Path | None = None
    ) -> Iterator[Member]:
        self._count(0)
        suffix = path.suffix.lower()
        try:
            if suffix not in (*_MAY_BE_SOURCE, ".zip"):
                yield _unopened(parts)
            elif (top and path.is_symlink()) or not path.is_file():
                # A link could lead to a file of the marker's, and a pipe might never end.
                yield Member(parts, trouble="it is not a regular file")
            elif suffix == ".zip":
                with path.open("rb") as file:
                    yield from self._inner_zip(file, path.stat().st_size, parts, depth=1)
            else:
                with path.open("rb") as file:
                    yield self._source(file, parts)._replace(path=path)
        except OSError as error:
            yield Member(parts, trouble=str(error.strerror))

    def _in_zip(self, file: IO[bytes], above: tuple[str, ...], depth: int) -> Iterator[Member]:
        with ZipFile(file) as archive:
            for entry in archive.infolist():
                self._count(0)
                names = entry.filename.replace("\\", "/").split("/")
                own = [_composed(name) for name in names if name not in ("", ".", "..")]
                if own and not any(map(_is_hidden, own)):
                    yield from self._entry(archive, entry, (*above, *own), depth)

    def _entry(
        self, archive: ZipFile, entry: ZipInfo, parts: tuple[str, ...], depth: int
    ) -> Iterator[Member]:
        suffix = Path(parts[-1]).suffix.lower()
        try:
            if entry.is_dir():
                yield Member(parts, is_folder=True)
            elif suffix == ".zip":
                with archive.open(entry) as file:
                    inner = file.read(LARGEST_INNER_ZIP + 1)
                yield from self._inner_zip(io.BytesIO(inner), len(inner), parts, depth + 1)
            elif suffix in _MAY_BE_SOURCE:
                with archive.open(entry) as file:
                    yield self._source(file, parts)
            else:
                yield _unopened(parts)
        except _TooMuch:
            raise
        except _ZIP_ERRORS:
            yield Member(parts, trouble="it is damaged, or has a password")

    def _inner_zip(
        self, file: IO[bytes], size: int, parts: tuple[str, ...], depth: int
    ) -> list[Member]:
        """Whatever is wrong with a student's zip is that student's trouble alone."""
        if size > LARGEST_INNER_ZIP:
            return [Member(parts, trouble="it is past the limit of 50 MB for a student's zip")]
        if depth > _DEEPEST_ZIP:
            return [Member(parts, trouble="it is a zip within too many zips")]
        before = self._entries, self._bytes
        try:
            return list(self._in_zip(file, (*parts[:-1], Path(parts[-1]).stem), depth))
        except _TooMuch as error:
            self._entries, self._bytes = before
            return [Member(parts, trouble=str(error))]
        except _ZIP_ERRORS:
            return [Member(parts, trouble="it is not a zip, or it is damaged")]

    def _source(self, file: IO[bytes], parts: tuple[str, ...]) -> Member:
        data = file.read(SOURCE_LIMIT + 1)
        if len(data) <= SOURCE_LIMIT:
            self._count(len(data), entries=0)
            return Member(parts, data)
        if parts[-1].lower().endswith(".java"):
            return Member(parts, trouble="it is past the limit of 1 MB for a program")
        return Member(parts)

    def _count(self, size: int, entries: int = 1) -> None:
        self._entries += entries
        self._bytes += size
        if self._entries > MOST_ENTRIES:
            raise _TooMuch(f"it is past the limit of {MOST_ENTRIES:,} entries")
        if self._bytes > MOST_SOURCE:
            raise _TooMuch("it is past the limit of 200 MB of text")


def _unopened(parts: tuple[str, ...]) -> Member:
    if Path(parts[-1]).suffix.lower() in _OTHER_ARCHIVES:
        return Member(parts, trouble="only a zip can be opened")
    return Member(parts)


def _is_hidden(name: str) -> bool:
    return is_clutter(name) or name.startswith("__")  # as in __MACOSX


def _composed(name: str) -> str:
    """macOS writes an accent as a character of its own."""
    return unicodedata.normalize("NFC", name)
