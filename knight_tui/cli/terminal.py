"""Taking over the terminal for the screens, and ending the process even if the terminal goes."""

import locale
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from . import status, stopping

_SECONDS_TO_TIDY_UP = 3
_BETWEEN_LOOKS = 0.2


def shows_unicode() -> bool:
    encodings = [sys.stdout.encoding]
    # A Windows console takes Unicode, whatever the locale's code page may be.
    if sys.platform != "win32":
        encodings.append(locale.getencoding())
    return all(encoding.lower().startswith("utf") for encoding in encodings)


@contextmanager
def taken_over(ask_to_exit: Callable[[int], object]) -> Iterator[None]:
    """A signal asks the app to exit with its status. If the app cannot, the process ends anyway.

    Textual cannot shut down once its terminal has gone, as it waits for room to write there.
    """
    deadline = float("inf")
    code = status.TERMINAL_CLOSED
    is_over = threading.Event()

    def on_signal(number: int, frame: object) -> None:
        nonlocal deadline, code
        code = status.SIGNALLED + number
        deadline = min(deadline, time.perf_counter() + _SECONDS_TO_TIDY_UP)
        ask_to_exit(code)

    def watch(terminal: int) -> None:
        while not is_over.wait(_BETWEEN_LOOKS):
            if not os.isatty(terminal) or time.perf_counter() > deadline:
                stopping.leave_at_once(code)

    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system has only some of these
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    handlers = {number: signal.signal(number, on_signal) for number in numbers}
    threading.Thread(target=watch, args=(sys.stdout.fileno(),), daemon=True).start()
    # Textual draws on standard error, which the user may have sent to a file.
    standard_error = sys.__stderr__
    sys.__stderr__ = sys.__stdout__  # type: ignore[misc]
    try:
        yield
    finally:
        sys.__stderr__ = standard_error  # type: ignore[misc]
        is_over.set()
        for number, handler in handlers.items():
            signal.signal(number, handler)
