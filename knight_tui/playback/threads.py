"""Solving on a thread of its own, so that the worker still answers keys and can call it off."""

from collections.abc import Callable, Generator
from concurrent.futures import CancelledError, Future, wait
from threading import Thread
from typing import TypeVar

from ..solver.problem.results import Progress, ProgressListener

T = TypeVar("T")

Waiting = Generator[float | None, None, T]
"""Each next() waits a moment, and gives the fraction done if that is known."""

_MOMENT = 0.005


def started(work: Callable[[], T]) -> Future[T]:
    """The work's answer, from a thread that does not keep the program from exiting."""
    answer: Future[T] = Future()
    answer.set_running_or_notify_cancel()

    def run() -> None:
        try:
            answer.set_result(work())
        except Exception as error:
            answer.set_exception(error)

    Thread(target=run, daemon=True).start()
    return answer


def on_a_thread(work: Callable[[ProgressListener], T], area: int) -> Waiting[T]:
    """Dropping the generator stops the work, at its next report of progress."""
    depth = 0
    is_wanted = True

    def on_progress(now: Progress) -> None:
        nonlocal depth
        if not is_wanted:
            raise CancelledError
        depth = now.depth

    answer = started(lambda: work(on_progress))
    try:
        while not wait([answer], _MOMENT).done:
            yield depth / area if depth else None
    finally:
        is_wanted = False
    return answer.result()
