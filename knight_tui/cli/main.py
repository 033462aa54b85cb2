"""The entry point: runs one mode, and turns every way of stopping into an exit status."""

import gc
import os
import signal
import sys

from . import status


def program() -> int:
    """main(), in a process of its own, where the garbage collector can be told to do less."""
    gc.set_threshold(50_000)
    try:
        return main(sys.argv[1:])
    finally:
        gc.freeze()  # spares a last sweep over everything, just before the exit


def main(argv: list[str]) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(status.TERMINATED))
    try:
        return _run(argv)
    except KeyboardInterrupt:
        _discard_output()
        return status.INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return status.PIPE_CLOSED
    except SystemExit as stop:
        if stop.code == status.TERMINATED:
            _discard_output()
        raise


def _run(argv: list[str]) -> int:
    # Imported here, so that an early Ctrl+C is quiet too, and each mode loads only what it uses.
    from importlib import import_module

    from ..solver.problem.errors import InputError
    from .output import note
    from .request import read_request

    try:
        if sys.stdout is None:
            raise InputError("standard output is closed")
        request = read_request(argv)
        code: int = import_module(request.mode.module, __package__).run(request)
        sys.stdout.flush()
    except InputError as error:
        note(f"knight-tui: {error}")
    except BrokenPipeError:
        raise
    except OSError as error:
        _discard_output()
        note(f"knight-tui: cannot write the output: {error.strerror}")
    except MemoryError:
        note("knight-tui: out of memory: try a smaller board")
    else:
        return code
    return status.BAD_INPUT


def _discard_output() -> None:
    """Python flushes at exit, which would fail again or wait on a full pipe."""
    if sys.stdout is sys.__stdout__ and sys.stdout is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
