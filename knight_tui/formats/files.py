"""Reading a file within the size limit, and saving one so that a failure loses nothing."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from ..solver.problem.errors import InputError
from .notation import printable

FILE_LIMIT = 100_000_000
_CHUNK = 1 << 16
_LEFT_BY_A_SYSTEM = ("thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r")


def read_bytes(name: str) -> bytes:
    """Return the contents of a file, or of standard input for '-'."""
    try:
        if name == "-":
            if sys.stdin is None:
                raise InputError("standard input is closed")
            return _within_limit(sys.stdin.buffer, "standard input")
        with expand(name).open("rb") as file:
            if os.fstat(file.fileno()).st_size > FILE_LIMIT:
                raise _too_large(printable(name))
            return _within_limit(file, printable(name))
    except OSError as error:
        raise InputError(f"cannot read {printable(name)}: {error.strerror}") from error


@contextmanager
def naming_the_file(name: str) -> Iterator[None]:
    """Put the file's name before the message of any InputError raised inside this block."""
    try:
        yield
    except InputError as error:
        error.args = (f"{shown_name(name)}: {error}",)
        raise


def shown_name(name: str) -> str:
    return "standard input" if name == "-" else printable(name)


def save_atomically(name: str, pieces: Iterable[str]) -> None:
    save_bytes_atomically(name, (piece.encode() for piece in pieces))


def save_bytes_atomically(name: str, pieces: Iterable[bytes]) -> None:
    """Save through a temporary file, so that the file is either unchanged or wholly new."""
    try:
        target = Path(os.path.realpath(expand(name)))
        if target.exists() and not target.is_file():
            raise InputError(f"cannot save to {printable(name)}: it is not a regular file")
        draft = target.with_name(f".knight-tui-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot save to {printable(name)}: {error.strerror}") from error


def expand(name: str) -> Path:
    if not name or "\0" in name:
        raise InputError("a file name is needed")
    return Path(os.path.expanduser(name))  # Path.expanduser would fail for an unknown user.


def is_clutter(name: str) -> bool:
    """Return whether a system or an editor left this file, such as .DS_Store or Thumbs.db."""
    return name.startswith((".", "~$")) or name.lower() in _LEFT_BY_A_SYSTEM


def _within_limit(file: BinaryIO, source: str) -> bytes:
    data = BytesIO()
    while chunk := file.read(_CHUNK):  # A single read would reserve all 100 MB.
        data.write(chunk)
        if data.tell() > FILE_LIMIT:
            raise _too_large(source)
    return data.getvalue()


def _too_large(source: str) -> InputError:
    return InputError(f"{source} is past the limit of 100 MB for a file")
