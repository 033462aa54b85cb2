"""Results go to standard output, and everything else to standard error."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from ..formats.reading import Judgement


def say(line: str) -> None:
    sys.stdout.write(line + "\n")


def note(line: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):  # a lost remark must not cost the result
            print(line, file=sys.stderr, flush=True)


def note_after_results(line: str) -> None:
    sys.stdout.flush()
    note(line)


def note_stats(moves: int | None, backtracks: int | None, seconds: float) -> None:
    note_after_results(f"{moves or 0} moves, {backtracks or 0} backtracks, {seconds:.3f} seconds")


def is_terminal(stream: TextIO | None) -> bool:
    """One that can be drawn on."""
    return is_any_terminal(stream) and os.environ.get("TERM") != "dumb"


def is_any_terminal(stream: TextIO | None) -> bool:
    if stream is None or not stream.isatty():
        return False
    if sys.platform == "win32":  # where isatty is true of NUL too, but only a console has a mode
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return True


def write_in_utf_8(stream: TextIO | None) -> None:
    if isinstance(stream, TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors=stream.errors)


def note_doubts(judgement: "Judgement | None") -> None:
    """What was assumed in reading the file of --from."""
    if judgement:
        for doubt in judgement.doubts:
            note(doubt)
