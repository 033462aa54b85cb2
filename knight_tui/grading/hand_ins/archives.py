"""Listing the files in a folder or a zip. A zip is read in memory, and is never unpacked."""

import io
import os
import struct
import unicodedata
import zlib
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ...formats.download_names import split_owner
from ...formats.files import is_clutter
from ...formats.notation import printable
from ...solver.problem.errors import InputError

LARGEST_ZIP = 1_000_000_000
LARGEST_INNER_ZIP = 50_000_000
MOST_LISTED = 1_000_000
"""The most files that we list in a folder. This stops us early if a whole disk is named."""

_DEEPEST_ZIP = 2  # the class's zip may contain a student's zip, but that may contain no other
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")
_ZIP_ERRORS = (BadZipFile, RuntimeError, EOFError, zlib.error, ValueError)
_NAME_IS_UTF_8 = 0x800
_UNICODE_PATH_FIELD = 0x7075


class Unreadable(Exception):
    """One file cannot be read. This affects only its student, and the class is still marked."""


class Entry(NamedTuple):
    """A file that has not been read yet, or a folder."""

    parts: tuple[str, ...]
    opener: Callable[[], IO[bytes]] | None = None  # this is None for a folder
    path: Path | None = None  # this is None for a file inside a zip
    zips_around: int = 0
    listed_checksum: int | None = None  # a zip lists the CRC-32 of each file

    @property
    def is_folder(self) -> bool:
        return self.opener is None

    @property
    def is_a_top_file(self) -> bool:
        return len(self.parts) == 1 and not self.is_folder

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.parts[-1]).suffix.lower()

    @property
    def is_archive(self) -> bool:
        return not self.is_folder and self.suffix in (".zip", *_OTHER_ARCHIVES)

    def read(self, limit: int) -> bytes:
        """Return at most limit + 1 bytes of the file, so the caller can tell if it is too long."""
        if self.opener is None:
            raise Unreadable("it is a folder")
        try:
            with self.opener() as file:
                return file.read(limit + 1)
        except OSError as error:
            raise Unreadable(error.strerror or "it is damaged") from None
        except _ZIP_ERRORS:
            raise Unreadable("it is damaged, or has a password") from None

    def checksum(self) -> int:
        """Return the CRC-32 of the file's bytes, or 0 if a file on disk cannot be read."""
        checksum = self.listed_checksum
        if checksum is None and self.opener:
            with suppress(OSError, Unreadable), self.opener() as file:
                while chunk := file.read(1 << 20):
                    checksum = zlib.crc32(chunk, checksum or 0)
        return checksum or 0


def file_at(path: Path) -> Entry:
    """Make an entry for a file that the user named. The caller must fill in its `parts`."""
    if not os.path.isfile(path):
        raise InputError(f"cannot read {printable(str(path))}: there is no such file or folder")
    return Entry((), partial(_open, path.resolve()), path)


def entries_at(path: Path, open_files: ExitStack, left_out: Collection[Path]) -> list[Entry]:
    """List a folder or a zip that the user named. A zip is closed when `open_files` is."""
    try:
        if path.is_dir():
            return _in_folder(path, left_out)
        if not path.is_file():
            raise InputError("there is no such file or folder")
        if path.stat().st_size > LARGEST_ZIP:
            raise InputError("it is past the limit of 1 GB for a zip")
        return _in_zip(open_files.enter_context(ZipFile(path)), zips_around=1)
    except InputError as error:
        why = str(error)
    except OSError as error:
        why = error.strerror or "it is damaged"
    except _ZIP_ERRORS:
        why = "it is not a zip, or it is damaged"
    raise InputError(f"cannot read {printable(str(path))}: {why}")


def unzipped(entry: Entry) -> tuple[list[Entry], int]:
    """Return the entries inside a student's archive, and the archive's size in bytes."""
    if entry.suffix in _OTHER_ARCHIVES:
        raise Unreadable("only a zip can be opened")
    if entry.zips_around >= _DEEPEST_ZIP:
        raise Unreadable("it is a zip within too many zips")
    data = entry.read(LARGEST_INNER_ZIP)
    if len(data) > LARGEST_INNER_ZIP:
        raise Unreadable("it is past the limit of 50 MB for a student's zip")
    try:
        return _in_zip(ZipFile(io.BytesIO(data)), entry.zips_around + 1), len(data)
    except _ZIP_ERRORS:
        raise Unreadable("it is not a zip, or it is damaged") from None


def _in_folder(top: Path, left_out: Collection[Path]) -> list[Entry]:
    entries = []
    errors: list[OSError] = []
    unwanted = {path.resolve() for path in left_out}
    for parent, folders, files in os.walk(top, onerror=errors.append):
        here = Path(parent)
        above = tuple(map(_composed, here.relative_to(top).parts))
        folders[:] = [
            name
            for name in sorted(folders)
            if not _is_hidden(name) and (here / name).resolve() not in unwanted
        ]
        for name in folders:
            entries.append(Entry((*above, _composed(name))))
        for name in sorted(files):
            if not _is_hidden(name):
                path = here / name
                entries.append(Entry((*above, _composed(name)), partial(_open, path), path))
        if len(entries) > MOST_LISTED:
            raise InputError(f"it is past the limit of {MOST_LISTED:,} files for a class")
    for error in errors:
        parts = tuple(map(_composed, Path(error.filename).relative_to(top).parts))
        if not parts:
            raise error
        entries.append(Entry((*parts, "*.java"), partial(_fail, error)))
    return entries


def _open(path: Path) -> IO[bytes]:
    # A link could lead to one of the lecturer's own files, and reading a pipe might never end.
    if path.is_symlink() or not path.is_file():
        raise Unreadable("it is not a regular file")
    return path.open("rb")


def _fail(error: OSError) -> IO[bytes]:
    """Raise the error. This is the opener for the unknown files of a folder that we cannot list."""
    raise error


def _in_zip(archive: ZipFile, zips_around: int) -> list[Entry]:
    files = []
    folders = set()
    for info in archive.infolist():
        names = _name_of(info).replace("\\", "/").split("/")
        parts = tuple(_composed(name) for name in names if name not in ("", ".", ".."))
        hidden = [index for index, name in enumerate(parts) if _is_hidden(name)]
        if hidden:
            folders.add(parts[: hidden[0]])  # the folder still counts, though its files are hidden
        elif not names[-1]:
            folders.add(parts)
        elif parts:
            opener = partial(_open_in_zip, archive, info)
            files.append(Entry(parts, opener, None, zips_around, info.CRC))
    return [Entry(parts) for parts in sorted(folders) if parts] + files


def _open_in_zip(archive: ZipFile, info: ZipInfo) -> IO[bytes]:
    # With any other method, zipfile unpacks more than it is asked for, and could fill the memory.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Unreadable("it is compressed in an unusual way")
    return archive.open(info)


def _name_of(info: ZipInfo) -> str:
    """Return a zip entry's name. macOS writes names in UTF-8 without setting the zip's flag."""
    if info.flag_bits & _NAME_IS_UTF_8:
        return info.filename
    name = info.orig_filename.encode("cp437")  # zipfile has decoded the bytes as cp437
    for kind, field in _extra_fields(info.extra):
        # 7-Zip adds the name in UTF-8, after a version and a checksum of the other name.
        if kind == _UNICODE_PATH_FIELD and field[:5] == struct.pack("<BL", 1, zlib.crc32(name)):
            name = field[5:]
    return name.decode("utf-8", "surrogateescape")


def _extra_fields(extra: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield the kind and the data of each optional field in a zip entry's header."""
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        yield kind, extra[4 : 4 + size]
        extra = extra[4 + size :]


def _is_hidden(name: str) -> bool:
    if name.startswith(". ") and split_owner(name)[0]:
        return False  # Moodle needs a first name, so a student who has none is given a dot
    return is_clutter(name) or name in ("__MACOSX", "__pycache__")


def _composed(name: str) -> str:
    """Return a name with "ã" as one character. macOS stores it as "a" followed by a tilde."""
    return unicodedata.normalize("NFC", name)
