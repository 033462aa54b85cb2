"""What must be undone before the program ends, even if it has no time to unwind.

A closed terminal or a second Ctrl+C ends the program at once, and quitting does not wait for other
threads. A student's program must not outlive it then, and nor must a scratch folder.
"""

from _thread import RLock, get_ident  # importing threading would slow every start
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

_lock = RLock()
_chores: list[Callable[[], object]] = []
_is_closing = False
_put_off: dict[int, list[Callable[[], object]]] = {}
"""For each thread that must not be interrupted just now: what it is to do afterwards."""


class Closing(Exception):
    """The program is ending, so nothing more may be started."""


@contextmanager
def with_cleanup(make: Callable[[], T], undo: Callable[[T], object]) -> Iterator[T]:
    """Make a thing, and undo it when the block or the program ends."""

    def chore() -> None:
        undo(thing)

    try:
        with _lock, _uninterrupted():
            if _is_closing:
                raise Closing
            thing = make()
            _chores.append(chore)
        yield thing
    finally:
        with _lock, _uninterrupted():
            if chore in _chores:
                _chores.remove(chore)
                chore()


def clean_up_for_good() -> None:
    """Undo everything, the latest first, so that a process is stopped before its folder goes."""
    global _is_closing
    with _lock, _uninterrupted():
        _is_closing = True
        while _chores:
            _chores.pop()()


def when_safe(interrupt: Callable[[], object]) -> None:
    """Call a signal's `interrupt` now, or as soon as nothing is half made or half undone.

    Otherwise a process that has just started, and is not yet on the list, would be left running.
    """
    waiting = _put_off.get(get_ident())
    if waiting is None:
        interrupt()
    else:
        waiting.append(interrupt)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    thread = get_ident()
    if thread in _put_off:  # an outer block sees to it
        yield
        return
    _put_off[thread] = []
    try:
        yield
    finally:
        for interrupt in _put_off.pop(thread):
            interrupt()
