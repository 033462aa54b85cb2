"""Results go to standard output, and everything else to standard error."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import TYPE_CHECKING, TextIO

from .. import __version__

if TYPE_CHECKING:
    from ..formats.reading import Judgement

_CALLS_IN_A_TRACEBACK = 5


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


def note_a_fault(error: BaseException) -> None:
    """Print the end of the error's traceback, and what the user can do about it."""
    from traceback import format_exception

    note("".join(format_exception(error, limit=-_CALLS_IN_A_TRACEBACK, chain=False)))
    note(
        f"knight-tui: this is a fault in knight-tui itself ({__version__}), and not in your work. "
        "Try again. If it comes back, send these lines and your command to whoever gave you "
        "knight-tui."
    )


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
