"""The entry point: runs one mode, and turns every way of stopping into an exit status.

Almost every import is inside a function. So an early Ctrl+C is quiet too, and each mode loads only
what it uses.
"""

import gc
import os
import sys

from . import status

_OBJECTS_BETWEEN_SWEEPS = 50_000
"""Far more than Python's default, since a printed mode makes little garbage."""


def program() -> int:
    """main(), in a process of its own, whose signals and garbage collector it may set up."""
    try:
        gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
        from . import stopping

        stopping.catch_signals()
        try:
            return main(sys.argv[1:])
        finally:
            stopping.release_signals()
            gc.freeze()  # spares a last sweep over everything, just before the exit
    except KeyboardInterrupt:
        return status.INTERRUPTED


def main(argv: list[str]) -> int:
    from . import stopping

    try:
        return _run(argv)
    except (KeyboardInterrupt, Exception) as error:
        # Python turns an interruption into another error, if it lands as a class is being made.
        if stopping.received or isinstance(error, KeyboardInterrupt):
            _discard_output()
            return stopping.exit_status()
        return _explain(error)


def _run(argv: list[str]) -> int:
    from importlib import import_module
    from io import TextIOWrapper

    from ..solver import InputError
    from .output import write_in_utf_8
    from .request import read_request

    if sys.stdout is None:
        raise InputError("standard output is closed")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a verdict may quote the user's text
    if sys.platform == "win32":  # a file or a pipe would get a code page, which lacks most letters
        write_in_utf_8(sys.stdout)
        write_in_utf_8(sys.stderr)
    request = read_request(argv)
    if request.format == "csv":  # it is for another program to read, and not for the terminal
        write_in_utf_8(sys.stdout)
    if request.mode.is_screen:
        # At Textual's 60, a key that comes just after a frame waits 17 ms. It reads this on import.
        os.environ.setdefault("TEXTUAL_FPS", "240")
    code: int = import_module(f".{request.mode.module}", __package__).run(request)
    sys.stdout.flush()
    return code


def _explain(error: Exception) -> int:
    """Say what failed. The status is never 1, which Python would use, since that means no tour."""
    import errno

    from ..formats.notation import printable
    from ..solver import InputError
    from .output import note, note_a_fault

    if isinstance(error, OSError) and error.filename:
        note(f"knight-tui: cannot use {printable(str(error.filename))}: {error.strerror}")
    elif isinstance(error, OSError):
        _discard_output()
        is_windows_pipe = sys.platform == "win32" and error.errno == errno.EINVAL
        if isinstance(error, BrokenPipeError) or is_windows_pipe:
            return status.PIPE_CLOSED
        note(f"knight-tui: cannot write the output: {error.strerror}")
    elif isinstance(error, MemoryError):
        note("knight-tui: out of memory: try a smaller board")
    elif isinstance(error, InputError):
        note(f"knight-tui: {error}")
    else:
        note_a_fault(error)
        return status.FAULT
    return status.BAD_INPUT


def _discard_output() -> None:
    """Python flushes at exit, which would fail again or wait on a full pipe."""
    if sys.stdout is sys.__stdout__ and sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
