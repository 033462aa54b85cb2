"""Ctrl+C, SIGTERM and a closed terminal. They may come at any moment, and must leave no mess."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from ..running.cleanup import clean_up_for_good, when_safe
from . import status

SIGNALS = [signal.SIGINT, signal.SIGTERM]
if sys.platform != "win32":
    SIGNALS.append(signal.SIGHUP)

received: int | None = None
"""The signal that is stopping the program, once there is one."""

_is_deferred = False


def catch_signals() -> None:
    """Make each signal raise KeyboardInterrupt, so that the program tidies up as it unwinds."""
    for number in SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as a shell leaves a background job
            signal.signal(number, _on_signal)
    sys.unraisablehook = _on_unraisable


def release_signals() -> None:
    """Finish the tidying up. After that, a signal may simply end the process."""
    clean_up_for_good()
    for number in SIGNALS:
        signal.signal(number, signal.SIG_DFL)


def leave_at_once(code: int) -> NoReturn:
    """With no unwinding. But no student's program is left running."""
    clean_up_for_good()
    os._exit(code)


def exit_status() -> int:
    return status.SIGNALLED + (received or signal.SIGINT)


@contextmanager
def deferred() -> Iterator[None]:
    """Put off the interruption until this short block ends, for code that cannot stop half-way."""
    global _is_deferred
    was_deferred = _is_deferred
    received_before = received
    _is_deferred = True
    try:
        yield
    finally:
        _is_deferred = was_deferred
        if received != received_before and not was_deferred:
            raise KeyboardInterrupt


@contextmanager
def signals_blocked() -> Iterator[None]:
    """A process started in this block cannot be interrupted before it has its own handlers."""
    if sys.platform == "win32":
        import ctypes

        ignore_ctrl_c = ctypes.windll.kernel32.SetConsoleCtrlHandler  # children inherit this
        ignore_ctrl_c(None, True)
        try:
            yield
        finally:
            ignore_ctrl_c(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, SIGNALS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def leave_signals_to_parent() -> None:
    """For such a child: Ctrl+C reaches its parent too, which will tell it to stop."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, SIGNALS)


def _on_signal(number: int, frame: object) -> None:
    when_safe(lambda: _stop(number))


def _stop(number: int) -> None:
    global received
    if received:  # the user will not wait for the tidying up
        leave_at_once(exit_status())
    received = number
    if not _is_deferred:
        raise KeyboardInterrupt


def _on_unraisable(error: Any) -> None:
    """Python would print an interruption that lands in a destructor, and then carry on."""
    if received:
        leave_at_once(exit_status())
    sys.__unraisablehook__(error)
