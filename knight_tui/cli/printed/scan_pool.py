"""Running a scan's attempts ahead, on several processes, for a reader that takes them in order.

An attempt is wasted if an earlier start of its size wins. So an idle process first takes a size
that nobody is working on, and doubles up on a size only when there is no other within reach.
In a scan of every start nothing is wasted, so the attempts are simply taken in order.
"""

import _thread
import multiprocessing
import os
import sys
from collections import deque
from collections.abc import Iterator, MutableSequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import Self, cast

from ...solver.problem.board import Square
from ...solver.problem.errors import InputError
from ...solver.problem.results import Outcome
from ...solver.scan import Attempt, Scan, attempt_so_far, ruled_out
from .. import stopping

_SIZES_AHEAD_PER_JOB = 8
_MOST_JOBS_ON_WINDOWS = 61
_STANDARD_ERROR = 2
_LONGEST_WAIT = 0.05
"""Seconds, so that Ctrl+C is noticed."""

Job = tuple[int, Square]

_last_wanted: MutableSequence[int]
"""In a child: for each size, the place of the last start that still matters. Shared memory."""


class ScanPool:
    def __init__(self, scan: Scan, jobs: int) -> None:
        self._scan = scan
        self._jobs = min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs
        self._later_sizes = deque(scan.sizes())
        self._unissued: dict[int, Iterator[Square]] = {}  # by size, while it has starts to try
        self._finished: dict[int, dict[Square, Attempt]] = {}
        self._running: dict[Future[Attempt], Job] = {}
        self._executor: ProcessPoolExecutor | None = None
        self._last_wanted: MutableSequence[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._executor is None:
            return
        with stopping.deferred():
            # A child has nothing to save, and one that is stuck would never end if it were asked.
            for child in multiprocessing.active_children():
                child.kill()
            self._executor.shutdown()

    def attempt(self, size: int, start: Square) -> Attempt:
        """Wait for this attempt. They must be asked for in the scan's order."""
        if verdict := ruled_out(size, start):
            return verdict
        self._finished.pop(size - 1, None)
        while self._later_sizes and self._later_sizes[0] < size + _SIZES_AHEAD_PER_JOB * self._jobs:
            ahead = self._later_sizes.popleft()
            self._unissued[ahead] = self._scan.starts(ahead)
            self._finished[ahead] = {}
        try:
            while start not in self._finished[size]:
                with stopping.deferred():  # an executor that is interrupted may never shut down
                    self._hand_out()
                    self._collect()
        except BrokenExecutor:
            raise InputError("a scan process died: try again, perhaps with fewer --jobs") from None
        except (OSError, NotImplementedError) as error:
            raise InputError(f"cannot start a scan process ({error}): try --jobs 1") from None
        return self._finished[size].pop(start)

    def _hand_out(self) -> None:
        if self._executor is None:
            areas = [size * size for size in range(self._scan.last + 1)]
            self._last_wanted = cast(MutableSequence[int], multiprocessing.RawArray("q", areas))
            self._executor = ProcessPoolExecutor(
                self._jobs, initializer=_begin_child, initargs=(self._last_wanted,)
            )
        while len(self._running) < self._jobs:
            job = self._next_job()
            if job is None:
                break
            # Any submission may start a process.
            with stopping.signals_blocked(), _children_start_mute():
                self._running[self._executor.submit(_attempt, self._scan, *job)] = job

    def _next_job(self) -> Job | None:
        in_hand: set[int] = set()
        if not self._scan.every_start:
            in_hand = {size for size, _ in self._running.values()}
        # The sizes that nobody has in hand come first, and the smallest of those before the rest.
        for size in sorted(self._unissued, key=lambda size: (size in in_hand, size)):
            for start in self._unissued[size]:
                if not ruled_out(size, start):
                    return size, start
            del self._unissued[size]
        return None

    def _collect(self) -> None:
        for future in wait(self._running, _LONGEST_WAIT, FIRST_COMPLETED).done:
            attempt = future.result()
            size, start = self._running.pop(future)
            if size in self._finished:
                self._finished[size][start] = attempt
            if attempt.outcome is Outcome.FOUND and not self._scan.every_start:
                self._unissued.pop(size, None)
                self._last_wanted[size] = min(self._last_wanted[size], _place(size, start))


def _place(size: int, start: Square) -> int:
    return start[0] * size + start[1]


@contextmanager
def _children_start_mute() -> Iterator[None]:
    """The parent explains any failure. A child would add a traceback if it ran out of memory, or
    if its parent were killed before the child had reached our code."""
    if sys.stderr is None:  # it is closed, and its number may belong to another file by now
        yield
        return
    ours = os.dup(_STANDARD_ERROR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(ours, _STANDARD_ERROR)
        os.close(ours)


def _begin_child(last_wanted: MutableSequence[int]) -> None:
    global _last_wanted
    _last_wanted = last_wanted
    stopping.leave_signals_to_parent()
    # threading.Thread.start() waits for the new thread's first step. If memory runs out before
    # that step, it waits for ever, and so does the scan. This call does not wait.
    _thread.start_new_thread(_end_with_parent, ())


def _end_with_parent() -> None:
    """An executor's processes would otherwise wait for ever, if their parent were killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _attempt(scan: Scan, size: int, start: Square) -> Attempt:
    run = scan.begin(size, start)
    place = _place(size, start)
    while run.outcome is None and place <= _last_wanted[size]:
        run.advance()
    return attempt_so_far(run)
