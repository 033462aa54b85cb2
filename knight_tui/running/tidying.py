"""What must be undone before the program ends, even if it has no time to unwind.

A closed terminal or a second Ctrl+C ends the program at once, and quitting does not wait for other
threads. A student's program must not outlive it then, and nor must a scratch folder.
"""

from _thread import RLock  # importing threading would slow every start
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

_lock = RLock()
_chores: list[Callable[[], object]] = []
_is_closing = False


class Closing(Exception):
    """The program is ending, so nothing more may be started."""


@contextmanager
def tidied(make: Callable[[], T], undo: Callable[[T], object]) -> Iterator[T]:
    """Make a thing, and undo it when the block or the program ends."""

    def chore() -> None:
        undo(thing)

    with _lock:
        if _is_closing:
            raise Closing
        thing = make()
        _chores.append(chore)
    try:
        yield thing
    finally:
        with _lock:
            if chore in _chores:
                chore()
                _chores.remove(chore)


def tidy_up_for_good() -> None:
    """The latest first, so that a process is stopped before its folder goes."""
    global _is_closing
    with _lock:
        _is_closing = True
        while _chores:
            _chores.pop()()
